"""The Fight tab, and this game's share of the kit's fight."""

from games.engine import (
    Button,
    Form,
    Move,
    Screen,
    Slot,
    Tag,
    ask,
    form,
    on_offer,
    panel,
    signed,
    tap,
)
from games.go_gentle.combat import order, rounds
from games.go_gentle.harm import wounds
from games.go_gentle.model.fight import Combatant, Fight, living_fighters
from games.go_gentle.model.sheet import Sheet, Use, usual
from games.go_gentle.panels import parts
from games.go_gentle.panels.cast import quick_foes
from games.go_gentle.panels.sheet import AT_SOMEONE, welcome
from games.go_gentle.rolls.contests import attack, rattle
from games.go_gentle.rolls.steadying import steady
from games.kit import Attack, Meter, RowParts, fight_panels

MOST_TARGETS = 6


@panel("parts/panels.html")
def fight_tab(saga: Screen) -> tuple[Slot, ...]:
    if saga.is_gm:
        return fight_panels.fight(), quick_foes()
    return (fight_panels.fight(),) if saga.mine(Sheet) else (welcome(), fight_panels.fight())


@panel("go_gentle/round_end.html")
def round_end(saga: Screen) -> Form | None:
    return form(saga, rounds.end_round)


def row(saga: Screen, sheet: Sheet, fighter: Combatant, *, acting: bool) -> RowParts:
    about = "" if sheet.owner else sheet.role
    if sheet.fate:
        return RowParts(about=about, tags=(Tag(sheet.fate, "bad"),))
    resting = (Tag("resting", "good"),) if fighter.effort == "rested" else ()
    hurt = ask(saga, wounds.deal_damage, "Hurt", sheet=sheet)
    commands = acting and saga.viewer.acts_for(sheet)
    has_a_turn = commands and not (fighter.done or sheet.out_of_action)
    return RowParts(
        about=about,
        tags=parts.tags_of(saga, sheet) + parts.penalty_tag(sheet) + resting,
        meters=(Meter("Damage", sheet.damage, sheet.top_band_at, hurt),),
        attacks=_actions(saga, sheet) if has_a_turn else (),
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
        tap(saga, wounds.get_up, sheet=sheet),
        tap(saga, order.act_earlier, sheet=sheet),
    )
