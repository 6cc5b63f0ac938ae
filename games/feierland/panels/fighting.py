"""The game's share of a fight's screen: each fighter's row, and a player's choices above them."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from games.common.editing import opener
from games.engine import Button, Screen, Tag, ask, link, on_offer, percent, tap, ui
from games.feierland.combat import attacks, initiative
from games.feierland.harm import graveyard, hazards
from games.feierland.magic import cures
from games.feierland.model import company
from games.feierland.model.arms import Weapon
from games.feierland.model.fight import Combatant, Fight
from games.feierland.model.sheet import Sheet
from games.feierland.model.swing import Swing, odds_to_hit, usable
from games.feierland.model.terms import from_conditions
from games.feierland.panels import health
from games.feierland.party import followers
from games.feierland.rolls import checks
from games.kit import Attack, Meter, RowParts, fight_moves, fight_panels, turns

# The rest are on the attack's form.
MOST_TARGETS = 6

Ids = tuple[str, ...]


class Strike(NamedTuple):
    """A plain attack with one weapon, at nobody yet."""

    button: Button
    bonus: int
    is_melee: bool

    def at(self, target: Sheet, text: str) -> Button:
        odds = percent(odds_to_hit(self.bonus, target.ac_against(self.is_melee)))
        return self.button.given(f"{text} · {odds}", target=target)


def row(saga: Screen, sheet: Sheet, place: Combatant, *, acting: bool) -> RowParts:
    if sheet.fate:
        return RowParts(tags=tuple(health.tags(sheet)))
    is_open = saga.query.get(fight_panels.OPENED) == sheet.id and saga.viewer.acts_for(sheet)
    is_the_gms_move = not sheet.owner and (place.overwatch or (acting and not place.acted))
    strikes = saga.is_gm and (is_open or is_the_gms_move) and not sheet.down
    # Only the first of a side lists its targets, so that six foes still fit the screen.
    is_first = strikes and (is_open or place.overwatch or _is_next(saga, place))
    later = ask(saga, attacks.attack, sheet=sheet) if strikes and not is_first else None
    meter = Meter("HP", sheet.hp, sheet.max_hp, ask(saga, hazards.take_damage, sheet=sheet))
    arms = f"{sheet.weapon} {Swing(sheet, sheet.weapon).damage}"
    about = [arms, *sheet.abilities] if is_first else [arms] if later else sheet.abilities or [arms]
    return RowParts(
        about=" · ".join([f"AC {sheet.ac}", *about]),
        tags=(*_stance(place), *health.tags(sheet)),
        meters=(meter,) if sheet.owner or saga.is_gm else (),
        attacks=tuple(_attacks(saga, sheet, place)) if is_first else (),
        buttons=on_offer(later),
        more=_more(saga, sheet) if is_open else (),
    )


def _is_next(saga: Screen, place: Combatant) -> bool:
    waiting = turns.waiting(saga, saga.the(Fight), place.side)
    return next((one.id for one in waiting), place.id) == place.id


def _stance(place: Combatant) -> list[Tag]:
    if place.pressing or place.overwatch:
        return [Tag("Aggression" if place.pressing else "overwatch", "good")]
    return [Tag(f"busy through round {place.busy_until}")] if place.busy_until else []


def _attacks(saga: Screen, sheet: Sheet, place: Combatant) -> Iterator[Attack]:
    standing = list(islice((one for one in _opponents(saga, place) if not one.down), MOST_TARGETS))
    for weapon in usable(sheet):
        if strike := _strike(saga, sheet, weapon):
            yield Attack(weapon.name, tuple(strike.at(one, one.name) for one in standing))


def _more(saga: Screen, sheet: Sheet) -> tuple[Button, ...]:
    if sheet.down:
        stomp = ask(saga, attacks.curbstomp, target=sheet) if saga.is_gm else None
        own = [stomp, None if sheet.owner else tap(saga, graveyard.lose_soul, "Dead", sheet=sheet)]
    else:
        own = [ask(saga, attacks.attack, "Attack…", sheet=sheet), *_other_actions(saga, sheet)]
        own.append(tap(saga, followers.morale_check, sheet=sheet))
    return on_offer(*own, opener(saga, sheet, "hp", "Set HP"), health.aid_for(saga, sheet))


def _other_actions(saga: Screen, sheet: Sheet) -> list[Button | None]:
    return [
        tap(saga, attacks.reload, sheet=sheet),
        ask(saga, cures.cast_cure, sheet=sheet),
        tap(saga, initiative.overwatch, sheet=sheet),
        ask(saga, initiative.spend_turn, sheet=sheet),
        ask(saga, checks.dirty_trick, sheet=sheet),
    ]


def _opponents(saga: Screen, place: Combatant) -> Iterator[Sheet]:
    """Read one at a time, so that a panel depends only on those that it shows."""
    for other in saga.the(Fight).fighters:
        if other.side != place.side and not other.out:
            sheet = saga.find(Sheet, other.id)
            if sheet and not sheet.fate and sheet.audience is None:
                yield sheet


def _strike(saga: Screen, sheet: Sheet, weapon: Weapon) -> Strike | None:
    button = weapon.loaded and tap(saga, attacks.attack, sheet=sheet, weapon=weapon)
    bonus = Swing(sheet, weapon, extras=from_conditions(saga, sheet)).bonus
    return Strike(button, bonus, weapon.is_melee) if button else None


@ui.panel
def your_move(saga: Screen) -> ui.Content:
    """Every hit changes the fight, so this alone reads it, and the panels inside do the work."""
    fight, leaders = saga.the(Fight), saga.mine(Sheet)
    led = [one for leader in leaders for one in company.followers(saga, leader)]
    team = [(sheet, place) for sheet in (*leaders, *led) if (place := fight.of(sheet))]
    if not team:
        return ui.text("You are not in this fight. The GM can bring you in.", tone="muted")
    able = [(s, p) for s, p in team if not s.down and (p.pressing or fight.may_act(p))]
    if not able:
        return None
    sheet, place = next((pair for pair in able if pair[0].id == saga.address.subject), able[0])
    allies = tuple(one.id for one in fight.fighters if one.side == place.side)
    foes = [one.id for one in fight.fighters if one.side != place.side and not one.out]
    if len(foes) > MOST_TARGETS:
        foes = [one.id for one in islice(_opponents(saga, place), MOST_TARGETS + 1)]
    ways = (ui.go(one.name, link("fight", one), "accent" * (one is sheet)) for one, _ in able)
    # The fight's head has this for a player's own character.
    end = not sheet.is_adventurer and tap(
        saga, fight_moves.end_turn, "Stand by", sheet=sheet, turn=fight.moment
    )
    shown = choices(sheet, place, tuple(foes), allies, fight.may_act(place))
    return ui.stack(len(team) > 1 and ui.row(ways), shown, end, css="your-move")


@ui.panel
def choices(
    saga: Screen, sheet: Sheet, place: Combatant, foes: Ids, allies: Ids, has_an_action: bool
) -> ui.Content:
    saga = saga.supposing(Fight(id=Fight.only_id(), fighters=[place]))
    cue = "Attack again!" if place.pressing else "Interrupt when you like." * place.overwatch
    strike = next((_strike(saga, sheet, weapon) for weapon in usable(sheet)), None)
    ways = ask(saga, attacks.attack, "Attack another…", sheet=sheet)
    bleeding = (one for id in allies if (one := saga.find(Sheet, id)) and one.is_bleeding)
    actions = has_an_action and (
        (health.aid_for(saga, one, f"Give aid to {one}", sheet) for one in bleeding),
        bool(sheet.magic.spells) and ui.go("Spells", link("magic", sheet)),
        _other_actions(saga, sheet),
        ask(saga, fight_moves.leave_fight, "Flee", sheet=sheet),
    )
    targets = [target(foe, sheet, strike, ways) for foe in foes[:MOST_TARGETS]]
    return ui.bold(cue), targets, ui.row(len(foes) > MOST_TARGETS and ways, actions, fill=True)


@ui.panel
def target(
    saga: Screen, id: str, sheet: Sheet, strike: Strike | None, ways: Button | None
) -> ui.Content:
    foe = saga.find(Sheet, id)
    if not foe or foe.fate:
        return None
    name = ui.bold(foe.name), ui.small(f"AC {foe.ac}")
    if foe.down:
        stomp = ask(saga, attacks.curbstomp, sheet=sheet, target=foe)
        return ui.line(name, ui.about(foe.name, stomp))
    plain = strike and strike.at(foe, "Attack")
    return ui.line(
        name,
        plain and ui.button(plain, css="primary", name=f"{sheet} attacks {foe}: {plain.text}"),
        ways and ui.button(ways.given("…", target=foe), name=f"Ways to attack {foe}"),
    )
