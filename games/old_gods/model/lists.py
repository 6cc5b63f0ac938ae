"""Loading the game's tables, and choosing a row of one by name."""

from pathlib import Path
from typing import TypeVar

from games.engine import Ask, State, Table, TableRow

T = TypeVar("T", bound=TableRow)


def load(stem: str, shape: type[T]) -> Table[T]:
    return Table.load(Path(__file__).parents[1] / f"tables/{stem}.toml", shape)


def names_in(saga: State, table: Table[T]) -> list[str]:
    return [row.text for row in saga.table(table).rows]


def one_of(table: Table[T]) -> Ask:
    return Ask(options=lambda play: names_in(play, table))


def split(cell: str) -> list[str]:
    """A cell that lists things, between semicolons."""
    return [name.strip() for name in cell.split(";") if name.strip()]


def row_of(saga: State, table: Table[T], name: str) -> T:
    """A name that the Saga's table lacks gets a row of defaults."""
    return saga.table(table).named(name) or table.shape(text=name)
