"""What one fighter can do just now, and what their row says."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from games.engine import Button, Screen, State, ask, counted, on_offer, percent, tap
from games.frontier import wounds
from games.frontier.combat import guns, melee, tactics
from games.frontier.dice.pools import pool
from games.frontier.model.fight import Fight, Fighter, still_up
from games.frontier.model.sheet import Sheet, is_able
from games.frontier.model.traits import DEXTERITY, QUICKNESS, Purpose, Skill
from games.frontier.model.weapons import GUNS, Arm, Range, Weapon
from games.frontier.panels import health
from games.kit import Attack, Meter, RowParts, fight_moves, fight_panels

# The rest are in each attack's form.
NEAREST = 4


class Mark(NamedTuple):
    """Someone to attack."""

    id: str
    name: str
    strides: int
    cover: bool


def marks(state: State, fighter: Fighter) -> tuple[Mark, ...]:
    """Nearest first. A foe's number tells them apart, and a first name does for the posse."""
    seen = (one for one in state.get(Fight).opposing(state, fighter) if not one.fighter.sneaking)
    found = []
    for sheet, theirs in islice(seen, NEAREST):
        name = sheet.name.partition(" ")[0] if sheet.owner else sheet.name
        found.append(Mark(sheet.id, name, fighter.strides_to(theirs), theirs.cover))
    return tuple(found)


def row(saga: Screen, sheet: Sheet, fighter: Fighter) -> RowParts:
    """A player's own buttons are above the rows, so only the Raconteur's are here."""
    tags = health.tags(saga, sheet, fighter)
    if sheet.fate:
        clear = tap(saga, fight_moves.leave_fight, "Clear away", sheet=sheet)
        return RowParts(tags=tags, buttons=on_offer(clear) if saga.is_gm else ())
    is_open = saga.is_gm and saga.query.get(fight_panels.OPENED) == sheet.id
    acts = is_open or (saga.is_gm and fighter.actions > 0 and _is_next_foe(saga, sheet))
    near = marks(saga, fighter) if acts else ()
    left = counted(fighter.actions, "action") if fighter.actions and is_able(sheet) else ""
    hurt = ask(saga, wounds.take_damage, "Hurt", sheet=sheet)
    return RowParts(
        about=" · ".join(filter(None, [left, *map(_held, sheet.in_hand)])),
        tags=tags,
        meters=(Meter("HP", sheet.hp, sheet.max_hp, hurt),),
        attacks=attacks(saga, sheet, fighter, near) if acts else (),
        buttons=ready(saga, sheet, urgent=True) if acts else (),
        more=(*other_actions(saga, sheet, fighter, near), *_for_the_gm(saga, sheet))
        if is_open
        else (),
    )


def with_odds(text: str, chance: Fraction) -> str:
    return f"{text} · {percent(chance)}"


def attacks(
    saga: Screen, sheet: Sheet, fighter: Fighter, near: tuple[Mark, ...]
) -> tuple[Attack, ...]:
    """For each weapon in hand: the nearest targets in one tap, then a form for finer choices."""
    found = [
        Attack(f"{_held(gun)}, {gun.effect}", on_offer(*_shots(saga, sheet, gun, near)))
        for gun in sheet.in_hand
        if near and gun.shots and sheet.can_wield(gun)
    ]
    blade, is_close = melee.blade_in_hand(sheet), any(mark.strides == 1 for mark in near)
    if blade or is_close or not any(one.gun and sheet.can_wield(one) for one in sheet.weapons):
        name = f"{blade}, {blade.effect}" if blade else "Bare hands"
        found.append(Attack(name, on_offer(*_blows(saga, sheet, fighter, near))))
    return tuple(attack for attack in found if attack.targets)


def ready(saga: Screen, sheet: Sheet, *, urgent: bool) -> tuple[Button, ...]:
    """With `urgent`, only what stands between them and an attack. Without it, the rest."""
    usable, found = [weapon for weapon in sheet.weapons if sheet.can_wield(weapon)], []
    is_unarmed = not any(weapon.drawn for weapon in usable)
    for weapon in usable:
        if not weapon.drawn and urgent == is_unarmed:
            odds = pool(saga, sheet, QUICKNESS, purpose=Purpose.DRAWING).odds()
            text = with_odds(f"Draw {weapon}", odds) if weapon.holster else f"Unpack {weapon}"
            found.append(tap(saga, guns.draw_weapon, text, sheet=sheet, weapon=weapon))
        elif (
            weapon.drawn and weapon.arm is not Arm.THROWING_KNIVES and urgent != bool(weapon.shots)
        ):
            found.append(tap(saga, guns.recharge, f"Recharge {weapon}", sheet=sheet, weapon=weapon))
    return on_offer(*found)


