"""A player's Fight tab, and this game's share of the kit's fight."""

from games.engine import Button, Move, Screen, Tag, ask, form, on_offer, signed, tap, ui
from games.go_gentle.combat import order, rounds
from games.go_gentle.harm import wounds
from games.go_gentle.model.fight import Combatant, Fight, living_fighters
from games.go_gentle.model.sheet import Sheet, Use, usual
from games.go_gentle.panels.builder import welcome
from games.go_gentle.panels.cast import foe_tiles
from games.go_gentle.panels.health import tags_of
from games.go_gentle.panels.sheet import AT_SOMEONE
from games.go_gentle.rolls.contests import attack, rattle
from games.go_gentle.rolls.steadying import steady
from games.kit import Attack, Meter, RowParts, fight_panels
from games.kit.foes import add_foes

MOST_TARGETS = 6


@ui.panel
def fight_tab(saga: Screen) -> ui.Content:
    return welcome(saga), fight_panels.fight()


@ui.panel
def above_the_rows(saga: Screen, is_round_over: bool) -> ui.Content:
    is_adding = saga.query.get(fight_panels.OPENED) == fight_panels.ADDING
    return (
        is_adding and ui.stack(foe_tiles(saga, add_foes), css="quick-foes"),
        is_round_over and ui.stack(form(saga, rounds.end_round), css="round-end"),
    )


def row(saga: Screen, sheet: Sheet, fighter: Combatant, *, acting: bool) -> RowParts:
    about = "" if sheet.owner else sheet.role
    if sheet.fate:
        return RowParts(about=about, tags=(Tag(sheet.fate, "bad"),))
    resting = (Tag("resting", "good"),) if fighter.effort == "rested" else ()
    hurt = ask(saga, wounds.deal_damage, "Hurt", sheet=sheet)
    commands = acting and saga.viewer.acts_for(sheet)
    has_a_turn = commands and not (fighter.done or sheet.out_of_action)
    # A player has the targets on their own phone, so the GM's row need not be so tall.
    is_brief = saga.is_gm and bool(sheet.owner)
    return RowParts(
        about=about,
        tags=tags_of(sheet) + resting,
        meters=(Meter("Damage", sheet.damage, sheet.top_band_at, hurt),),
        attacks=_actions(saga, sheet) if has_a_turn and not is_brief else (),
        buttons=on_offer(ask(saga, attack, sheet=sheet)) if has_a_turn and is_brief else (),
        more=_more(saga, sheet) if commands else (),
    )


def _actions(saga: Screen, sheet: Sheet) -> tuple[Attack, ...]:
    fight = saga.the(Fight)
    standing = [one for one in living_fighters(saga) if not one.out_of_action]
    foes = [one for one in standing if one.audience is None and not fight.are_allies(sheet, one)]
    actions = [_at_each(saga, sheet, attack, Use.ATTACK, foes)] if foes else []
    if foes and not sheet.owner and usual(sheet.traits, Use.RATTLE):
        actions.append(_at_each(saga, sheet, rattle, Use.RATTLE, foes))
    others = on_offer(
        ask(saga, rattle, sheet=sheet) if sheet.owner else None,
        ask(saga, steady, sheet=sheet) if sheet.owner else None,
        tap(saga, rounds.rest_this_round, sheet=sheet),
    )
    return (*actions, Attack("Instead", others)) if others else tuple(actions)


def _at_each(saga: Screen, sheet: Sheet, move: Move[...], use: Use, foes: list[Sheet]) -> Attack:
    """A player picks Traits on a form. An NPC uses its usual ones, in one tap."""
    habits = [] if sheet.owner else usual(sheet.traits, use)
    offer = tap if habits else ask
    buttons = [offer(saga, move, foe.name, sheet=sheet, target=foe) for foe in foes[:MOST_TARGETS]]
    if foes[MOST_TARGETS:]:
        buttons.append(ask(saga, move, "Someone else", sheet=sheet))
    means = [f"{trait} {signed(trait.rating)}" for trait in habits]
    if habits and use is Use.ATTACK and sheet.lethal:
        means.append("lethal")
    name = f"{move.label} with {', '.join(means)}" if means else move.label
    return Attack(name, on_offer(*buttons))


def _more(saga: Screen, sheet: Sheet) -> tuple[Button, ...]:
    return on_offer(
        *(ask(saga, move, sheet=sheet) for move in AT_SOMEONE),
        tap(saga, rounds.rest_this_round, sheet=sheet),
        tap(saga, wounds.get_up, sheet=sheet),
        tap(saga, order.act_earlier, sheet=sheet),
    )
