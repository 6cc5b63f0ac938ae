"""Plain SQL for the few statements that every move runs, where the ORM costs more than they do."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connection


def fetch(sql: str, *params: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())


def run(sql: str, rows: Iterable[Sequence[Any]]) -> None:
    """Run a statement once for each row of parameters."""
    with connection.cursor() as cursor:
        cursor.executemany(sql, list(rows))


def slots(values: Sequence[object]) -> str:
    return ", ".join(["%s"] * len(values))
