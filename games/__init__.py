"""The rules of every game, in plain Python."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.game import Game

GAMES = (
    "southern_gothic",
    "old_gods",
    "feierland",
    "frontier",
    "go_gentle",
)


@cache
def load(package: str) -> "Game":
    if package not in GAMES:
        raise LookupError(f"Haint has no game called {package!r}.")
    game: Game = import_module(f"games.{package}").GAME
    # Importing each chapter registers its kinds of record, which stored rows need in order to load.
    _ = game.chapters
    return game
