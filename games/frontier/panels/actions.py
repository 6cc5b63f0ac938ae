"""The Actions tab: a player tries one, and the Raconteur calls for one."""

from fractions import Fraction

from games.engine import Button, Screen, ask, link, panel, view
from games.frontier import checks
from games.frontier.model.sheet import Sheet
from games.frontier.model.traits import Attribute


@view
class Deed:
    text: str
    secondary: str | None
    button: Button | None
    dice: int = 0
    odds: Fraction | None = None


@view
class Actions:
    heading: str = ""
    stand_in: bool = False
    by_attribute: tuple[tuple[str, tuple[Deed, ...]], ...] = ()
    make_one: str = ""


@panel("frontier/actions.html")
def actions_tab(saga: Screen) -> Actions:
    sheet = saga.character if isinstance(saga.character, Sheet) else None
    if not (sheet or saga.is_gm):
        return Actions(make_one=link("sheet"))
    table, groups = saga.table(checks.ACTIONS), []
    for attribute in Attribute:
        if deeds := tuple(_deed(saga, sheet, r) for r in table.rows if r.primary is attribute):
            groups.append((f"{attribute} {sheet.score(attribute)}" if sheet else attribute, deeds))
    heading = f"Maybe {sheet} wants to…" if saga.is_gm else "Maybe you want to…"
    return Actions(heading if sheet else "Call for a check", table.stand_in, tuple(groups))


def _deed(saga: Screen, sheet: Sheet | None, row: checks.Action) -> Deed:
    if sheet:
        dice = row.dice(saga, sheet)
        attempt = ask(saga, checks.attempt, sheet=sheet, action=row.text)
        return Deed(row.text, row.secondary, attempt, dice.size, dice.odds())
    roll = row.model_dump(include={"secondary", "purpose", "hands"})
    call = ask(saga, checks.call_check, what=row.text, attribute=row.primary, **roll)
    return Deed(row.text, row.secondary, call)
