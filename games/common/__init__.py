"""The moves that every game has."""

from games import undo
from games.common import clock, clocks, editing, seats, sessions, talk

CHAPTERS = (talk, undo, editing, clock, clocks, sessions, seats)
