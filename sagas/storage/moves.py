"""The one way that anything in a Saga changes."""

import threading
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from uuid import uuid4

from django.db import connection, transaction

from games import catalog
from games.common.gms import WHILE_ARCHIVED
from games.engine import FIRST_GM, REACH, Move, Outcome, Refusal, Seat, Tap, encode_all, referee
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


def make(saga: int, seat: Seat, tap: Tap) -> Outcome:
    """Lock the Saga, check the seat, run the rule, save it with an entry, and wake the screens."""
    with turn_to_write(), transaction.atomic():
        locked = sql.fetch(
            "UPDATE sagas_saga SET last_entry = last_entry + 1"
            " WHERE id = %s AND deleted IS NULL RETURNING last_entry, game, archived,"
            " (SELECT ref FROM sagas_storedentry AS entry"
            " WHERE entry.saga_id = sagas_saga.id AND entry.number = sagas_saga.last_entry - 1)",
            saga,
        )
        if not locked:
            raise Forbidden("This Saga has been deleted.")
        [(number, game, archived, last)] = locked
        # A copy, since a screen may still be reading the other.
        store = recent.store_after(saga, last).after()
        if store.entry(tap.entry_id(seat)):
            raise Repeated
        if archived and tap.move not in WHILE_ARCHIVED:
            raise Refusal("This Saga is archived. Its GM can bring it back from the home page.")
        if row := store.row(seat.id):
            seat = seat_from(row.id, row.document) or seat

        outcome = referee.make(catalog.load(game), store, seat, tap, number)
        store.save(outcome.changes)
        chronicle.append(saga, number, outcome)
        search.index(saga, [(number, outcome.entry)])
        _close_old_ways_in(saga, outcome.changes)
        if number > REACH:
            chronicle.drop_trace(saga, number - REACH)
        transaction.on_commit(partial(recent.keep, outcome.entry.id, store.after(outcome.changes)))
        waking.wake(saga)
    return outcome


def make_for_haint(saga: int, move: Move[...], **inputs: object) -> Outcome:
    raw = encode_all(inputs)
    return make(saga, FIRST_GM, Tap(move, raw, key=uuid4().hex, by_haint=True))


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


def turn_to_write() -> AbstractContextManager[object]:
    # Inside a transaction this thread is the writer already, and waiting here could deadlock.
    queues = connection.vendor == "sqlite" and not connection.in_atomic_block
    return _one_writer if queues else nullcontext()
