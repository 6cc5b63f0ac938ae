"""What one fighter can do just now, and what their row says."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from games.engine import Button, Screen, ask, counted, on_offer, percent, tap
from games.frontier import wounds
from games.frontier.combat import guns, melee, tactics
from games.frontier.dice.pools import pool
from games.frontier.model.fight import Combatant, Fight, Fighter
from games.frontier.model.sheet import Sheet, is_able
from games.frontier.model.traits import QUICKNESS, Purpose, Skill
from games.frontier.model.weapons import Arm, Weapon
from games.frontier.panels import health
from games.kit import Attack, Meter, RowParts, fight_moves, fight_panels

# The rest are in each attack's form.
NEAREST = 4


def row(saga: Screen, sheet: Sheet, fighter: Fighter) -> RowParts:
    """A player's own buttons are above the rows, so only the Raconteur's are here."""
    is_open = saga.query.get(fight_panels.OPENED) == sheet.id
    acts = saga.is_gm and (is_open or (not sheet.owner and fighter.could_act(sheet)))
    hurt = ask(saga, wounds.take_damage, "Hurt", sheet=sheet)
    left = counted(fighter.actions, "action") if fighter.actions and is_able(sheet) else ""
    clear = tap(saga, fight_moves.leave_fight, "Clear away", sheet=sheet) if sheet.fate else None
    return RowParts(
        about="" if sheet.fate else " · ".join(filter(None, [left, *map(_held, sheet.in_hand)])),
        tags=health.tags(saga, sheet, fighter),
        meters=() if sheet.fate else (Meter("HP", sheet.hp, sheet.max_hp, hurt),),
        attacks=attacks(saga, sheet, fighter) if acts else (),
        buttons=ready(saga, sheet, urgent=True) if acts and not clear else on_offer(clear),
        more=(*other_actions(saga, sheet, fighter), *_by_hand(saga, sheet)) if is_open else (),
    )


def with_odds(text: str, chance: Fraction) -> str:
    return f"{text} · {percent(chance)}"


def attacks(saga: Screen, sheet: Sheet, fighter: Fighter) -> tuple[Attack, ...]:
    """For each weapon in hand: the nearest targets in one tap, then a form for finer choices."""
    seen = (one for one in saga.get(Fight).opposing(saga, fighter) if not one.fighter.sneaking)
    nearest = list(islice(seen, NEAREST))
    in_hand = [weapon for weapon in sheet.in_hand if sheet.can_wield(weapon)]
    found = [
        Attack(f"{_held(gun)}, {gun.effect}", on_offer(*_shots(saga, sheet, fighter, gun, nearest)))
        for gun in in_hand
        if gun.shots
    ]
    blade = melee.blade_in_hand(sheet)
    is_close = any(fighter.strides_to(one.fighter) == 1 for one in nearest)
    if blade or is_close or not any(one.gun and sheet.can_wield(one) for one in sheet.weapons):
        name = f"{blade}, {blade.effect}" if blade else "Bare hands"
        found.append(Attack(name, on_offer(*_blows(saga, sheet, fighter, nearest))))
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


def other_actions(saga: Screen, sheet: Sheet, fighter: Fighter) -> tuple[Button, ...]:
    nearest = next(saga.get(Fight).opposing(saga, fighter), None)
    is_apart = nearest is None or fighter.strides_to(nearest.fighter) > 1
    dive = with_odds("Dive", pool(saga, sheet, QUICKNESS, purpose=Purpose.AGILITY).odds())
    hide = with_odds("Try to hide", pool(saga, sheet, QUICKNESS).odds())
    could_hide = fighter.cover or Skill.SNEAKY_BASTARD in sheet.skills
    return on_offer(
        tap(saga, tactics.stride, "Closer", sheet=sheet) if is_apart else None,
        tap(saga, tactics.stride, "Back", sheet=sheet, way="away"),
        tap(saga, tactics.take_cover, "Cover", sheet=sheet),
        tap(saga, tactics.dive_for_cover, dive, sheet=sheet),
        tap(saga, tactics.hide, hide, sheet=sheet) if could_hide else None,
        ask(saga, tactics.seek, sheet=sheet),
        tap(saga, tactics.hold_action, "Hold", sheet=sheet),
        *ready(saga, sheet, urgent=False),
        *health.care(saga, sheet),
        ask(saga, tactics.stride, "Move…", sheet=sheet),
        tap(saga, tactics.spend_action, "Other", sheet=sheet),
    )


def _shots(
    saga: Screen, sheet: Sheet, fighter: Fighter, gun: Weapon, nearest: list[Combatant]
) -> Iterator[Button | None]:
    for target, theirs in nearest:
        shot = guns.line_up(saga, sheet, gun, target)
        if shot.damage:
            text = with_odds(f"{_called(target)}, {fighter.strides_to(theirs)} off", shot.odds)
            yield tap(saga, guns.shoot, text, sheet=sheet, weapon=gun, target=target)
    yield ask(saga, guns.shoot, "Aim…", sheet=sheet, weapon=gun) if nearest else None


def _blows(
    saga: Screen, sheet: Sheet, fighter: Fighter, nearest: list[Combatant]
) -> Iterator[Button | None]:
    close = [target for target, theirs in nearest if fighter.strides_to(theirs) == 1]
    for target in close:
        text = with_odds(_called(target), melee.swing(saga, sheet).odds())
        yield tap(saga, melee.strike, text, sheet=sheet, target=target)
    if close:
        yield ask(saga, melee.strike, "Strike…", sheet=sheet)
        yield (
            ask(saga, melee.takedown, sheet=sheet)
            if fighter.sneaking or fighter.is_hidden
            else None
        )
    for target, theirs in [] if close else nearest[:2]:
        text = f"Close in on {_called(target)}, {fighter.strides_to(theirs)} off"
        yield tap(saga, tactics.stride, text, sheet=sheet, mark=target)


def _by_hand(saga: Screen, sheet: Sheet) -> tuple[Button, ...]:
    return on_offer(
        ask(saga, guns.shoot, "Shoot…", sheet=sheet),
        ask(saga, melee.strike, "Strike…", sheet=sheet),
        tap(saga, tactics.shift, "← A stride", sheet=sheet, strides=-1),
        tap(saga, tactics.shift, "A stride →", sheet=sheet),
        ask(saga, tactics.set_fighter, sheet=sheet),
    )


def _called(sheet: Sheet) -> str:
    """A foe's number is what tells them apart, and a first name does for the posse."""
    return sheet.name.split()[0] if sheet.owner else sheet.name


def _held(weapon: Weapon) -> str:
    return f"{weapon} {weapon.shots}/{weapon.gun.shots}" if weapon.gun else weapon.name
