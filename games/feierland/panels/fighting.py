"""The game's share of a fight's screen: each fighter's row, and a player's choices above them."""

from collections.abc import Iterator
from itertools import islice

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


@ui.panel
def fight_tab(saga: Screen) -> ui.Content:
    return fight_panels.fight()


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
    return RowParts(
        about=" · ".join([f"AC {sheet.ac}", arms, *(sheet.abilities if is_first else ())]),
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
    for weapon in (one for one in usable(sheet) if one.loaded):
        odds = zip(standing, _odds(saga, sheet, weapon, standing), strict=True)
        strikes = (
            tap(saga, attacks.attack, f"{one} · {chance}", sheet=sheet, target=one, weapon=weapon)
            for one, chance in odds
        )
        yield Attack(weapon.name, on_offer(*strikes))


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


def _odds(saga: Screen, sheet: Sheet, weapon: Weapon, targets: list[Sheet]) -> list[str]:
    """Of a plain attack on each."""
    bonus = Swing(sheet, weapon, extras=from_conditions(saga, sheet)).bonus
    return [percent(odds_to_hit(bonus, one.ac_against(weapon.is_melee))) for one in targets]


@ui.panel
def your_move(saga: Screen) -> ui.Content:
    fight, leaders = saga.the(Fight), saga.mine(Sheet)
    led = [one for leader in leaders for one in company.followers(saga, leader)]
    team = [(sheet, place) for sheet in (*leaders, *led) if (place := fight.of(sheet))]
    if not team:
        return ui.text("You are not in this fight. The GM can bring you in.", tone="muted")
    chosen = [pair for pair in team if pair[0].id == saga.address.subject]
    able = [(s, p) for s, p in team if not s.down and (p.pressing or fight.may_act(p))]
    sheet, place = (chosen or able or team)[0]
    ways = (ui.go(one.name, link("fight", one), "accent" * (one is sheet)) for one, _ in team)
    shown: list[ui.Content] = [len(team) > 1 and ui.row(ways)]
    if sheet.down:
        shown.append(ui.bold(f"{sheet} is down.", tone="bad"))
    elif place.pressing or fight.may_act(place):
        cue = "Attack again!" if place.pressing else "Interrupt when you like." * place.overwatch
        shown += [ui.bold(cue), _targets(saga, sheet, place), _actions(saga, sheet, fight, place)]
    return ui.stack(shown, css="your-move")


def _targets(saga: Screen, sheet: Sheet, place: Combatant) -> ui.Content:
    foes = list(islice(_opponents(saga, place), MOST_TARGETS + 1))
    weapon, listed = attacks.usual_weapon(sheet), []
    is_ready = weapon.loaded and bool(usable(sheet))
    for foe, odds in zip(foes[:MOST_TARGETS], _odds(saga, sheet, weapon, foes), strict=False):
        buttons: ui.Content
        if foe.down:
            buttons = ask(saga, attacks.curbstomp, sheet=sheet, target=foe)
        else:
            text = f"Attack · {odds}"
            plain = tap(saga, attacks.attack, text, sheet=sheet, target=foe, weapon=weapon)
            ways = ask(saga, attacks.attack, "…", sheet=sheet, target=foe)
            buttons = (
                is_ready and ui.button(plain, css="primary", name=f"{sheet} attacks {foe}: {text}"),
                ui.button(ways, name=f"Ways to attack {foe}"),
            )
        listed.append(ui.item(foe.name, note=f"AC {foe.ac}", side=buttons))
    another = len(foes) > MOST_TARGETS and ask(saga, attacks.attack, "Attack another…", sheet=sheet)
    return ui.items(listed), another


def _actions(saga: Screen, sheet: Sheet, fight: Fight, place: Combatant) -> ui.Content:
    # The fight's head has this for a player's own character.
    end = not sheet.is_adventurer and tap(
        saga, fight_moves.end_turn, "Stand by", sheet=sheet, turn=fight.moment
    )
    if not fight.may_act(place):
        return end
    allies = (saga.find(Sheet, one.id) for one in fight.fighters if one.side == "party")
    return ui.row(
        (health.aid_for(saga, one, sheet) for one in allies if one and one.is_bleeding),
        bool(sheet.magic.spells) and ui.go("Spells", link("magic", sheet)),
        _other_actions(saga, sheet),
        ask(saga, fight_moves.leave_fight, "Flee", sheet=sheet),
        end,
        fill=True,
    )
