"""What the players' and the GM's screens show."""

from games.common import editing, paper, party
from games.common.saved_rolls import saved_rolls
from games.engine import Health, Screen, State, ask, form, tap, ui
from night_ferry.creation import sign_on
from night_ferry.crossing import brave, roll_passenger, tie_up
from night_ferry.sheet import FULL_LAMP, Sheet


@ui.panel
def table(saga: Screen) -> ui.Content:
    return party.cards(saga, card, lambda seat: ask(saga, sign_on, seat=seat))


@ui.panel
def card(saga: Screen, sheet: Sheet) -> ui.Content:
    return party.member(saga, sheet, _knacks(saga, sheet, tight=True), _lamp(saga, sheet))


@ui.panel
def sheet_tab(saga: Screen) -> ui.Content:
    sheet = saga.character
    if not isinstance(sheet, Sheet):
        from_paper = paper.way_in(saga)
        signing_on = None if saga.is_gm else form(saga, sign_on, seat=saga.seat)
        return ui.card("Join the crew", signing_on, from_paper and ui.go(*from_paper))
    debt = editing.opener(saga, sheet, "debt")
    return (
        party.heading(saga, sheet),
        _knacks(saga, sheet),
        ui.card("Lamp", _lamp(saga, sheet)),
        debt and ui.card("What you owe the river", ui.editable(debt, sheet.debt or "Nothing yet")),
        saved_rolls(),
        ui.row(party.links(saga, sheet), fill=True),
    )


def _knacks(saga: Screen, sheet: Sheet, *, tight: bool = False) -> ui.Content:
    tiles = (
        ui.tile(knack, score, ask(saga, brave, sheet=sheet, knack=knack))
        for knack, score in sheet.knacks.items()
    )
    return ui.tiles(tiles, tight=tight)


def _lamp(saga: Screen, sheet: Sheet) -> ui.Content:
    return ui.gauge("Oil", sheet.oil, FULL_LAMP, editing.steps(saga, sheet, "oil"), "odd")


def gm_buttons(saga: Screen) -> ui.Content:
    return ask(saga, roll_passenger)


def time_buttons(saga: Screen) -> ui.Content:
    return tap(saga, tie_up)


def vitals(saga: Screen, sheet: Sheet) -> ui.Content:
    return ui.facts(f"Oil {sheet.oil}/{FULL_LAMP}")


def health(saga: State, sheet: Sheet) -> Health:
    dark = {"in the dark": "You have no oil to burn until the next Night."}
    return Health(left={"Oil": sheet.oil}, states={} if sheet.oil else dark)
