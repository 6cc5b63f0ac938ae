"""The tables that a game improvises from, and drawing on a table with no repeats."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeVar

from games.engine import Fact, Locked, Play, Table, TableRow, digest

T = TypeVar("T", bound=TableRow)


class Spot(TableRow):
    detail: str = ""


MOST_CARDS = 100
PLAIN = Path(__file__).parent / "tables"
SHAPES: dict[str, type[TableRow]] = {
    "names": TableRow,
    "looks": TableRow,
    "manners": TableRow,
    "wants": TableRow,
    "secrets": TableRow,
    "places": Spot,
    "twists": TableRow,
}


def tables_in(folder: Path, *, but: Collection[str]) -> dict[str, Table[Any]]:
    """Each from the game's folder, or else the plain one."""
    tables = {}
    for key, shape in SHAPES.items():
        if key not in but:
            own = folder / f"{key}.toml"
            tables[key] = Table.read(own if own.exists() else PLAIN / own.name, shape)
    return tables


class Drawn(Fact, kind="Drawn"):
    """A row that has come up. Each has its own record, so that undoing a draw takes no other."""

    table: Locked[str] = ""
    times: Locked[int] = 0

    @property
    def shelf(self) -> str:
        return self.table


def draw(play: Play, table: Table[T], *, unlike: Collection[str] = ()) -> T:
    """Deal from the table as from a deck, and if it can be helped none of `unlike`.

    A row has one card, or as many more as its range is wider than the narrowest.
    """
    every = play.table(table).rows
    rows = {_id_of(table, row): row for row in every if row.text not in unlike}
    rows = rows or {_id_of(table, row): row for row in every}
    times = {one.id: one.times for one in play.all(Drawn, shelf=table.key)}
    widths = {id: row.high - row.low + 1 for id, row in rows.items()}
    narrowest = min(widths.values())
    cards = {id: min(MOST_CARDS, width // narrowest) for id, width in widths.items()}
    deals = 1 + min(times.get(id, 0) // cards[id] for id in rows)
    left = [id for id in rows for _ in range(cards[id] * deals - times.get(id, 0))]
    id = play.pick(table.name, left)
    drawn = play.find(Drawn, id) or play.add(Drawn(id=id, table=table.key, audience=[]))
    drawn.times += 1
    return rows[id]


def _id_of(table: Table[T], row: T) -> str:
    return f"{Drawn.family}-{digest(table.key, row.text)}"
