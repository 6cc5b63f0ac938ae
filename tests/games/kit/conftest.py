"""The kit is tried on the barest game that uses it, so that no real game's rules get in the way."""

from dataclasses import replace

import pytest

from games import catalog
from games.engine import Character, Move
from games.kit import Encounter, FightRules, turns
from games.testing import MemoryTable


class Brawler(Character, kind="brawl.Brawler"):
    pass


class Fight(Encounter, kind="brawl.Fight"):
    pass


class OneAtATime(FightRules):
    kind = Fight

    def started(self, play, fight):
        turns.set_order(play, fight)

    def bestiary(self, play):
        return [("Dog", "3 HP")]

    def foe(self, play, name):
        return Brawler(name=name)

    def attack(self, play, foe, target):
        turns.require_turn(play, foe, target)
        play.say(f"{foe} bites {target}.")
        turns.finish(play, foe)


class BySides(OneAtATime):
    acting_together = ("party", "foes")


def brawl(rules):
    table, real = MemoryTable("old_gods"), catalog.load("old_gods")
    bare = replace(real, sheet=Brawler, kit=(rules,), after_edit={}, health=lambda *_: None)
    moves = {
        n: m
        for n, m in real.moves.items()
        if m.rule.__module__.startswith(("games.common", "games.engine"))
    }
    kits = {
        m.name: m for module in rules.modules for m in vars(module).values() if isinstance(m, Move)
    }
    table.game = replace(bare, moves=moves | kits)
    table.begin("A brawl")
    table.ana, table.ben = (
        table.put(Brawler(name=n, owner=table.seat(n).id)) for n in ("Ana", "Ben")
    )
    return table


@pytest.fixture
def table():
    return brawl(OneAtATime())


@pytest.fixture
def sides():
    return brawl(BySides())
