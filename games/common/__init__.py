"""The moves that every Saga has, whatever its game."""

from games.common import (
    calendar_panels,
    editing,
    forms,
    own_tables,
    pages,
    progress,
    recaps,
    safety,
    seats,
    sessions,
    talk,
    timekeeping,
)
from games.common.group import Group
from games.engine import undo

MODULES = (
    talk,
    undo,
    editing,
    timekeeping,
    progress,
    sessions,
    seats,
    recaps,
    pages,
    own_tables,
    safety,
    calendar_panels,
    forms,
)

__all__ = ["MODULES", "Group"]
