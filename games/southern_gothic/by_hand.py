"""What follows from editing a sheet by hand."""

from typing import Any

from games.play import Play
from games.southern_gothic import money
from games.southern_gothic.sheet import Sheet


def keep_true(play: Play, sheet: Sheet, path: str, before: Any) -> None:
    if path == "purse.wealth":
        money.note(play, sheet, sheet.purse.wealth - before, "Changed by hand")
