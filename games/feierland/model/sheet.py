"""One sheet for adventurers, their followers and their foes."""

from typing import Annotated, Literal

from games.engine import Ask, Character, Document, Given, Item, Locked, Open, Own, Part, Seat, Seen
from games.feierland.model import classes
from games.feierland.model.arms import FISTS, UNARMOURED, Armour, Weapon
from games.feierland.model.body import Location, Ordeal, Wound
from games.feierland.model.classes import Attribute, Boon, Calling
from games.feierland.model.spellbook import Magic

Count = Annotated[int, Ask(low=0, high=999)]
Level = Annotated[int, Ask(low=0, high=classes.TOP_LEVEL)]
Score = Annotated[int, Ask(low=1, high=30)]
HitDice = Annotated[int, Ask("Hit dice", low=1, high=30)]
Morale = Annotated[int, Ask(low=2, high=12)]


class Skill(Item):
    """One pick. A Rogue's double training is two of the same name."""

    name: Annotated[str, Ask(low=1)]
    calling: Annotated[Calling | None, Ask("Counts the level of", help="None: every class")] = None


class Pick(Item):
    calling: Annotated[Calling, Ask("Class")]
    boon: Boon

    def __str__(self) -> str:
        return self.boon


class Gear(Item):
    name: Annotated[str, Ask(low=1)]
    curious: Annotated[bool, Ask("A curious item")] = False


class StepsTaken(Part):
    """The once-only steps of creation that have been taken."""

    attribute_rerolled: bool = False
    hp_rerolled: bool = False
    has_stuff: bool = False
    has_curio: bool = False


def _with_a_look(sheet: Document) -> Document:
    looks = sheet.pop("looks", "")
    return sheet | {"look": sheet.get("look") or looks}


