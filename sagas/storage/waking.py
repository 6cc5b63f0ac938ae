"""Telling the servers that a Saga has news. It is only a hint: the screens read the database."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Sequence
from uuid import uuid4

from django.db import connection, transaction

from sagas.storage import sql

CHANNEL = "haint"
THIS_SERVER = uuid4().hex
log = logging.getLogger(__name__)

# Each is called with a Saga's id, or with None when any might have been missed, and with
# the seats that another server says are connected to it.
Listener = Callable[[int | None, Sequence[str]], None]
_listeners: list[Listener] = []


def wake(saga: int) -> None:
    """Takes effect when the transaction commits."""
    _notify(saga)
    transaction.on_commit(lambda: _tell(saga))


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


def _tell(saga: int | None, seats: Sequence[str] = ()) -> None:
    for listener in _listeners:
        listener(saga, seats)


def _hear_other_servers() -> None:
    import psycopg  # Not at the top, since it would add 15 MB to every SQLite install.

    while True:
        try:
            params = connection.get_connection_params()
            with psycopg.connect(**params, autocommit=True) as listening:
                listening.execute(f"LISTEN {CHANNEL}")
                _tell(None)
                for notice in listening.notifies():
                    server, saga, *seats = notice.payload.split()
                    if server != THIS_SERVER:
                        _tell(int(saga), seats)
        except psycopg.OperationalError as error:
            log.warning("Waiting for the database: %s", error)
            time.sleep(1)
