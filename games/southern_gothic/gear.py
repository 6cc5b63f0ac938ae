"""Carrying and using things."""

from games.southern_gothic.belongings import Thing
from games.southern_gothic.belongings import WeaponClass as WeaponClass
from games.southern_gothic.sheet import Sheet


def arm(sheet: Sheet, name: str, weapon_class: WeaponClass, damage: str = "") -> None:
    """`damage`, such as d6+1, takes the place of the class's own die."""
    damage = damage or weapon_class.damage
    sheet.gear.append(Thing(name=name, damage=damage, ranged=weapon_class.ranged))
