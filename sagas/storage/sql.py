"""Plain SQL for the few statements that every move runs, where the ORM costs more than they do."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db import connection


class Write(NamedTuple):
    """A statement to run for each row of parameters. It is made before the write lock is taken."""

    statement: str
    rows: Sequence[Sequence[Any]]


def fetch(sql: str, *params: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())


def run(*writes: Write) -> None:
    with connection.cursor() as cursor:
        for statement, rows in writes:
            # psycopg sets up a pipeline for many rows, which costs more than one row does.
            if len(rows) == 1:
                cursor.execute(statement, rows[0])
            elif rows:
                cursor.executemany(statement, rows)


def slots(values: Sequence[object]) -> str:
    return ", ".join(["%s"] * len(values))