def other_actions(
    saga: Screen, sheet: Sheet, fighter: Fighter, near: tuple[Mark, ...]
) -> tuple[Button, ...]:
    is_apart = all(mark.strides > 1 for mark in near)
    dive = with_odds("Dive", pool(saga, sheet, QUICKNESS, purpose=Purpose.AGILITY).odds())
    hide = with_odds("Try to hide", pool(saga, sheet, QUICKNESS).odds())
    could_hide = fighter.cover or Skill.SNEAKY_BASTARD in sheet.skills
    return on_offer(
        tap(saga, tactics.stride, "Closer", sheet=sheet) if is_apart else None,
        tap(saga, tactics.stride, "Back", sheet=sheet, way="away"),
        tap(saga, tactics.take_cover, "Cover", sheet=sheet),
        tap(saga, tactics.dive_for_cover, dive, sheet=sheet),
        tap(saga, tactics.hide, hide, sheet=sheet) if could_hide else None,
        tap(saga, tactics.hold_action, "Hold", sheet=sheet),
        *ready(saga, sheet, urgent=False),
        ask(saga, tactics.stride, "Move…", sheet=sheet),
        tap(saga, tactics.spend_action, "Spend an action", sheet=sheet),
    )


def _is_next_foe(saga: Screen, sheet: Sheet) -> bool:
    """Only the first who has an action shows its attacks, so that a long fight fits the screen."""
    if sheet.owner:
        return False
    waiting = still_up(saga, [one for one in saga.get(Fight).in_sight() if one.actions])
    return next((one.id for one, _ in waiting if not one.owner), "") == sheet.id


def _shots(
    saga: Screen, sheet: Sheet, gun: Weapon, near: tuple[Mark, ...]
) -> Iterator[Button | None]:
    dice = pool(saga, sheet, DEXTERITY)
    for mark in near:
        shot = guns.Shot(GUNS[gun.arm], Range.at(mark.strides), dice, mark.cover)
        if shot.damage:
            text = with_odds(f"{mark.name}, {mark.strides} off", shot.odds)
            yield tap(saga, guns.shoot, text, sheet=sheet, weapon=gun, target=mark.id)
    yield ask(saga, guns.shoot, "Aim…", sheet=sheet, weapon=gun)


def _blows(
    saga: Screen, sheet: Sheet, fighter: Fighter, near: tuple[Mark, ...]
) -> Iterator[Button | None]:
    close = [mark for mark in near if mark.strides == 1]
    if not close:
        for mark in near[:2]:
            text = f"Close in on {mark.name}, {mark.strides} off"
            yield tap(saga, tactics.stride, text, sheet=sheet, mark=mark.id)
        return
    odds = melee.swing(saga, sheet).odds()
    for mark in close:
        yield tap(saga, melee.strike, with_odds(mark.name, odds), sheet=sheet, target=mark.id)
    yield ask(saga, melee.strike, "Strike…", sheet=sheet)
    if fighter.sneaking or fighter.is_hidden:
        yield ask(saga, melee.takedown, sheet=sheet)


def _for_the_gm(saga: Screen, sheet: Sheet) -> tuple[Button, ...]:
    return on_offer(
        ask(saga, tactics.seek, sheet=sheet),
        *health.care(saga, sheet),
        ask(saga, guns.shoot, "Shoot…", sheet=sheet),
        ask(saga, melee.strike, "Strike…", sheet=sheet),
        tap(saga, tactics.shift, "← A stride", sheet=sheet, strides=-1),
        tap(saga, tactics.shift, "A stride →", sheet=sheet),
        ask(saga, tactics.set_fighter, sheet=sheet),
    )


def _held(weapon: Weapon) -> str:
    return f"{weapon} {weapon.shots}/{weapon.gun.shots}" if weapon.gun else weapon.name
