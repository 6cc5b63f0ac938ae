"""This game's share of a fighter's row, and a player's Fight tab."""

from games.any_game.model.design import Design, GameRoll
from games.any_game.model.sheet import Sheet, can_act
from games.any_game.panels import parts
from games.any_game.panels import sheet as sheet_panels
from games.any_game.rolls import making
from games.any_game.sheets import creation, harm
from games.engine import Button, Screen, Tag, ask, on_offer, tap, ui
from games.kit import Attack, Fighter, Meter, RowParts, fight_panels

MOST_TARGETS = 4
MOST_BUTTONS = 3
MOST_METERS = 2


@ui.panel
def fight_tab(saga: Screen) -> ui.Content:
    return not saga.mine(Sheet) and sheet_panels.welcome(), fight_panels.fight()


def row(saga: Screen, sheet: Sheet, fighter: Fighter, *, acting: bool) -> RowParts:
    if sheet.fate:
        return RowParts(tags=(Tag(sheet.fate, "bad"),))
    design, hurt = saga.the(Design), ask(saga, harm.deal_harm, sheet=sheet)
    health = [(field, value) for field, value in parts.gauges(design, sheet) if field.is_health]
    commands = acting and saga.viewer.acts_for(sheet)
    rolls = design.rolls if commands and can_act(sheet) else []
    at_once = [roll for roll in rolls if roll.harms and not (sheet.owner or fighter.done)]
    # Those that take a turn come first, and the rest are behind the row's "…".
    by_use = sorted(rolls, key=lambda roll: not roll.takes_turn)
    buttons = on_offer(*(parts.roll_button(saga, sheet, roll) for roll in by_use))
    is_crowded = saga.is_gm and sheet.owner and fighter.with_side
    in_sight = 0 if at_once or is_crowded else MOST_BUTTONS
    more = [*buttons[in_sight:], *_by_hand(saga, sheet)] if commands else []
    dies = ask(saga, harm.die, sheet=sheet) if sheet.is_down else None
    return RowParts(
        tags=parts.tags(design, sheet),
        meters=tuple(
            Meter(field.name, value.number or 0, value.most or 0, hurt if at == 0 else None)
            for at, (field, value) in enumerate(health[:MOST_METERS])
        ),
        attacks=tuple(_attack(saga, sheet, roll) for roll in at_once),
        buttons=buttons[:in_sight],
        more=on_offer(*more, dies),
    )


def _by_hand(saga: Screen, sheet: Sheet) -> tuple[Button, ...]:
    return on_offer(
        ask(saga, harm.deal_harm, sheet=sheet),
        ask(saga, harm.heal, sheet=sheet),
        tap(saga, creation.keep_foe, sheet=sheet),
    )


def _attack(saga: Screen, foe: Sheet, roll: GameRoll) -> Attack:
    buttons = (
        tap(
            saga,
            making.make_roll,
            target.name.partition(" ")[0],
            sheet=foe,
            roll=roll,
            target=target,
        )
        for target in making.targets(saga, foe, roll)[:MOST_TARGETS]
    )
    return Attack(roll.name, on_offer(*buttons))
