"""Choosing and drawing from a table that the Raconteur may have replaced."""

from collections.abc import Callable, Collection
from typing import TypeVar

from games.engine import Play, State, Table, TableRow

T = TypeVar("T", bound=TableRow)


def choices_in(table: Table[T]) -> Callable[[State], dict[str, str]]:
    return lambda play: {row.text: row.text for row in play.table(table).rows}


def chosen(play: State, table: Table[T], text: str) -> T:
    return next(row for row in play.table(table).rows if row.text == text)


def draw_unused(play: Play, table: Table[T], taken: Collection[str]) -> T:
    """By the table's own ranges. A row that is taken gives way to the next that is not."""
    _, drawn = play.draw(table, secret=True)
    rows = play.table(table).rows
    at = rows.index(drawn)
    return next((row for row in (*rows[at:], *rows[:at]) if row.text not in taken), drawn)
