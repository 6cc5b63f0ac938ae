"""What follows from editing a sheet by hand."""

from typing import Any

from games.engine import Play
from games.frontier import wounds
from games.frontier.model.sheet import Sheet


def follow_edit(play: Play, sheet: Sheet, path: str, before: Any) -> None:
    wounds.keep_true(play, sheet, fell=path == "hp" and before > 0)
