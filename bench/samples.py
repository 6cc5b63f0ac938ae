"""A state in which each move can be made, and putting a saved Saga into that state."""

from collections import Counter
from dataclasses import dataclass

from django.db import transaction
from django.db.models import F

from bench import sagas
from bench.client import Inputs
from games.engine import Clock, Entry, Outcome, Seat, Tap, family_of
from games.engine.chronicle.traces import Change, Trace
from games.engine.records.documents import Row
from games.testing import MemoryTable
from games.testing.coverage import make_every_move
from games.testing.table import rows_of
from sagas import models
from sagas.models.records import families
from sagas.storage.store import COLUMNS, SavedStore
from tests.support.games import situations

RECENT = 3
# Puts the large Saga's own records before any of a sample's.
LONG_AGO = 10**12


@dataclass
class Sample:
    rows: dict[str, Row]
    recent: list[tuple[Entry, Trace]]
    seat: Seat
    tap: Tap
    outcome: Outcome

    @property
    def is_for_one_character(self) -> bool:
        changed = [id for id, _, _ in self.outcome.changes if family_of(id) == "character"]
        # An answer that sets a waiting jump going again is a move for everyone.
        moves_time = any(id == Clock.only_id() for id, _, _ in self.outcome.changes)
        return bool(self.outcome.entry.actor) and len(changed) <= 1 and not moves_time

    def as_posted(self) -> Inputs:
        """With the dice that it first had, so that both Sagas take the same turn."""
        dice = {f"_die-{name}": [*map(str, faces)] for name, faces in self.tap.cup.rolled.items()}
        return {**self.tap.inputs, **dice, **({"_waive": ["on"]} if self.tap.waive else {})}


def sample_every_move(package: str) -> list[Sample]:
    samples: dict[str, Sample] = {}
    made: Counter[str] = Counter()

    class Sampling(MemoryTable):
        def send(self, seat: Seat, tap: Tap) -> Outcome:
            if made[tap.move.name]:
                return super().send(seat, tap)
            rows, recent = rows_of(self.memory), list(self.memory.entries.values())[-RECENT:]
            outcome: Outcome = super().send(seat, tap)
            made[tap.move.name] += 1
            if not tap.by_haint:
                samples[tap.move.name] = Sample(rows, recent, seat, tap, outcome)
            return outcome

    make_every_move(
        package, situations(package).SITUATIONS, lambda seed: Sampling(package, seed), made
    )
    return list(samples.values())


class Stage:
    """A saved Saga whose state is swapped for a sample's. What it grew beyond its demo stays."""

    def __init__(self, saga: sagas.Saved, new: sagas.Saved) -> None:
        self.saga = saga
        demo = rows_of(new.group.memory)
        kept = ("character", "bond", "ledger")
        self.background = {
            id: row._replace(rank=row.rank - LONG_AGO)
            for id, row in rows_of(saga.group.memory).items()
            if id not in demo and id.startswith(kept) and row.owner not in demo
        }
        self.last_entry = models.Saga.objects.get(pk=saga.id).last_entry

    @transaction.atomic
    def set(self, sample: Sample) -> None:
        self.set_rows(self.background | sample.rows)
        models.StoredEntry.objects.filter(saga=self.saga.id, number__gt=self.last_entry).delete()
        models.StoredEntry.objects.filter(
            saga=self.saga.id, ref__in=[e.id for e, _ in sample.recent]
        ).delete()
        sagas.put_entries(self.saga.id, sample.recent)

    @transaction.atomic
    def set_rows(self, rows: dict[str, Row]) -> None:
        tables = (model._default_manager.filter(saga=self.saga.id) for model in families().values())
        held = {
            row[0]: Row(*row) for table in tables for row in table.values_list(*COLUMNS.split(", "))
        }
        SavedStore(self.saga.id).save(
            Change(id, held[id], None) for id in held.keys() - rows.keys()
        )
        sagas.put_rows(self.saga.id, (row for id, row in rows.items() if held.get(id) != row))
        # As a move would, so that the server drops the rows that it remembers.
        models.Saga.objects.filter(pk=self.saga.id).update(last_entry=F("last_entry") + 1)
