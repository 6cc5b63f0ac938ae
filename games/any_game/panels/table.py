"""The GM's Table: a way to start, and then the fight and the party."""

from games.any_game.designing import files
from games.any_game.model.design import SCORES, Design, is_designed
from games.any_game.model.sheet import Sheet
from games.any_game.panels import parts
from games.any_game.rolls import calls
from games.any_game.sheets import creation, rests
from games.common import party
from games.engine import Screen, ask, tap, ui
from games.kit import encounter, fight_moves, fight_panels, foes

MOST_TILES = 6
MOST_GAUGES = 3


@ui.panel
def table_tab(saga: Screen) -> ui.Content:
    if not is_designed(saga):
        return ways_to_start()
    return fight_panels.fight(), table_buttons(), party_cards()


@ui.panel
def ways_to_start(saga: Screen) -> ui.Content:
    starters = [
        ui.card(
            "",
            ui.heading(file.style.name),
            ui.bold(file.rolls[0].formula),
            ui.text(file.rolls[0].help, tone="muted"),
            ui.row(
                ui.about(
                    file.style.name, tap(saga, files.use_starter, "Use", starter=key), css="primary"
                )
            ),
        )
        for key, file in files.starters().items()
    ]
    return (
        ui.heading("How does your game roll?"),
        ui.text(
            "Take the nearest, and your players can start. You can change any of it, at any time."
        ),
        ui.cards(starters),
        ui.row(tap(saga, files.start_blank), ask(saga, files.open_design)),
    )


@ui.panel
def table_buttons(saga: Screen) -> ui.Content:
    ways_to_fight = (
        ask(saga, foes.add_foes),
        ask(saga, creation.make_foes),
        ask(saga, fight_moves.start_fight, "Someone in the Saga"),
    )
    calm = ui.menu("Start a fight", ways_to_fight), ask(saga, rests.rest_party)
    return ui.row(ask(saga, calls.call_roll), encounter.is_calm(saga) and calm)


@ui.panel
def party_cards(saga: Screen) -> ui.Content:
    is_calm = encounter.is_calm(saga)
    return party.cards(
        saga,
        lambda sheet: member(sheet, is_calm),
        lambda seat: ask(saga, creation.make_character, seat=seat),
    )


@ui.panel
def member(saga: Screen, sheet: Sheet, is_calm: bool) -> ui.Content:
    """A tap on a number calls for its roll, so those that have one come first."""
    design = saga.the(Design)
    calling = {
        name: ask(saga, calls.call_roll, preset={"sheets": [sheet], "roll": roll, **chosen})
        for name, (roll, chosen) in parts.rolls_by_field(design).items()
    }
    scores = sorted(
        parts.shown(sheet, design.in_use, *SCORES), key=lambda pair: pair[0].name not in calling
    )
    tiles = [
        ui.tile(field.name, parts.minus(value.number), calling.get(field.name), whose=sheet.name)
        for field, value in scores[:MOST_TILES]
    ]
    # In a fight the card makes room for the rows, where harm is dealt.
    stepped = parts.gauges(design, sheet)[:MOST_GAUGES] if is_calm else []
    return party.member(
        saga,
        sheet,
        ui.tiles(tiles, tight=True),
        [parts.gauge(saga, sheet, field, value) for field, value in stepped],
        ui.row(ui.facts(*parts.amounts(design, sheet)[len(stepped) :]), parts.tags(design, sheet)),
    )
