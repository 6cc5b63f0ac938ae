"""A pool of d6s on the table, spent two at a time on a d66 table."""

from collections.abc import Collection, Sequence
from itertools import permutations
from typing import TypeVar

from games.engine import Die, Part, Play, Roll, Table, TableRow

T = TypeVar("T", bound=TableRow)

READINGS = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


class Pool(Part):
    """A reading is two of its dice in order: a 2 and then a 1 is 21."""

    left: list[int] = []
    spent: list[int] = []

    @classmethod
    def rolled(cls, play: Play, name: str, count: int) -> "Pool":
        return cls(left=play.roll(name, f"{count}d6").faces)

    @property
    def shown(self) -> Roll:
        return as_roll(self.left)

    def readings(self, picked: Collection[int] = ()) -> list[int]:
        """`picked` are places in the pool. One must be used, and of more, only they may be."""
        pairs = [
            pair
            for pair in permutations(range(len(self.left)), 2)
            if len(set(pair) & set(picked)) >= min(2, len(picked))
        ]
        return sorted({10 * self.left[first] + self.left[second] for first, second in pairs})

    def without(self, reading: int) -> "Pool":
        left = list(self.left)
        for face in faces(reading):
            left.remove(face)
        return Pool(left=left, spent=[*self.spent, *faces(reading)])

    def rerolled(self, play: Play, name: str) -> "Pool":
        return Pool(left=Pool.rolled(play, name, len(self.left)).left, spent=self.spent)


def faces(*readings: int) -> list[int]:
    return [face for reading in readings for face in divmod(reading, 10)]


def as_roll(shown: list[int]) -> Roll:
    return Roll(tuple(Die(6, face) for face in shown), sum(shown))


def row_for(table: Table[T], reading: int) -> T:
    """A pasted table on another die has the 36 readings spread evenly over its rows."""
    if table.die == "d66":
        return table.at(reading)
    return table.rows[READINGS.index(reading) * len(table.rows) // len(READINGS)]


def orders(table: Table[T], rolled: Sequence[int]) -> list[list[T]]:
    """Each different way of giving rolls to a table's columns, starting with the way they fell."""
    return [[table.at(number) for number in order] for order in dict.fromkeys(permutations(rolled))]
