"""The moves that every Saga has, whatever its game."""

from games.common import (
    calendar_panels,
    editing,
    gms,
    handouts,
    improvising,
    looking_around,
    own_tables,
    pages,
    person_panels,
    picture_panels,
    pictures,
    progress,
    recaps,
    rolls,
    safety,
    saved_rolls,
    seats,
    sessions,
    stage,
    table_previews,
    talk,
    ties,
    timekeeping,
)
from games.common.group import Group
from games.engine import undo

MODULES = (
    rolls,
    saved_rolls,
    talk,
    undo,
    editing,
    timekeeping,
    progress,
    sessions,
    seats,
    gms,
    recaps,
    improvising,
    person_panels,
    pages,
    handouts,
    pictures,
    picture_panels,
    stage,
    ties,
    own_tables,
    safety,
    looking_around,
    calendar_panels,
    table_previews,
)

__all__ = ["MODULES", "Group"]
