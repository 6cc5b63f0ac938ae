"""Kinds of weapon and armour."""

from enum import StrEnum
from typing import Annotated

from games.engine import Ask, Item

UNARMOURED = 11
LARGEST_DAMAGE_DIE = 12

Sides = Annotated[int, Ask("Damage die", low=2, high=20)]


class Armour(StrEnum):
    NONE = "None"
    LIGHT = "Light"
    MEDIUM = "Medium"
    HEAVY = "Heavy"

    @property
    def steps(self) -> int:
        return _LIGHTEST_FIRST.index(self)

    @property
    def bonus(self) -> int:
        return 2 * self.steps


_LIGHTEST_FIRST = tuple(Armour)


class Grip(StrEnum):
    ONE_HANDED = "One-handed"
    TWO_HANDED = "Two-handed"
    PAIRED = "Two weapons"
    THROWN = "Thrown"
    SLING = "Sling"
    BOW = "Bow"
    CROSSBOW = "Crossbow"

    @property
    def bonus(self) -> int:
        """To hit and to damage."""
        return {Grip.TWO_HANDED: 1, Grip.CROSSBOW: 2}.get(self, 0)

    @property
    def yards(self) -> int:
        """How far it carries with no penalty. Nothing, for a melee weapon."""
        return {Grip.THROWN: 10, Grip.SLING: 35, Grip.BOW: 35, Grip.CROSSBOW: 35}.get(self, 0)

    @property
    def hands(self) -> int:
        return 1 if self in {Grip.ONE_HANDED, Grip.THROWN, Grip.SLING} else 2


class Weapon(Item):
    name: Annotated[str, Ask(low=1)]
    grip: Annotated[Grip, Ask("Kind")] = Grip.ONE_HANDED
    die: Sides = 6
    blunt: Annotated[bool, Ask("Bludgeoning")] = False
    bonus: Annotated[int, Ask("Bonus to hit and damage", low=-10, high=10)] = 0
    loaded: bool = True

    @property
    def is_melee(self) -> bool:
        return not self.grip.yards


FISTS = Weapon(id="fists", name="Fists", die=4, blunt=True)


def damage_dice(sides: int, steps: int, bonus: int) -> str:
    """Each step is the next larger die, and past a d12 it is +1."""
    for _ in range(steps):
        if sides < LARGEST_DAMAGE_DIE:
            sides += 2
        else:
            bonus += 1
    return f"d{sides}{bonus:+}" if bonus else f"d{sides}"
