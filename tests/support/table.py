"""A table to play at in memory, with dice that a test can load."""

import random
from itertools import count

import games
from games.cup import Cup, fault
from games.documents import Record
from games.group import Group
from games.moves import HAINT
from games.moves import move as declare
from games.refusals import Refusal
from games.store import MemoryStore


class Loaded(Cup):
    """Gives these faces in order, to secret rolls too, and fails if more dice are rolled."""

    def __init__(self, faces):
        super().__init__()
        self.left = list(faces)

    def faces(self, name, dice, *, secret):
        faces, self.left = self.left[: len(dice.sides)], self.left[len(dice.sides) :]
        assert not fault(dice, faces), f"{name} rolled {dice.notation}, with {faces} left to give"
        return faces


class Table(Group):
    def __init__(self, package, seed=1):
        super().__init__(games.load(package), random.Random(seed))
        self._keys = count()

    @classmethod
    def begun(cls, package, seed=1):
        table = cls(package, seed)
        table.begin("A test")
        return table

    def new_key(self):
        return f"tap {next(self._keys)}"

    def roll(self, faces, move, by=None, /, **inputs):
        """Make a move that rolls exactly these faces."""
        cup = Loaded(faces)
        outcome = self.make(move, by, dice=cup, **inputs)
        assert not cup.left, f"{cup.left} were never rolled"
        return outcome

    def refusal(self, move, by=None, /, **inputs):
        try:
            self.make(move, by, **inputs)
        except Refusal as refusal:
            return refusal
        raise AssertionError(f"{move.name} was not refused")

    def arrange(self, setting_up):
        """Run a function of `play` to set the scene, and give what it returns."""
        returned = []

        def arranged(play):
            returned.append(setting_up(play))

        self.make(declare("Arranged", by=HAINT, final=True)(arranged))
        return self.fresh(returned[0]) if isinstance(returned[0], Record) else returned[0]

    def put(self, record):
        """Add a record, or write it over the one with its id."""

        def write(play):
            if old := play.find(Record, record.id):
                old.__dict__.update(record.__dict__)
                return old
            return play.add(record)

        return self.arrange(write)

    def told(self, seat=None):
        """The last entry's words, as this seat or the GM reads them."""
        entry = self.seen_by(self.seat_of(seat)).viewer.entry(self.last.entry)
        return entry.text if entry else ""


def copy_of(store):
    twin = MemoryStore()
    twin.families.update({family: dict(rows) for family, rows in store.families.items()})
    twin.entries = dict(store.entries)
    return twin


def rows_of(store):
    return {id: row for rows in store.families.values() for id, row in rows.items()}
