"""The one way that anything in a Saga changes."""

import threading
from contextlib import AbstractContextManager, nullcontext
from uuid import uuid4

from django.db import connection, transaction

import games
from games import referee
from games.common.seats import FIRST_GM
from games.inputs import encode_all
from games.moves import Move
from games.records import Seat
from games.referee import Tap
from games.refusals import Forbidden, Refusal
from games.store import Outcome
from sagas import chronicle, sql, words
from sagas.live import waking
from sagas.store import SavedStore

# SQLite has one writer, and makes the others sleep and poll. Queueing here wakes them at once.
_one_writer = threading.Lock()


class Repeated(Exception):
    """This tap has been made already."""


def make(saga: int, seat: Seat, tap: Tap) -> Outcome:
    """Lock the Saga, check the seat, run the rule, save it with an entry, and wake the screens."""
    with _turn_to_write(), transaction.atomic():
        locked = sql.fetch(
            "UPDATE sagas_saga SET last_entry = last_entry + 1"
            " WHERE id = %s AND deleted IS NULL RETURNING last_entry, game, archived",
            saga,
        )
        if not locked:
            raise Forbidden("This Saga has been deleted.")
        [(number, game, archived)] = locked
        store = SavedStore(saga)
        if store.entry(tap.entry_id(seat)):
            raise Repeated
        if archived:
            raise Refusal("This Saga is archived. Its GM can bring it back from the home page.")
        if row := store.row(seat.id):
            seat = Seat.model_validate_json(row.document)

        outcome = referee.make(games.load(game), store, seat, tap, number)
        store.save(outcome.changes)
        chronicle.append(saga, number, outcome)
        words.index(saga, [(number, outcome.entry)])
        waking.wake(saga)
    return outcome


def make_for_haint(saga: int, move: Move[...], **inputs: object) -> Outcome:
    raw = encode_all(inputs)
    return make(saga, FIRST_GM, Tap(move, raw, key=uuid4().hex, by_haint=True))


def _turn_to_write() -> AbstractContextManager[object]:
    # Inside a transaction this thread is the writer already, and waiting here could deadlock.
    queues = connection.vendor == "sqlite" and not connection.in_atomic_block
    return _one_writer if queues else nullcontext()
