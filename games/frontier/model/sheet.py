"""A character's sheet, for the posse and everyone they meet."""

from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import Annotated

from games.engine import SUNRISE, Ask, Character, Given, Locked, Open, Part, Play, Seen, is_living
from games.frontier.model.belongings import Garment, Gear, Use
from games.frontier.model.traits import DEXTERITY, QUICKNESS, TOUGHNESS, Attribute, Skill
from games.frontier.model.weapons import Weapon

BODY_HP = 6
DIE_HARD_HP = 3
CRIPPLED = 3
SEVERED = 6
# What the players cannot tell by looking at an NPC. Lightiron in particular does not show.
POCKETED = {"clothes", "gear", "scrap", "used", "nameless"}

Points = Annotated[int, Ask(low=1, high=9)]
HP = Annotated[int, Ask("HP", low=0, high=99)]


class Limb(StrEnum):
    LEFT_ARM = "left arm"
    RIGHT_ARM = "right arm"
    LEFT_LEG = "left leg"
    RIGHT_LEG = "right leg"


ARMS = (Limb.LEFT_ARM, Limb.RIGHT_ARM)
LEGS = (Limb.LEFT_LEG, Limb.RIGHT_LEG)


class Injury(Part):
    damage: Annotated[int, Ask(low=0, high=SEVERED)] = 0
    prosthetic: bool = False

    @property
    def works(self) -> bool:
        return self.damage < CRIPPLED

    @property
    def is_severed(self) -> bool:
        return self.damage >= SEVERED

    @property
    def can_heal(self) -> bool:
        return 0 < self.damage < SEVERED and not self.prosthetic

    @property
    def in_full(self) -> str:
        return f"{self}, {self.damage} damage" if 0 < self.damage < SEVERED else str(self)

    def __str__(self) -> str:
        if not self.works:
            return "severed" if self.is_severed else "crippled"
        return "prosthetic" if self.prosthetic else "hurt" if self.damage else ""


