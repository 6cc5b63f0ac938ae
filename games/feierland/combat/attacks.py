"""Attacks: a d20 and bonuses against AC, with criticals and each weapon's ways."""

from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Mine,
    Play,
    Refusal,
    State,
    aside,
    bad,
    critical,
    good,
    move,
    percent,
    total,
)
from games.feierland.combat import shields
from games.feierland.harm import wounds
from games.feierland.harm.wounds import Blow
from games.feierland.model.arms import FISTS, Grip, Weapon
from games.feierland.model.body import Location
from games.feierland.model.fight import Fight, in_the_fray, place_of, require_able, take_action
from games.feierland.model.sheet import Sheet, is_ashore
from games.feierland.model.swing import (
    CRITICAL_MARGIN,
    Stance,
    Swing,
    hits,
    odds_to_hit,
    take_up,
    usable,
)
from games.feierland.model.terms import Modifier, from_conditions, spell_out
from games.feierland.model.visibility import known_as, roll_for
from games.kit import fights

STANCES = {"hit": "+1 to hit", "damage": "+1 damage", "guard": "+1 AC"}
MAY_CALL = "Ask me about a called shot, if it wounds"


def _blow(swing: Swing) -> Blow:
    sheet, weapon = swing.sheet, swing.weapon
    return Blow(
        source=known_as(sheet),
        attacker=sheet.id,
        dice=swing.damage,
        blunt=weapon.blunt,
        melee=weapon.is_melee,
    )


def _targets(play: State, sheet: Sheet) -> list[Sheet]:
    """Standing enemies first."""
    own = place_of(play, sheet)
    allies = {one.id for one in play.the(Fight).fighters if own and one.side == own.side}
    others = [one for one in fights.roster(play, Sheet) if one.id != sheet.id and not one.fate]
    return sorted(others, key=lambda one: (one.id in allies, one.down))


# Any other is refused by `_take_swing`, so that an attack need not read the whole roster.
Target = Annotated[Sheet, Ask(options=_targets, suggests=True)]


def _weapons(sheet: Sheet) -> list[Weapon]:
    return [*sheet.weapons, FISTS]


def _usual_weapon(sheet: Sheet) -> Weapon:
    return next(iter(usable(sheet)), FISTS)


def _is_paired(weapon: Weapon) -> bool:
    return weapon.grip is Grip.PAIRED


def _carries(weapon: Weapon) -> bool:
    return not weapon.is_melee


def _ranges(weapon: Weapon) -> dict[int, str]:
    return {beyond: f"{weapon.grip.yards * (beyond + 1)} yd" for beyond in range(4)}


def _close_weapons(sheet: Sheet) -> list[Weapon]:
    return [weapon for weapon in _weapons(sheet) if weapon.is_melee]


def _take_swing(play: Play, sheet: Sheet, target: Sheet) -> None:
    """The GM's creatures attack as often as the GM likes, and the first time is their turn."""
    if target is sheet or not in_the_fray(play, target):
        raise Refusal(f"{target} is no target in this fight.", field="target")
    place = place_of(play, sheet)
    if place and place.pressing:
        require_able(play, sheet)
        place.pressing, place.pressed = False, place.pressed + 1
    elif place and not (sheet.owner or place.overwatch):
        require_able(play, sheet)
        place.acted |= place.is_hidden or play.get(Fight).is_turn_of(sheet)
    else:
        take_action(play, sheet)


@move("Attack", by=PLAYERS, when=in_the_fray)
def attack(
    play: Play,
    sheet: Mine[Sheet],
    target: Target,
    weapon: Annotated[Weapon, Ask(options=_weapons, initial=_usual_weapon)],
    stance: Annotated[Stance, Ask("With two weapons", options=STANCES, when=_is_paired)] = "hit",
    beyond: Annotated[int, Ask("Range, up to", options=_ranges, when=_carries)] = 0,
    may_call: Annotated[bool, Ask(MAY_CALL, gm=True, when=lambda sheet: not sheet.owner)] = False,
    modifier: Modifier = 0,
) -> None:
    play.title = f"{sheet} attacks {target}"
    take_up(play, sheet, weapon)
    extras = [*from_conditions(play, sheet), (modifier, "modifier")]
    swing, ac = Swing(sheet, weapon, stance, beyond, extras), target.ac_against(weapon.is_melee)
    sums, bonus = spell_out(swing.terms), swing.bonus
    to_crit = percent(odds_to_hit(bonus, ac + CRITICAL_MARGIN))
    play.foresee(f"d20 {sums} against AC {ac}", odds_to_hit(bonus, ac))
    play.foresee(f"Damage {swing.damage}. Critical {to_crit}.")
    _take_swing(play, sheet, target)
    sheet.guarding = _is_paired(weapon) and stance == "guard"
    if weapon.grip is Grip.CROSSBOW:
        play.require(weapon.loaded, f"{weapon} needs reloading.", rule="Ranged weapons")
        weapon.loaded = False

    die = roll_for(play, sheet, "attack", "d20")
    score = die, aside(f"{sums} ="), total(die.total + bonus), aside(f"vs AC {ac}")
    if not hits(die.total, bonus, ac):
        play.say(*score, bad("Miss"))
        return
    blow = _blow(swing)
    blow.may_call = may_call or bool(sheet.owner)
    blow.critical_at = bonus if hits(die.total, bonus, ac + CRITICAL_MARGIN) else None
    play.say(*score, good("Hit") if blow.critical_at is None else critical(good("Critical")))
    wounds.roll_damage(play, target, blow)
    shields.offer_or_land(play, target, blow)


def attack_as_usual(play: Play, foe: Sheet, target: Sheet) -> None:
    """One of several in an entry, so a hidden foe's share of it needs hiding by itself."""
    weapons = usable(foe)
    with play.among(foe.audience):
        if loaded := [weapon for weapon in weapons if weapon.loaded]:
            play.say(f"{foe} attacks {target}")
            attack(play, foe, target, loaded[0])
        elif weapons:
            reload(play, foe)
            play.say(play.title)
        else:
            play.say(aside(f"{foe} has nothing to attack with."))


@move("Curbstomp", by=PLAYERS, when=in_the_fray)
def curbstomp(
    play: Play,
    sheet: Mine[Sheet],
    target: Annotated[Target, Ask(only=lambda target: target.down and not target.fate)],
    weapon: Annotated[Weapon, Ask(options=_close_weapons)],
    location: Location = Location.HEAD,
) -> None:
    """Someone incapacitated takes a Wound wherever you choose, with no roll to hit."""
    play.title = f"{sheet} curbstomps {target}"
    _take_swing(play, sheet, target)
    take_up(play, sheet, weapon)
    wounds.inflict(play, target, _blow(Swing(sheet, weapon)), location)


def _unloaded(sheet: Sheet) -> list[Weapon]:
    return [weapon for weapon in sheet.weapons if not weapon.loaded]


@move("Reload", by=PLAYERS, when=lambda sheet: is_ashore(sheet) and _unloaded(sheet))
def reload(play: Play, sheet: Mine[Sheet]) -> None:
    """It takes a round, standing still."""
    take_action(play, sheet)
    _unloaded(sheet)[0].loaded = True
    play.title = f"{sheet} stands still and reloads"
