"""The Weapon Damage and Protection tables."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from games.engine import State, Table, TableRow
from games.southern_gothic.model.belongings import Damage, Thing
from games.southern_gothic.model.sheet import Sheet


class WeaponClass(StrEnum):
    UNARMED = "unarmed"
    SMALL_MELEE = "small melee"
    MEDIUM_MELEE = "medium melee"
    LARGE_MELEE = "large melee"
    SMALL_RANGED = "small ranged"
    MEDIUM_RANGED = "medium ranged"
    LARGE_RANGED = "large ranged"

    @property
    def ranged(self) -> bool:
        return self.endswith("ranged")


class WeaponDamage(TableRow):
    weapon_class: WeaponClass | None = None
    damage: Damage | None = None


class Protection(TableRow):
    """Its number is the Tier."""

    stops: Annotated[int, Field(ge=0, le=99)] = 1
    # The highest face of a d6 on which it breaks.
    breaks_on: Annotated[int, Field(ge=0, le=6)] = 2


WEAPON_DAMAGE = Table.load(__file__, "weapon_damage", WeaponDamage)
PROTECTION = Table.load(__file__, "protection", Protection)


def damage(state: State, weapon_class: WeaponClass) -> str:
    """A class that a pasted table leaves out keeps the stand-in's die."""
    return next(
        row.damage
        for row in (*state.table(WEAPON_DAMAGE).rows, *WEAPON_DAMAGE.rows)
        if row.damage and (row.weapon_class or row.text.casefold()) == weapon_class
    )


def protection(state: State, tier: int) -> Protection:
    return state.table(PROTECTION).at(tier)


def arm(state: State, sheet: Sheet, name: str, weapon_class: WeaponClass) -> None:
    die = damage(state, weapon_class)
    sheet.gear.append(Thing(name=name, damage=die, ranged=weapon_class.ranged))
