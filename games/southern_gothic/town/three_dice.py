"""Three rolls on one three-column table, assigned in any order: the Cult's name, the Killer."""

from collections.abc import Sequence
from itertools import permutations
from typing import TypeVar

from games.engine import Table, TableRow

T = TypeVar("T", bound=TableRow)


def orders(table: Table[T], rolled: Sequence[int]) -> list[list[T]]:
    """Each different way of giving the rolls to the columns, starting with the way they fell."""
    return [[table.at(number) for number in order] for order in dict.fromkeys(permutations(rolled))]
