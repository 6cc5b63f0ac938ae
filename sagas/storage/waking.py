"""Telling the servers that a Saga has news."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple
from uuid import uuid4

from django.db import connection, transaction

from sagas.storage import sql
from sagas.storage.chronicle import News

CHANNEL = "haint"
THIS_SERVER = uuid4().hex
log = logging.getLogger(__name__)


class Hint(NamedTuple):
    # None when any Saga's news might have been missed.
    saga: int | None
    # Those that another server says are connected to it.
    seats: Sequence[str] = ()
    # The entry itself, when this server saved it.
    news: News | None = None


Listener = Callable[[Hint], None]
_listeners: list[Listener] = []


def wake(saga: int, news: News | None = None) -> None:
    """Takes effect when the transaction commits."""
    _notify(saga)
    transaction.on_commit(lambda: _tell(Hint(saga, news=news)))


def report_connected(saga: int, seats: Collection[str]) -> None:
    if seats:
        _notify(saga, *seats)


def listen(listener: Listener) -> None:
    _listeners.append(listener)
    if connection.vendor == "postgresql":
        threading.Thread(target=_hear_other_servers, name="listen", daemon=True).start()


def _notify(saga: int, *seats: str) -> None:
    if connection.vendor == "postgresql":
        sql.fetch("SELECT pg_notify(%s, %s)", CHANNEL, " ".join([THIS_SERVER, str(saga), *seats]))


def _tell(hint: Hint) -> None:
    for listener in _listeners:
        listener(hint)


def _hear_other_servers() -> None:
    import psycopg  # Not at the top, since it would add 15 MB to every SQLite install.

    while True:
        try:
            params = connection.get_connection_params()
            with psycopg.connect(**params, autocommit=True) as listening:
                listening.execute(f"LISTEN {CHANNEL}")
                _tell(Hint(None))
                for notice in listening.notifies():
                    server, saga, *seats = notice.payload.split()
                    if server != THIS_SERVER:
                        _tell(Hint(int(saga), seats))
        except psycopg.OperationalError as error:
            log.warning("Waiting for the database: %s", error)
            time.sleep(1)
