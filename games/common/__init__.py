"""The moves that every game has."""

from games import undo
from games.common import (
    clock,
    clocks,
    editing,
    own_tables,
    pages,
    recaps,
    safety,
    seats,
    sessions,
    talk,
)

CHAPTERS = (talk, undo, editing, clock, clocks, sessions, seats, recaps, pages, own_tables, safety)
