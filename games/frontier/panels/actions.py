"""The Actions tab: a player tries one, and the Raconteur calls for one."""

from games.engine import Screen, ask, percent, ui
from games.frontier import checks
from games.frontier.model.sheet import Sheet
from games.frontier.model.traits import Attribute
from games.frontier.panels import newcomer


@ui.panel
def actions_tab(saga: Screen) -> ui.Content:
    sheet = saga.sheet(Sheet)
    if not (sheet or saga.is_gm):
        return newcomer.nobody()
    table = saga.table(checks.ACTIONS)
    cards = [
        ui.card(
            f"{attribute} {sheet.score(attribute)}" if sheet else attribute,
            (_deed(saga, sheet, row) for row in table.rows if row.primary is attribute),
        )
        for attribute in Attribute
    ]
    heading = f"Maybe {sheet} wants to…" if saga.is_gm else "Maybe you want to…"
    stand_in = ui.stand_in(table.stand_in)
    return ui.heading(heading if sheet else "Call for a check", stand_in), ui.stack(
        cards, css="deeds"
    )


def _deed(saga: Screen, sheet: Sheet | None, row: checks.Action) -> ui.Content:
    name = ui.span(row.text, row.secondary and ui.small(f"+ {row.secondary}"), tone="grow")
    if sheet is None:
        roll = row.model_dump(include={"secondary", "purpose", "hands"})
        call = ask(saga, checks.call_check, what=row.text, attribute=row.primary, **roll)
        return ui.button(call, name, css="deed")
    dice = row.dice(saga, sheet)
    shown = name, ui.small(f"{dice.size}d"), ui.span(percent(dice.odds()), tone="odds")
    attempt = ask(saga, checks.attempt, sheet=sheet, action=row.text)
    return ui.button(attempt, shown, css="deed") or ui.text(shown, tone="deed")
