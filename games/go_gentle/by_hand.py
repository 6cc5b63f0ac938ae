"""Keeping the calendar and the fight true to a sheet that was edited by hand."""

from typing import Any

from games.engine import Play
from games.go_gentle import fates, wounds
from games.go_gentle.fight import Fight
from games.go_gentle.roles import THRESHOLDS
from games.go_gentle.sheet import Sheet


def follow_edit(play: Play, sheet: Sheet, path: str, before: Any) -> None:
    demoted = path == "role" and sheet.is_in_top_band and sheet.damage < THRESHOLDS[before][-1]
    if demoted or (path == "damage" and sheet.damage > before):
        wounds.worsen(play, sheet)
    elif path == "fate" and sheet.fate and not before:
        fates.leave_story(play, sheet, sheet.fate)
    elif path in {"damage", "role"}:
        wounds.reband(play, sheet)
    elif path in {"plot_immunity", "fate", "name", "owner"}:
        wounds.reassess(play, sheet)
    if path in {"name", "audience"} and (fight := play.find(Fight)):
        # Everyone reads the turn order, so whoever is hidden again must leave it.
        if sheet.audience is None:
            fight.rename(sheet)
        else:
            fight.drop(play, sheet)
