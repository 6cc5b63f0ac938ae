"""What one swing or shot of a weapon comes to: its bonus, its damage and its odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from games.engine import Play
from games.feierland.model.arms import FISTS, Grip, Weapon, damage_dice
from games.feierland.model.classes import Attribute, Boon, Calling
from games.feierland.model.sheet import Sheet
from games.feierland.model.terms import INJURED, Term

ALWAYS_HITS = 20
FACES = range(1, 21)
CRITICAL_MARGIN = 10
RANGE_PENALTY = -3
DEX_TO_DUAL_WIELD = 13

Stance = Literal["hit", "damage", "guard"]


def hits(face: int, bonus: int, ac: int) -> bool:
    return face == ALWAYS_HITS or face + bonus >= ac


@lru_cache(maxsize=500)
def odds_to_hit(bonus: int, ac: int) -> Fraction:
    return Fraction(sum(hits(face, bonus, ac) for face in FACES), len(FACES))


@dataclass(frozen=True)
class Swing:
    sheet: Sheet
    weapon: Weapon
    stance: Stance = "hit"
    # How many times over its effective range.
    beyond: int = 0
    extras: Sequence[Term] = ()

    @property
    def terms(self) -> list[Term]:
        sheet, weapon = self.sheet, self.weapon
        attribute = Attribute.STR if weapon.is_melee else Attribute.DEX
        return [
            (sheet.attack_bonus, "attack"),
            (sheet.modifier(attribute), attribute),
            (self._from_weapon("hit"), "weapon"),
            (0 if weapon.is_melee else RANGE_PENALTY * self.beyond, "range"),
            (sheet.load, "load"),
            (INJURED * sheet.is_injured_in("arms"), "injury"),
            *self.extras,
        ]

    @property
    def bonus(self) -> int:
        return sum(number for number, _ in self.terms)

    @property
    def damage(self) -> str:
        sheet, weapon = self.sheet, self.weapon
        steps = bool(sheet.levels[Calling.FIGHTER]) + sheet.picked(Boon.DAMAGE)
        strength = sheet.modifier(Attribute.STR) if weapon.is_melee else 0
        return damage_dice(weapon.die, steps, strength + self._from_weapon("damage"))

    def _from_weapon(self, to: Stance) -> int:
        grip = self.weapon.grip
        return self.weapon.bonus + grip.bonus + (grip is Grip.PAIRED and self.stance == to)


def in_a_fight(sheet: Sheet, weapon: Weapon) -> Swing:
    """As a sheet shows it: with the pack dropped."""
    return Swing(sheet.model_copy(update={"pack": False}), weapon)


def hindrance(sheet: Sheet, weapon: Weapon) -> str:
    """Why they cannot use it, if they cannot."""
    if weapon.grip.hands > sheet.hands:
        return f"That takes {'both arms' if weapon.grip.hands == 2 else 'an arm'}."
    if weapon.grip is Grip.PAIRED and sheet.attributes[Attribute.DEX] < DEX_TO_DUAL_WIELD:
        return f"Two weapons take DEX {DEX_TO_DUAL_WIELD}."
    return ""


def usable(sheet: Sheet) -> list[Weapon]:
    """The one in hand first, and fists only for want of anything else."""
    weapons = [weapon for weapon in sheet.weapons if not hindrance(sheet, weapon)]
    return weapons or ([] if hindrance(sheet, FISTS) else [FISTS])


def take_up(play: Play, sheet: Sheet, weapon: Weapon) -> None:
    why_not = hindrance(sheet, weapon)
    play.require(not why_not, why_not, rule="Weapons")
    sheet.weapons.sort(key=lambda other: other is not weapon)
