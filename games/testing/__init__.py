"""For a game's tests: a table in memory, factories, random play, and the promises of every move."""

from games.testing.coverage import Situation, keeps_every_promise, make_every_move
from games.testing.fights import play_out_of_order
from games.testing.table import MemoryTable
from games.testing.wandering import BY_HAND, wander

__all__ = [
    "BY_HAND",
    "MemoryTable",
    "Situation",
    "keeps_every_promise",
    "make_every_move",
    "play_out_of_order",
    "wander",
]
