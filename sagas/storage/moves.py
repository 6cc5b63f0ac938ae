"""The one way that anything in a Saga changes.

The rules run with no lock held. What they come to is saved in one short transaction, if the Saga
still stands where it did. If another move got in first, they run again.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from uuid import uuid4

from django.db import DatabaseError, connection, transaction

from games import catalog
from games.common.gms import WHILE_ARCHIVED
from games.engine import (
    FIRST_GM,
    HAINT,
    Cup,
    Move,
    Outcome,
    Refusal,
    Seat,
    Tap,
    encode_all,
    referee,
)
from games.engine.chronicle.traces import Change
from games.engine.refusals import Forbidden
from sagas.models import Link, Saga
from sagas.models.saga import new_door
from sagas.storage import chronicle, recent, search, sql, waking
from sagas.storage.store import seat_from

# SQLite has one writer, and makes the others sleep and poll. Queueing here wakes them at once.
_one_writer = threading.Lock()


class Repeated(Exception):
    """This tap has been made already."""


class _Overtaken(Exception):
    """The Saga changed while the rules ran."""


class _Standing(NamedTuple):
    game: str
    archived: bool
    last_number: int
    last_entry: str | None


def make(saga: int, seat: Seat, tap: Tap, also: Callable[[], None] = lambda: None) -> Outcome:
    """`also` runs in the move's transaction, so the two are saved together or not at all."""
    given, real = dict(tap.cup.given), tap.cup.real
    holding: AbstractContextManager[object] = nullcontext()
    while True:
        try:
            with holding:
                return _try(saga, seat, tap, also)
        except _Overtaken:
            # Nobody has seen the dice that it rolled.
            tap = replace(tap, cup=Cup(given, real=real, source=tap.cup.source))
            # So that a long move cannot lose for ever to another server's short ones.
            holding = alone(saga) if connection.vendor == "postgresql" else nullcontext()


def make_for_haint(saga: int, move: Move[...], **inputs: object) -> Outcome:
    return make(saga, FIRST_GM, new_tap(move, **inputs))


def new_tap(move: Move[...], **inputs: object) -> Tap:
    """For a move that the server makes for someone, and so never sends twice."""
    return Tap(move, encode_all(inputs), key=uuid4().hex, by_haint=move.by is HAINT)


@contextmanager
def alone(saga: int) -> Iterator[None]:
    """A transaction that holds up this Saga's moves, and on SQLite every other Saga's too."""
    with _turn_to_write(), transaction.atomic():
        Saga.objects.select_for_update().filter(pk=saga).values("pk").first()
        yield


def _try(saga: int, seat: Seat, tap: Tap, also: Callable[[], None]) -> Outcome:
    stood = _standing(saga, tap.entry_id(seat))
    if stood.archived and tap.move not in WHILE_ARCHIVED:
        raise Refusal("This Saga is archived. Its GM can bring it back from the home page.")
    # A copy, since a screen may still be reading the other.
    store, number = recent.store_after(saga, stood.last_entry).after(), stood.last_number + 1
    if row := store.row(seat.id):
        seat = seat_from(row.id, row.document) or seat
    try:
        outcome = referee.make(catalog.load(stood.game), store, seat, tap, number)
    except DatabaseError:
        raise
    except Exception:
        # Half of what it read may be from before another move, and half from after.
        if _standing(saga, tap.entry_id(seat)) != stood:
            raise _Overtaken from None
        raise

    news = chronicle.News(number, outcome.entry, chronicle.stirred_by(outcome))
    writes = [
        *store.saving(outcome.changes),
        *chronicle.appending(saga, news, outcome),
        search.indexing(saga, [(number, outcome.entry)]),
    ]
    left = store.after(outcome.changes)
    with sql.checkpointing_afterwards(writes), _turn_to_write(), transaction.atomic():
        _claim(saga, stood)
        sql.run(*writes)
        _close_old_ways_in(saga, outcome.changes)
        also()
        transaction.on_commit(partial(recent.keep, outcome.entry.id, left))
        waking.wake(saga, news)
    return outcome


def _standing(saga: int, new_entry: str) -> _Standing:
    """In one statement, so that a tap's twin is either found here or overtakes it."""
    ref_where = "SELECT ref FROM sagas_storedentry WHERE saga_id = sagas_saga.id AND"
    found = sql.fetch(
        f"SELECT ({ref_where} ref = %s), game, archived, last_entry,"
        f" ({ref_where} number = last_entry) FROM sagas_saga WHERE id = %s AND deleted IS NULL",
        new_entry,
        saga,
    )
    if not found:
        raise Forbidden("This Saga has been deleted.")
    [(twin, *standing)] = found
    if twin:
        raise Repeated
    return _Standing(*standing)


def _claim(saga: int, stood: _Standing) -> None:
    if not sql.fetch(
        "UPDATE sagas_saga SET last_entry = last_entry + 1"
        " WHERE id = %s AND last_entry = %s AND archived = %s AND deleted IS NULL RETURNING id",
        *(saga, stood.last_number, stood.archived),
    ):
        raise _Overtaken


def _close_old_ways_in(saga: int, changes: list[Change]) -> None:
    """Whoever is shut out of a seat must not get back in by a link that they still have."""
    for id, before, after in changes:
        if not (before and after and before.kind == Seat.kind):
            continue
        was, now = seat_from(id, before.document), seat_from(id, after.document)
        if not (was and now):
            continue
        if was.role != now.role or not all(now.admits(one.digest) for one in was.devices):
            Link.objects.filter(saga=saga, seat=id).delete()
        if (was.role, now.role) == ("player", "removed"):
            Saga.objects.filter(pk=saga).update(door=new_door())


def _turn_to_write() -> AbstractContextManager[object]:
    # Inside a transaction this thread is the writer already, and waiting here could deadlock.
    queues = connection.vendor == "sqlite" and not connection.in_atomic_block
    return _one_writer if queues else nullcontext()