class Sheet(Character, kind="frontier.Sheet"):
    devotion: Open[str] = ""
    attributes: Open[Given[dict[Attribute, Points]]] = dict.fromkeys(Attribute, 1)
    skills: Open[Given[list[Skill]]] = []
    hp: Open[HP] = BODY_HP
    max_hp: Open[Annotated[HP, Ask("Full HP", low=1, gm=True)]] = BODY_HP
    limbs: Open[dict[Limb, Injury]] = {limb: Injury() for limb in Limb}
    bleeding: Open[bool] = False
    # The turns spent so far on dressing the wound.
    dressing: Open[Locked[int]] = 0
    out_cold: Open[Given[bool]] = False
    riding: Open[bool] = False
    singing: Open[Given[bool]] = False
    blessed: Open[Annotated[bool, Ask("Blessed: +1 die on the next roll", gm=True)]] = False
    fed: Open[Annotated[bool, Ask("Well fed today")]] = False
    dosed: Open[Annotated[bool, Ask("Took a remedy today")]] = False
    poulticed: Open[bool] = False
    nameless: Open[Annotated[bool, Ask("Dies at 0 HP with no Luck check", gm=True)]] = False
    scrap: Open[Annotated[int, Ask(low=0)]] = 0
    weapons: Open[list[Weapon]] = []
    clothes: Open[list[Garment]] = []
    gear: Open[list[Gear]] = []
    # The day on which each once-a-day thing was last used.
    used: Open[Locked[dict[str, date]]] = {}

    def who_sees(self, field: str) -> Seen:
        return Seen.GM if field in POCKETED and not self.owner else super().who_sees(field)

    @property
    def summary(self) -> str:
        return self.devotion

    def numbers(self) -> dict[str, int]:
        return {str(attribute): self.score(attribute) for attribute in Attribute} | {"HP": self.hp}

    def fortunes(self) -> dict[str, int]:
        return {"HP": self.hp, "Scrap": self.scrap, "Skills": len(self.skills)}

    def word_for(self, other: "Sheet") -> str:
        return "themselves" if other is self else other.name

    def score(self, attribute: Attribute) -> int:
        return max(1, self.attributes[attribute] + sum(self.changes(attribute).values()))

    def changes(self, attribute: Attribute) -> dict[str, int]:
        """What raises or lowers the attribute just now, and by how much."""
        found = {"clothes": sum(one.raises is attribute and not one.only_for for one in self.worn)}
        if attribute is TOUGHNESS and Skill.DIE_HARD in self.skills and self.hp <= DIE_HARD_HP:
            found[Skill.DIE_HARD] = 1
        if attribute is DEXTERITY and any(self.limbs[arm].prosthetic for arm in ARMS):
            found["prosthetic arm"] = 1 - self.attributes[attribute] - found["clothes"]
        if attribute is QUICKNESS:
            found["prosthetic leg"] = -sum(self.limbs[leg].prosthetic for leg in LEGS)
        return found

    def bonus(self, attribute: Attribute) -> int:
        return self.score(attribute) - 1

    def working(self, limbs: tuple[Limb, ...]) -> int:
        return sum(self.limbs[limb].works for limb in limbs)

    @property
    def attached_limbs(self) -> list[Limb]:
        return [limb for limb, injury in self.limbs.items() if not injury.is_severed]

    @property
    def sore_limbs(self) -> list[Limb]:
        return [limb for limb, injury in self.limbs.items() if injury.can_heal]

    @property
    def is_hurt(self) -> bool:
        return self.hp < self.max_hp or bool(self.sore_limbs)

    @property
    def worn(self) -> list[Garment]:
        return [garment for garment in self.clothes if garment.worn]

    @property
    def lightiron(self) -> int:
        return sum(garment.lightiron for garment in self.worn)

    @property
    def in_hand(self) -> list[Weapon]:
        return [weapon for weapon in self.weapons if weapon.drawn]

    @property
    def wields_two(self) -> bool:
        return len(self.in_hand) == self.working(ARMS) == len(ARMS)

    def can_wield(self, weapon: Weapon) -> bool:
        return self.working(ARMS) >= weapon.hands

    def take_in_hand(self, weapon: Weapon) -> None:
        """Whatever there is no hand left for is put away."""
        others = [other for other in self.in_hand if other is not weapon]
        keeping = others[-1:] if Skill.AMBIDEXTROUS in self.skills else []
        for other in others:
            other.drawn = other.natural or (other in keeping and other.hands == weapon.hands == 1)
        weapon.drawn = True

    def fill_hand(self) -> None:
        ready = [weapon for weapon in self.weapons if weapon.holster and self.can_wield(weapon)]
        if ready and not self.in_hand:
            ready[0].drawn = True

    @property
    def load(self) -> int:
        loose = sum(weapon.fists for weapon in self.weapons if not weapon.holster)
        return loose + sum(item.fists * item.count for item in self.gear)

    @property
    def room(self) -> int:
        return sum(item.holds * item.count for item in self.gear)

    def carried(self, use: Use) -> Gear | None:
        return next((item for item in self.gear if item.use is use), None)

    def has_used(self, what: Use | Skill, now: datetime) -> bool:
        return self.used.get(what) == day_of(now)


def day_of(now: datetime) -> date:
    """A day runs from sunrise to sunrise."""
    return (now - timedelta(hours=SUNRISE.hour)).date()


def is_able(sheet: Sheet) -> bool:
    return is_living(sheet) and sheet.hp > 0 and not sheet.out_cold


def once_a_day(play: Play, sheet: Sheet, what: Use | Skill) -> None:
    fresh = not sheet.has_used(what, play.now)
    play.require(fresh, "That works once a day. Wait for sunrise.", rule="Once a day")
    sheet.used[what] = day_of(play.now)
