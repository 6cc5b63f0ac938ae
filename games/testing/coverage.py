"""Getting every move of a game made at least once."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from games import catalog
from games.common.editing import add_item, adjust, remove_item
from games.engine import Ask, Game, Input, Item
from games.testing import situations as shared
from games.testing.promises import PROMISES, CheckedTable, Promise
from games.testing.table import MemoryTable
from games.testing.wandering import wander

# Given a table with no Saga begun, plays its way to moves that random play seldom reaches.
Situation = Callable[[Any], object]


def possible(game: Game) -> set[str]:
    """Every move, but for those on lists or numbers if the sheet has none to edit by hand."""
    fields = game.sheet.model_fields.items()
    inputs = [Input.of(n, f.annotation) for n, f in fields if not Ask.within(f.metadata).locked]
    has_lists = any(one.many and one.is_a(Item) for one in inputs)
    has_numbers = any(one.type is int for one in inputs)
    useless = [add_item.name, remove_item.name] * (not has_lists) + [adjust.name] * (
        not has_numbers
    )
    return game.moves.keys() - set(useless)


def make_every_move(
    package: str,
    situations: Sequence[Situation],
    new_table: Callable[[int], MemoryTable],
    made: Mapping[str, int],
) -> list[str]:
    """`made` is the tables' own count of moves by name. Gives the moves never reached."""
    game = catalog.load(package)
    for situation in *situations, *shared.for_game(game):
        situation(new_table(1))
    for seed in range(8):
        table = new_table(seed)
        game.demo(table)
        wander(table, 400, rarely=made.keys())
        if made.keys() >= possible(game):
            break
    return sorted(possible(game) - made.keys())


def keeps_every_promise(
    package: str, situations: Sequence[Situation] = (), promises: Sequence[Promise] = PROMISES
) -> None:
    """Make every move, and hold each to the promises. Fails on the first that is broken."""
    checked: Counter[str] = Counter()

    def new_table(seed: int) -> MemoryTable:
        return CheckedTable(package, seed, checked, promises)

    never_made = make_every_move(package, situations, new_table, checked)
    assert not never_made, f"Random play never made these, so give each a situation: {never_made}"
