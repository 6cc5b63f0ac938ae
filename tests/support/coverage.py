"""Getting every move of a game made at least once."""

from importlib import import_module

import games
from tests.games import shared_situations
from tests.support.wandering import wander


def situations(package):
    return import_module(f"tests.games.{package}.situations")


def make_every_move(package, new_table, made):
    """`made` is the tables' own count of moves by name. Gives the moves never reached."""
    moves = games.load(package).moves.keys()
    for situation in *situations(package).SITUATIONS, *shared_situations.SITUATIONS:
        situation(new_table(1))
    for seed in range(8):
        table = new_table(seed)
        table.game.demo(table)
        wander(table, 400, rarely=made.keys())
        if made.keys() >= moves:
            break
    return sorted(moves - made.keys())
