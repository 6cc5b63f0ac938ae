"""What follows from editing a sheet by hand."""

from typing import Any

from games.engine import Play
from games.feierland import adversity, graveyard
from games.feierland.sheet import Sheet


def follow_edit(play: Play, sheet: Sheet, path: str, before: Any) -> None:
    if path == "fate":
        graveyard.tend(play, sheet)
    if path.partition(".")[0] in {"fate", "wounds", "owner", "audience"}:
        adversity.keep_calendar(play, sheet)
