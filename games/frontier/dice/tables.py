"""Drawing from a table that the Raconteur may have replaced."""

from collections.abc import Collection
from typing import TypeVar

from games.engine import Play, Table, TableRow

T = TypeVar("T", bound=TableRow)


def draw_unused(play: Play, table: Table[T], taken: Collection[str]) -> T:
    """By the table's own ranges. A row that is taken gives way to the next that is not."""
    _, drawn = play.draw(table, secret=True)
    rows = play.table(table).rows
    at = rows.index(drawn)
    return next((row for row in (*rows[at:], *rows[:at]) if row.text not in taken), drawn)
