"""The nine devotions, and what each was buried with."""

from dataclasses import dataclass

from games.frontier.model.belongings import Gear, Use
from games.frontier.model.traits import Attribute, Purpose, Skill
from games.frontier.model.weapons import Arm, Weapon


@dataclass(frozen=True)
class Devotion:
    life: str
    # Smarts, Charm, Quickness, Dexterity, Toughness, Luck.
    points: tuple[int, int, int, int, int, int]
    skill: Skill
    weapons: tuple[Weapon, ...]
    gear: tuple[Gear, ...] = ()

    @property
    def attributes(self) -> dict[Attribute, int]:
        return dict(zip(Attribute, self.points, strict=True))

    @property
    def kit(self) -> str:
        return ", ".join(map(str, (*self.weapons, *self.gear)))


SATCHEL = Gear(name="Satchel", holds=3)

DEVOTIONS = {
    "Ranger": Devotion(
        "Your legs remember a saddle, and your eyes go to the skyline.",
        (2, 1, 2, 2, 1, 1),
        Skill.EAGLE_EYE,
        (Weapon(name="Carbine", arm=Arm.LEVERGUN),),
        (Gear(name="Binoculars", fists=1, helps=Purpose.SCOUTING), SATCHEL),
    ),
    "Gambler": Devotion(
        "You have counted the exits, and put odds on each.",
        (1, 2, 1, 2, 1, 2),
        Skill.POKER_FACE,
        (Weapon(name="2 Banger", arm=Arm.TWO_BANGER),),
        (Gear(name="Ace up the sleeve", use=Use.ACE), SATCHEL),
    ),
    "Whore": Devotion(
        "You know what a stranger wants before their hat is off.",
        (1, 2, 1, 2, 2, 1),
        Skill.SIXTH_SENSE,
        (Weapon(name="Stiletto", arm=Arm.KNIFE),),
        (Gear(name="Old Royal Perfume", use=Use.PERFUME), SATCHEL),
    ),
    "Preacher": Devotion(
        "Your voice was built to reach the back of a tent.",
        (2, 3, 2, 1, 1, 2),
        Skill.GODS_CHILD,
        (Weapon(name="Scattergun", arm=Arm.SCATTERGUN),),
        (Gear(name="Bible", fists=1, use=Use.BIBLE), SATCHEL),
    ),
    "Thespian": Devotion(
        "You have forty speeches by heart, and none of them is yours.",
        (2, 2, 1, 2, 1, 1),
        Skill.SONG_BIRD,
        (Weapon(name="Prop sword", arm=Arm.SWORD),),
        (Gear(name="Costume kit", fists=2, helps=Purpose.DISGUISE), SATCHEL),
    ),
    "Wildman": Devotion(
        "A roof makes you uneasy, and so does a fork.",
        (1, 1, 2, 1, 3, 1),
        Skill.CATLIKE,
        (Weapon(name="Handmade bow", arm=Arm.BOW),),
        (Gear(name="Healing Poultice", fists=1, use=Use.POULTICE), SATCHEL),
    ),
    "Doc": Devotion(
        "You cannot shake a hand without taking its pulse.",
        (3, 1, 1, 2, 1, 1),
        Skill.LEAD_BELLY,
        (Weapon(name="Scalpel", arm=Arm.KNIFE),),
        (
            Gear(name="Bandages", count=5, use=Use.BANDAGES),
            Gear(name="Syringe"),
            Gear(name="Bonesaw", fists=2),
            Gear(name="Doctor's bag", holds=4),
        ),
    ),
    "Laborer": Devotion(
        "Somebody else got rich on those calluses.",
        (1, 1, 2, 2, 2, 1),
        Skill.HANDY,
        (Weapon(name="Spike axe", arm=Arm.SWORD),),
        (Gear(name="Tool kit", fists=2, helps=Purpose.CRAFTING), SATCHEL),
    ),
    "Gunslinger": Devotion(
        "You took the chair that faces the door without thinking.",
        (1, 1, 3, 2, 1, 1),
        Skill.QUICK_DRAW,
        (
            Weapon(name="6 Gun", arm=Arm.SIX_GUN),
            Weapon(name="Throwing knives", arm=Arm.THROWING_KNIVES),
        ),
        (SATCHEL,),
    ),
}
