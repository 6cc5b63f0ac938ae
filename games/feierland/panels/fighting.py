"""The Fight tab: each fighter's row, and a player's own choices above them."""

from collections.abc import Callable, Iterator
from itertools import islice

from games.common.editing import opener, steps
from games.engine import (
    Button,
    Named,
    Screen,
    Slot,
    Steps,
    Tag,
    ask,
    link,
    on_offer,
    panel,
    percent,
    tap,
    view,
)
from games.feierland.combat import attacks, initiative
from games.feierland.harm import graveyard, hazards
from games.feierland.magic import cures
from games.feierland.model import company
from games.feierland.model.arms import Weapon
from games.feierland.model.fight import Combatant, Fight
from games.feierland.model.sheet import Sheet
from games.feierland.model.swing import Swing, odds_to_hit, usable
from games.feierland.model.terms import from_conditions
from games.feierland.panels import people
from games.feierland.party import followers
from games.feierland.rolls import checks
from games.kit import Attack, Meter, RowParts, fight_moves, fight_panels

# The rest are on the attack's form.
MOST_TARGETS = 6


@panel("feierland/one_panel.html")
def fight_tab(saga: Screen) -> Slot:
    return fight_panels.fight()


def row(saga: Screen, sheet: Sheet, place: Combatant, *, acting: bool) -> RowParts:
    health = people.health(saga, sheet)
    tags = [*health.dire, *_stance(place), *health.lesser]
    if health.bleeding:
        tags.insert(0, Tag("bleeding: {} passed, {} failed".format(*health.bleeding), "bad"))
    if sheet.fate:
        return RowParts(tags=health.dire)
    is_open = saga.query.get(fight_panels.OPENED) == sheet.id and saga.viewer.acts_for(sheet)
    is_the_gms_move = not sheet.owner and (place.overwatch or (acting and not place.acted))
    strikes = saga.is_gm and (is_open or is_the_gms_move) and not sheet.down
    meter = Meter("HP", sheet.hp, sheet.max_hp, ask(saga, hazards.take_damage, sheet=sheet))
    arms = f"{sheet.weapon} {Swing(sheet, sheet.weapon).damage}"
    return RowParts(
        about=" · ".join([f"AC {sheet.ac}", arms, *sheet.abilities]),
        tags=tuple(tags),
        meters=(meter,) if sheet.owner or saga.is_gm else (),
        attacks=_attacks(saga, sheet, place) if strikes else (),
        more=_more(saga, sheet) if is_open else (),
    )


def _stance(place: Combatant) -> list[Tag]:
    if place.pressing or place.overwatch:
        return [Tag("Aggression" if place.pressing else "overwatch", "good")]
    return [Tag(f"busy through round {place.busy_until}")] if place.busy_until else []


def _attacks(saga: Screen, sheet: Sheet, place: Combatant) -> tuple[Attack, ...]:
    standing = list(islice((one for one in _opponents(saga, place) if not one.down), MOST_TARGETS))
    found = []
    for weapon in (one for one in usable(sheet) if one.loaded):
        strike = _striker(saga, sheet, weapon)
        found.append(Attack(weapon.name, on_offer(*(strike(one, one.name) for one in standing))))
    return tuple(found)


def _more(saga: Screen, sheet: Sheet) -> tuple[Button, ...]:
    upright = [
        ask(saga, attacks.attack, "Attack…", sheet=sheet),
        tap(saga, attacks.reload, sheet=sheet),
        tap(saga, initiative.overwatch, sheet=sheet),
        ask(saga, initiative.spend_turn, sheet=sheet),
        ask(saga, checks.dirty_trick, sheet=sheet),
        tap(saga, followers.morale_check, sheet=sheet),
    ]
    fallen = [
        ask(saga, attacks.curbstomp, target=sheet) if saga.is_gm else None,
        tap(saga, graveyard.lose_soul, "Dead", sheet=sheet) if not sheet.owner else None,
    ]
    return on_offer(
        *(fallen if sheet.down else upright),
        opener(saga, sheet, "hp", "Set HP"),
        people.aid_for(saga, sheet, None),
    )


def _opponents(saga: Screen, place: Combatant) -> Iterator[Sheet]:
    """Read one at a time, so that a panel depends only on those that it shows."""
    for other in saga.the(Fight).fighters:
        if other.side != place.side and not other.out:
            sheet = saga.find(Sheet, other.id)
            if sheet and not sheet.fate and sheet.audience is None:
                yield sheet


