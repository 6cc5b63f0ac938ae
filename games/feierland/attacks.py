"""Attacks: a d20 and bonuses against AC, with criticals and each weapon's ways."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from games.engine import (
    PLAYERS,
    Ask,
    Mine,
    Play,
    State,
    aside,
    bad,
    chance,
    good,
    move,
    percent,
    total,
    totals,
)
from games.feierland import shields, wounds
from games.feierland.arms import FISTS, Grip, Weapon, damage_dice
from games.feierland.body import Location
from games.feierland.checks import INJURED, Modifier
from games.feierland.classes import Attribute, Boon, Calling
from games.feierland.fight import Fight, in_the_fray, place_of, take_action
from games.feierland.sheet import Sheet, is_ashore
from games.feierland.telling import Term, headline, roll_for, spell_out
from games.feierland.wounds import Blow

CRITICAL_MARGIN = 10
RANGE_PENALTY = -3
DEX_TO_DUAL_WIELD = 13
STANCES = {"hit": "+1 to hit", "damage": "+1 damage", "guard": "+1 AC"}

Stance = Literal["hit", "damage", "guard"]


@dataclass(frozen=True)
class Attack:
    sheet: Sheet
    weapon: Weapon
    stance: Stance = "hit"
    # How many times over its effective range.
    beyond: int = 0
    modifier: int = 0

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
            (self.modifier, "modifier"),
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

    def is_critical(self, face: int, ac: int) -> bool:
        return face == wounds.ALWAYS_HITS or face + self.bonus >= ac + CRITICAL_MARGIN

    def odds(self, ac: int) -> Fraction:
        bonus = self.bonus
        return chance(totals("d20"), lambda face: wounds.hits(face, bonus, ac))

    def blow(self) -> Blow:
        sheet, weapon = self.sheet, self.weapon
        return Blow(
            source=sheet.name if sheet.audience is None else "something unseen",
            attacker=sheet.id,
            dice=self.damage,
            blunt=weapon.blunt,
            melee=weapon.is_melee,
        )

    def _from_weapon(self, to: Stance) -> int:
        grip = self.weapon.grip
        return self.weapon.bonus + grip.bonus + (grip is Grip.PAIRED and self.stance == to)


def in_a_fight(sheet: Sheet, weapon: Weapon) -> Attack:
    """The attack as a sheet shows it: with the pack dropped."""
    return Attack(sheet.model_copy(update={"pack": False}), weapon)


def _targets(play: State, sheet: Sheet) -> list[Sheet]:
    """Standing enemies first."""
    own = place_of(play, sheet)
    others = [(p, s) for p, s in play.the(Fight).roster(play) if p is not own and not s.fate]
    others.sort(key=lambda pair: (bool(own and pair[0].side == own.side), pair[1].down))
    return [other for place, other in others if not place.out]


def _ranges(weapon: Weapon) -> dict[int, str]:
    return {beyond: f"{weapon.grip.yards * (beyond + 1)} yd" for beyond in range(4)}


def _close_weapons(sheet: Sheet) -> list[Weapon]:
    return [weapon for weapon in (*sheet.weapons, FISTS) if weapon.is_melee]


def ready(play: Play, sheet: Sheet, weapon: Weapon) -> None:
    lacking = "both arms" if weapon.grip.hands == 2 else "an arm"
    play.require(weapon.grip.hands <= sheet.hands, f"That takes {lacking}.", rule="Weapons")
    nimble = weapon.grip is not Grip.PAIRED or sheet.attributes[Attribute.DEX] >= DEX_TO_DUAL_WIELD
    play.require(nimble, f"Two weapons take DEX {DEX_TO_DUAL_WIELD}.", rule="Weapons")
    sheet.weapons.sort(key=lambda other: other is not weapon)


def _take_swing(play: Play, sheet: Sheet) -> None:
    place = place_of(play, sheet)
    if place and place.pressing and not sheet.down:
        place.pressing = False
        place.pressed += 1
    else:
        take_action(play, sheet)


@move("Attack", by=PLAYERS, when=in_the_fray)
def attack(
    play: Play,
    sheet: Mine[Sheet],
    target: Annotated[Sheet, Ask(options=_targets)],
    weapon: Annotated[
        Weapon,
        Ask(options=lambda sheet: [*sheet.weapons, FISTS], initial=lambda sheet: sheet.weapon),
    ],
    stance: Annotated[Stance, Ask("With two weapons", options=STANCES)] = "hit",
    beyond: Annotated[int, Ask("Range, up to", options=_ranges)] = 0,
    may_call: Annotated[bool, Ask("Ask me about a called shot, if it wounds", gm=True)] = False,
    modifier: Modifier = 0,
) -> None:
    headline(play, f"{sheet} attacks {target}", sheet, target)
    swing, ac = Attack(sheet, weapon, stance, beyond, modifier), target.ac_against(weapon.is_melee)
    sums = spell_out(swing.terms)
    critical = percent(chance(totals("d20"), lambda face: swing.is_critical(face, ac)))
    play.foresee(f"d20 {sums} against AC {ac}", swing.odds(ac))
    play.foresee(f"Damage {swing.damage}. Critical {critical}.")
    _take_swing(play, sheet)
    ready(play, sheet, weapon)
    sheet.guarding = weapon.grip is Grip.PAIRED and stance == "guard"
    if weapon.grip is Grip.CROSSBOW:
        play.require(weapon.loaded, f"{weapon} needs reloading.", rule="Ranged weapons")
        weapon.loaded = False

    die = roll_for(play, sheet, "attack", "d20")
    score = die, aside(f"{sums} ="), total(die.total + swing.bonus), aside(f"vs AC {ac}")
    if not wounds.hits(die.total, swing.bonus, ac):
        play.say(*score, bad("Miss"))
        return
    blow = swing.blow()
    blow.may_call = may_call or bool(sheet.owner)
    blow.critical_at = swing.bonus if swing.is_critical(die.total, ac) else None
    play.say(*score, good("Hit" if blow.critical_at is None else "Critical"))
    wounds.roll_damage(play, target, blow)
    shields.offer_or_land(play, target, blow)


@move("Curbstomp", by=PLAYERS, when=in_the_fray)
def curbstomp(
    play: Play,
    sheet: Mine[Sheet],
    target: Annotated[Sheet, Ask(options=_targets, only=lambda target: target.down)],
    weapon: Annotated[Weapon, Ask(options=_close_weapons)],
    location: Location = Location.HEAD,
) -> None:
    """Someone incapacitated takes a Wound wherever you choose, with no roll to hit."""
    headline(play, f"{sheet} curbstomps {target}", sheet, target)
    _take_swing(play, sheet)
    ready(play, sheet, weapon)
    wounds.inflict(play, target, Attack(sheet, weapon).blow(), location)


def _unloaded(sheet: Sheet) -> list[Weapon]:
    return [weapon for weapon in sheet.weapons if not weapon.loaded]


@move("Reload", by=PLAYERS, when=lambda sheet: is_ashore(sheet) and _unloaded(sheet))
def reload(play: Play, sheet: Mine[Sheet]) -> None:
    """It takes a round, standing still."""
    take_action(play, sheet)
    _unloaded(sheet)[0].loaded = True
    play.title = f"{sheet} stands still and reloads"
