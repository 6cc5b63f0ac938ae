"""Telling the servers that a Saga has news. It is only a hint: the screens read the database."""

import logging
import threading
import time
from collections.abc import Callable
from uuid import uuid4

from django.db import connection, transaction

from sagas.storage import sql

CHANNEL = "haint"
THIS_SERVER = uuid4().hex
log = logging.getLogger(__name__)

# Each is called with a Saga's id, or with None when any might have been missed.
Listener = Callable[[int | None], None]
_listeners: list[Listener] = []


def wake(saga: int) -> None:
    """Takes effect when the transaction commits."""
    if connection.vendor == "postgresql":
        sql.fetch("SELECT pg_notify(%s, %s)", CHANNEL, f"{THIS_SERVER} {saga}")
    transaction.on_commit(lambda: _tell(saga))


def listen(listener: Listener) -> None:
    _listeners.append(listener)
    if connection.vendor == "postgresql":
        threading.Thread(target=_hear_other_servers, name="listen", daemon=True).start()


def _tell(saga: int | None) -> None:
    for listener in _listeners:
        listener(saga)


def _hear_other_servers() -> None:
    import psycopg  # Not at the top, since it would add 15 MB to every SQLite install.

    while True:
        try:
            params = connection.get_connection_params()
            with psycopg.connect(**params, autocommit=True) as listening:
                listening.execute(f"LISTEN {CHANNEL}")
                _tell(None)
                for notice in listening.notifies():
                    server, saga = notice.payload.split()
                    if server != THIS_SERVER:
                        _tell(int(saga))
        except psycopg.OperationalError as error:
            log.warning("Waiting for the database: %s", error)
            time.sleep(1)