class Sheet(Character, kind="feierland.Sheet", upgraders=[_with_a_look]):
    """A follower's `owner` is the character who leads them."""

    fate: Open[Given[Annotated[str, Ask(help="Leave empty while they are in the story.")]]] = ""
    trade: Open[str] = ""
    attributes: Open[Given[dict[Attribute, Score]]] = dict.fromkeys(Attribute, 10)
    levels: Open[Given[dict[Calling, Level]]] = dict.fromkeys(Calling, 0)
    first_class: Open[Given[Calling | None]] = None
    xp: Open[Given[Annotated[int, Ask("XP", low=0)]]] = 0
    hp: Open[Annotated[Count, Ask("HP")]] = 1
    max_hp: Open[Given[Annotated[Count, Ask("Full HP")]]] = 1
    down: Open[Given[Annotated[bool, Ask("Incapacitated")]]] = False
    rerolls_used: Open[Given[Count]] = 0
    boasts_used: Open[Given[Annotated[Count, Ask("“I've Got This” used")]]] = 0
    contacts_used: Open[Given[Count]] = 0
    armour: Open[Armour] = Armour.NONE
    shield: Open[bool] = False
    pack: Open[Annotated[bool, Ask("Wearing a pack")]] = False
    laden: Open[Annotated[bool, Ask("Laden without the pack")]] = False
    rations: Open[Annotated[Count, Ask("Days of food")]] = 0
    hungry: Open[Given[bool]] = False
    coins: Own[Annotated[int, Ask(low=0)]] = 0

    hit_dice: Open[Annotated[HitDice, Ask("Hit dice, if classless", gm=True)]] = 1
    base_ac: Open[Annotated[Score, Ask("AC before armour", gm=True)]] = UNARMOURED
    knack: Open[Annotated[int, Ask("Extra attack bonus", low=-30, high=30, gm=True)]] = 0
    morale: Own[Annotated[Morale, Ask(gm=True)]] = 7
    abilities: Annotated[list[str], Ask("Special abilities", help="One to a line.")] = []
    role: Open[Annotated[Literal["henchman", "contact"] | None, Ask(gm=True)]] = None
    # Made for one fight, and cleared away after it.
    rabble: Open[Locked[bool]] = False
    draft: Open[Locked[StepsTaken | None]] = None
    # A dual-wielder who took the +1 AC this round.
    guarding: Open[Locked[bool]] = False
    # Copied from the fight, so that showing an AC need not read the fight after every hit.
    ac_from_conditions: Open[Locked[int]] = 0
    # Set only between "Guys. I've Got This." and the check that it rerolls.
    boasting: Open[Locked[bool]] = False

    skills: Open[Given[list[Skill]]] = []
    picks: Open[Given[Annotated[list[Pick], Ask("Third-level picks")]]] = []
    # The first is in hand.
    weapons: Open[list[Weapon]] = []
    gear: Own[list[Gear]] = []
    wounds: Open[Given[list[Wound]]] = []
    bleeding: Open[Given[Ordeal]] = Ordeal()
    magic: Own[Magic] = Magic()

    def who_sees(self, field: str) -> Seen:
        return Seen.GM if field in {"hp", "max_hp"} and not self.owner else super().who_sees(field)

    @property
    def is_adventurer(self) -> bool:
        return self.owner.startswith(Seat.family)

    @property
    def shelf(self) -> str:
        return "gone" if self.fate else "party" if self.is_adventurer else "npcs"

    @property
    def callings(self) -> str:
        return " ".join(f"{calling} {level}" for calling, level in self.levels.items() if level)

    @property
    def summary(self) -> str:
        rank = "Fresh off the boat" if self.draft else f"{self.hit_dice} HD"
        return " · ".join(filter(None, [self.callings or rank, self.trade]))

    @property
    def class_levels(self) -> int:
        return sum(self.levels.values())

    @property
    def level(self) -> int:
        return self.class_levels or self.hit_dice

    @property
    def dice_by_level(self) -> list[int]:
        dice = [calling.hit_die for calling, level in self.levels.items() for _ in range(level)]
        return dice or [classes.COMMON_HIT_DIE] * self.hit_dice

    def modifier(self, attribute: Attribute) -> int:
        return classes.modifier(self.attributes[attribute])

    def bonus(self, attribute: Attribute) -> int:
        return max(0, self.modifier(attribute))

    def picked(self, boon: Boon) -> int:
        return sum(pick.boon is boon for pick in self.picks)

    @property
    def attack_bonus(self) -> int:
        from_classes = sum(calling.attack_bonus(level) for calling, level in self.levels.items())
        return from_classes + self.picked(Boon.ATTACK) + self.knack

    @property
    def presence(self) -> int:
        """Added to reactions, and to followers' morale."""
        return self.modifier(Attribute.CHA) + self.picked(Boon.PRESENCE)

    @property
    def weapon(self) -> Weapon:
        return self.weapons[0] if self.weapons else FISTS

    @property
    def hands(self) -> int:
        arms = {Location.LEFT_ARM, Location.RIGHT_ARM}
        return len(arms - {wound.location for wound in self.wounds if wound.disables})

    @property
    def shielded(self) -> bool:
        return self.shield and self.weapon.grip.hands < self.hands

    @property
    def ac(self) -> int:
        worn = self.armour.bonus + self.shielded + self.guarding
        return self.base_ac + worn + self.modifier(Attribute.DEX) + self.ac_from_conditions

    def ac_against(self, melee: bool) -> int:
        """A second weapon parries nothing that is shot or thrown."""
        return self.ac - (self.guarding and not melee)

    @property
    def load(self) -> int:
        return -4 if self.pack else -2 if self.laden else 0

    @property
    def is_bleeding(self) -> bool:
        return any(wound.bleeds for wound in self.wounds)

    @property
    def is_dropped(self) -> bool:
        return self.down or bool(self.fate)

    def is_injured_in(self, *regions: str) -> bool:
        return any(wound.hampers and wound.location.region in regions for wound in self.wounds)

    def has_lost(self, location: Location) -> bool:
        severed = {wound.location for wound in self.wounds if wound.state == "severed"}
        return location.is_limb and location in severed

    def wound(self, id: str) -> Wound | None:
        return next((wound for wound in self.wounds if wound.id == id), None)

    def numbers(self) -> dict[str, int]:
        modifiers = {str(attribute): self.modifier(attribute) for attribute in Attribute}
        scores = {f"{attribute} score": score for attribute, score in self.attributes.items()}
        others = {"Level": self.level, "Attack bonus": self.attack_bonus, "AC": self.ac}
        return modifiers | scores | others | {"HP": self.hp}

    def fortunes(self) -> dict[str, int]:
        return {"XP": self.xp, "HP": self.hp, "Coins": self.coins}


def is_ashore(sheet: Sheet) -> bool:
    """Alive, and past creation."""
    return not (sheet.fate or sheet.draft)
