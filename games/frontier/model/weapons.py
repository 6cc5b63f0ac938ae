"""Range, and what each kind of weapon does."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from games.engine import Ask, Item

HEADSHOT = 6


class Range(StrEnum):
    POINT_BLANK = "point blank"
    SHORT = "short"
    MID = "mid"
    LONG = "long"

    @classmethod
    def at(cls, strides: int) -> "Range":
        if strides <= 3:
            return cls.POINT_BLANK if strides <= 1 else cls.SHORT
        return cls.MID if strides <= 6 else cls.LONG


CLOSE = (Range.POINT_BLANK, Range.SHORT)
LONG = (Range.LONG,)


class Arm(StrEnum):
    SIX_GUN = "6 Gun"
    TWO_BANGER = "2 Banger"
    SCATTERGUN = "Scattergun"
    LEVERGUN = "Levergun"
    PUMPGUN = "Pumpgun"
    LONGSHOT = "Longshot"
    BOW = "Bow"
    THROWING_KNIVES = "Throwing knives"
    KNIFE = "Knife"
    SWORD = "Sword or axe"
    BLUDGEON = "Bludgeon"


@dataclass(frozen=True)
class Gun:
    # At close, mid and long range. 0 is out of reach.
    damage: tuple[int, int, int]
    shots: int
    penalty: tuple[Range, ...] = ()
    headshots: tuple[Range, ...] = tuple(Range)
    hands: int = 2
    # Lightiron stops protons, and nothing slower.
    protons: bool = True

    def damage_at(self, band: Range) -> int:
        close, mid, long = self.damage
        return close if band in CLOSE else mid if band is Range.MID else long

    def __str__(self) -> str:
        damage = "/".join(str(n) for n in dict.fromkeys(self.damage) if n)
        where = "close" if self.penalty == CLOSE else "long"
        penalty = f", needs a 6 at {where} range" if self.penalty else ""
        return f"{damage} damage{penalty}{'' if all(self.damage) else ', out to short range'}"


@dataclass(frozen=True)
class Melee:
    damage: int
    heavy: int = 0
    on_a_six: int = 0

    def __str__(self) -> str:
        heavy = f", heavy stab {self.heavy}" if self.heavy else ""
        head = f", head {self.on_a_six}" if self.on_a_six else ""
        return f"{self.damage} damage{heavy}{head}, plus any Toughness bonus"


GUNS = {
    Arm.SIX_GUN: Gun((2, 2, 2), shots=6, penalty=LONG, hands=1),
    Arm.TWO_BANGER: Gun((2, 2, 2), shots=2, penalty=LONG, hands=1),
    Arm.SCATTERGUN: Gun((6, 3, 1), shots=1, headshots=CLOSE),
    Arm.LEVERGUN: Gun((3, 3, 3), shots=1),
    Arm.PUMPGUN: Gun((4, 4, 4), shots=1, penalty=LONG),
    Arm.LONGSHOT: Gun((6, 6, 6), shots=1, penalty=CLOSE),
    Arm.BOW: Gun((2, 2, 2), shots=1, penalty=LONG, protons=False),
    Arm.THROWING_KNIVES: Gun((1, 0, 0), shots=3, hands=1, protons=False),
}
MELEE = {
    Arm.KNIFE: Melee(1, heavy=3),
    Arm.SWORD: Melee(2, heavy=4, on_a_six=6),
    Arm.BLUDGEON: Melee(2, on_a_six=4),
}
BARE_HANDS = Melee(1)


class Weapon(Item):
    name: Annotated[str, Ask(low=1)]
    arm: Annotated[Arm, Ask("Kind")] = Arm.BLUDGEON
    fired: Annotated[int, Ask("Shots fired", low=0, high=6)] = 0
    drawn: Annotated[bool, Ask("In hand")] = False
    holster: Annotated[bool, Ask("Has a holster, sheath or sling")] = True
    natural: Annotated[bool, Ask("Teeth or claws, which are never put away")] = False

    @property
    def gun(self) -> Gun | None:
        return GUNS.get(self.arm)

    @property
    def effect(self) -> str:
        return str(self.gun or MELEE[self.arm])

    @property
    def shots(self) -> int:
        return max(0, self.gun.shots - self.fired) if self.gun else 0

    @property
    def hands(self) -> int:
        return 0 if self.natural else self.gun.hands if self.gun else 1

    @property
    def fists(self) -> int:
        """The room that it takes in a pack, for want of a holster."""
        return 1 if self.arm in {Arm.KNIFE, Arm.THROWING_KNIVES} else 2 * self.hands
