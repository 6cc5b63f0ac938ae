"""Plain SQL for the few statements that every move runs, where the ORM costs more than they do."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from django.db import DatabaseError, connection

FEW_ROWS = 20
MANY_ROWS = 1000


class Write(NamedTuple):
    """A statement to run for each row of parameters. It is made before the write lock is taken."""

    statement: str
    rows: Sequence[Sequence[Any]]


def fetch(sql: str, *params: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())


def run(*writes: Write) -> None:
    count = sum(len(rows) for _, rows in writes)
    with connection.cursor() as cursor:
        if 0 < count <= FEW_ROWS and connection.vendor == "postgresql":
            # In one message, since the trip to the server costs more than a statement does.
            statements = [statement for statement, rows in writes for _ in rows]
            params = [param for _, rows in writes for row in rows for param in row]
            cursor.execute("; ".join(statements), params)
            return
        for statement, rows in writes:
            if rows:
                cursor.executemany(statement, rows)


@contextmanager
def checkpointing_afterwards(writes: Sequence[Write]) -> Iterator[None]:
    """SQLite copies its log to the database within a commit. A large one does so after its turn."""
    is_large = sum(len(rows) for _, rows in writes) > MANY_ROWS
    if not is_large or connection.vendor != "sqlite" or connection.in_atomic_block:
        yield
        return
    [(pages,)] = fetch("PRAGMA wal_autocheckpoint")
    fetch("PRAGMA wal_autocheckpoint = 0")
    try:
        yield
    finally:
        fetch(f"PRAGMA wal_autocheckpoint = {pages}")
    # As with SQLite's own, a failure loses nothing: the move is saved in the log.
    with suppress(DatabaseError):
        fetch("PRAGMA wal_checkpoint(PASSIVE)")


def slots(values: Sequence[object]) -> str:
    return ", ".join(["%s"] * len(values))