def _striker(saga: Screen, sheet: Sheet, weapon: Weapon) -> Callable[[Sheet, str], Button | None]:
    """Gives the button for a plain attack on each target, with its odds."""
    bonus, melee = Swing(sheet, weapon, extras=from_conditions(saga, sheet)).bonus, weapon.is_melee

    def strike(target: Sheet, text: str) -> Button | None:
        text = f"{text} · {percent(odds_to_hit(bonus, target.ac_against(melee)))}"
        return tap(saga, attacks.attack, text, sheet=sheet, target=target, weapon=weapon)

    return strike


@view
class Target:
    name: str
    ac: int
    strike: Button | None
    ways: Button | None
    curbstomp: Button | None


@view
class YourMove:
    name: str
    # Links to each of the seat's fighters, if it has more than one.
    team: tuple[Named, ...]
    status: str
    hp: int
    max_hp: int
    hp_steps: Steps
    targets: tuple[Target, ...]
    actions: tuple[Button, ...]
    spells: str


@panel("feierland/your_move.html")
def your_move(saga: Screen) -> YourMove | None:
    fight, team = saga.the(Fight), _team(saga)
    if not team:
        return None
    chosen = [pair for pair in team if pair[0].id == saga.address.subject]
    able = [(s, p) for s, p in team if not s.down and (p.pressing or fight.may_act(p))]
    sheet, place = (chosen or able or team)[0]
    is_ready = not sheet.down and fight.may_act(place)
    swings = is_ready or (place.pressing and not sheet.down)
    return YourMove(
        name=sheet.name,
        team=tuple(Named(one.name, link("fight", one)) for one, _ in team if team[1:]),
        status=_status(sheet, place, is_ready=is_ready),
        hp=sheet.hp,
        max_hp=sheet.max_hp,
        hp_steps=steps(saga, sheet, "hp"),
        targets=_targets(saga, sheet, place) if swings else (),
        actions=_actions(saga, sheet, fight, is_ready=is_ready) if swings else (),
        spells=link("magic", sheet) if is_ready and sheet.magic.spells else "",
    )


def _team(saga: Screen) -> list[tuple[Sheet, Combatant]]:
    fight, leaders = saga.the(Fight), saga.mine(Sheet)
    led = [one for leader in leaders for one in company.followers(saga, leader)]
    return [(sheet, place) for sheet in (*leaders, *led) if (place := fight.of(sheet))]


def _status(sheet: Sheet, place: Combatant, *, is_ready: bool) -> str:
    cases = {
        "You are down.": sheet.down,
        "Attack again!": place.pressing,
        "Interrupt when you like.": place.overwatch,
        "Your move.": is_ready,
    }
    return next((text for text, applies in cases.items() if applies), "Wait for your turn.")


def _targets(saga: Screen, sheet: Sheet, place: Combatant) -> tuple[Target, ...]:
    strike = next((_striker(saga, sheet, one) for one in usable(sheet)[:1] if one.loaded), None)
    found = []
    for foe in islice(_opponents(saga, place), MOST_TARGETS):
        if foe.down:
            stomp = ask(saga, attacks.curbstomp, sheet=sheet, target=foe)
            found.append(Target(foe.name, foe.ac, None, None, stomp))
        else:
            plain = strike(foe, "Attack") if strike else None
            ways = ask(saga, attacks.attack, "…", sheet=sheet, target=foe)
            found.append(Target(foe.name, foe.ac, plain, ways, None))
    return tuple(found)


def _actions(saga: Screen, sheet: Sheet, fight: Fight, *, is_ready: bool) -> tuple[Button, ...]:
    is_a_crowd = sum(one.side == "foes" and not one.out for one in fight.fighters) > MOST_TARGETS
    another = ask(saga, attacks.attack, "Attack another…", sheet=sheet) if is_a_crowd else None
    # The fight's head has this for a player's own character.
    end = None
    if not sheet.is_adventurer:
        end = tap(saga, fight_moves.end_turn, "Stand by", sheet=sheet, turn=fight.moment)
    if not is_ready:
        return on_offer(another, end)
    allies = (saga.find(Sheet, one.id) for one in fight.fighters if one.side == "party")
    bleeding = [one for one in allies if one and one.is_bleeding]
    return on_offer(
        another,
        *(people.aid_for(saga, one, sheet, f"Give aid to {one}") for one in bleeding),
        tap(saga, attacks.reload, sheet=sheet),
        ask(saga, cures.cast_cure, sheet=sheet),
        tap(saga, initiative.overwatch, sheet=sheet) if fight.is_turn_of(sheet) else None,
        ask(saga, initiative.spend_turn, sheet=sheet),
        ask(saga, checks.dirty_trick, sheet=sheet),
        ask(saga, fight_moves.leave_fight, "Flee", sheet=sheet),
        end,
    )
