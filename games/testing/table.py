"""A table to play at in memory, with dice that a test can load."""

import random
from collections.abc import Callable, Iterable
from typing import Any, Self, TypeVar

from games import catalog
from games.common import Group
from games.engine import HAINT, Loaded, MemoryStore, Move, Outcome, Play, Record, Refusal
from games.engine import move as declare
from games.engine.records.documents import Row

R = TypeVar("R", bound=Record)
T = TypeVar("T")


class Arranging(Group):
    """What a test wants of a group, in memory or in a database."""

    def roll(
        self, faces: Iterable[int], move: Move[...], by: Record | None = None, /, **inputs: Any
    ) -> Outcome:
        """Make a move that rolls exactly these faces."""
        cup = Loaded(faces)
        outcome = self.make(move, by, dice=cup, **inputs)
        assert not cup.left, f"{cup.left} were never rolled"
        return outcome

    def refusal(self, move: Move[...], by: Record | None = None, /, **inputs: Any) -> Refusal:
        try:
            self.make(move, by, **inputs)
        except Refusal as refusal:
            return refusal
        raise AssertionError(f"{move.name} was not refused")

    def arrange(self, setting_up: Callable[[Play], T]) -> T:
        """Run a function of `play` to set the scene, and give what it returns."""
        returned: list[T] = []

        def arranged(play: Play) -> None:
            returned.append(setting_up(play))

        self.make(declare("Arranged", by=HAINT, final=True)(arranged))
        [result] = returned
        return (
            self.saga.find(type(result), result.id) or result
            if isinstance(result, Record)
            else result
        )

    def put(self, record: R) -> R:
        """Add a record, or write it over the one with its id."""

        def write(play: Play) -> R:
            if old := play.find(type(record), record.id):
                old.__dict__.update(record.__dict__)
                return old
            return play.add(record)

        return self.arrange(write)

    def told(self, seat: Record | None = None) -> str:
        """The last entry's words, as this seat, this character's player or the GM reads them."""
        entry = self.seen_by(self.seat_of(seat)).viewer.entry(self.last.entry)
        return entry.text if entry else ""


class MemoryTable(Arranging):
    def __init__(self, package: str, seed: int = 1) -> None:
        super().__init__(catalog.load(package), random.Random(seed))
        self._taps = 0

    @classmethod
    def begun(cls, package: str, seed: int = 1) -> Self:
        table = cls(package, seed)
        table.begin("A test")
        return table

    def new_key(self) -> str:
        self._taps += 1
        return f"tap {self._taps - 1}"

    def fork(self, store: MemoryStore | None = None) -> "MemoryTable":
        """Another table to try something at, with this Saga as it stands or as in `store`."""
        twin = MemoryTable(self.game.package)
        twin.memory, twin._taps = copy_of(store or self.memory), self._taps
        return twin


def copy_of(store: MemoryStore) -> MemoryStore:
    twin = MemoryStore()
    twin.families.update({family: dict(rows) for family, rows in store.families.items()})
    twin.entries = dict(store.entries)
    return twin


def rows_of(store: MemoryStore) -> dict[str, Row]:
    return {id: row for rows in store.families.values() for id, row in rows.items()}
