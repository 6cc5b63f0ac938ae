"""Random tables: a game's stand-ins, and the versions that a Saga puts over them."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from games.asking import Locked
from games.dice import Roll
from games.documents import Open, Part, Record
from games.odds import totals

if TYPE_CHECKING:
    from games.play import Play

MOST_REROLLS = 20


class TableRow(BaseModel):
    """Subclass this for more columns. Give each a default, for a pasted table that lacks it."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    low: int = 0
    high: int = 0
    text: str


T = TypeVar("T", bound=TableRow)


class OwnRow(Part):
    low: int
    high: int
    text: str
    columns: dict[str, str] = {}


class OwnTable(Record):
    """A table that the GM pasted or edited. With a `key`, the rules use it for that stand-in."""

    family = "table"

    key: Open[Locked[str]] = ""
    name: Open[str]
    die: Open[Locked[str]]
    rows: Open[Locked[list[OwnRow]]]

    @staticmethod
    def id_for(key: str) -> str:
        return f"table-{key}"


@dataclass(frozen=True, eq=False)
class Table(Generic[T]):
    key: str
    name: str
    die: str
    shape: type[T]
    rows: tuple[T, ...]
    # False where the rows are the rule text's own facts.
    stand_in: bool = True

    @classmethod
    def load(cls, path: Path, shape: type[T]) -> "Table[T]":
        """Read a TOML file of `name`, `rows` and perhaps `die` and `stand_in`.

        A row is a string or a table of columns. Rows without `low` take the die's numbers in order.
        """
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        cells = [{"text": row} if isinstance(row, str) else row for row in data.pop("rows")]
        die = data.pop("die", f"d{len(cells)}")
        if "low" not in cells[0]:
            numbers = outcomes(die) if die != f"d{len(cells)}" else range(1, len(cells) + 1)
            cells = [{"low": n, **row} for n, row in zip(numbers, cells, strict=True)]
        rows = tuple(shape.model_validate({"high": row["low"], **row}) for row in cells)
        return cls(key=path.stem, die=die, shape=shape, rows=rows, **data)

    @property
    def columns(self) -> list[str]:
        return [name for name in self.shape.model_fields if name not in TableRow.model_fields]

    def replaced_by(self, own: OwnTable) -> "Table[T]":
        rows = tuple(self.typed(row) for row in own.rows)
        return replace(self, name=own.name, die=own.die, rows=rows, stand_in=False)

    def typed(self, row: OwnRow) -> T:
        cells: Mapping[str, Any] = {n: row.columns[n] for n in self.columns if row.columns.get(n)}
        return self.shape(low=row.low, high=row.high, text=row.text, **cells)

    def at(self, number: int) -> T:
        """The row for a number that cannot be rolled again. In a gap, the nearest row."""
        return min(self.rows, key=lambda row: max(row.low - number, number - row.high, 0))

    def named(self, text: str) -> T | None:
        return next((row for row in self.rows if row.text == text), None)

    def roll(self, play: "Play", *, secret: bool = False) -> tuple[Roll, list[T]]:
        """A roll with no row is rolled again, and overlapping rows all come up."""
        for _ in range(MOST_REROLLS):
            roll = play.roll(self.name, self.die, secret=secret)
            if rows := [row for row in self.rows if row.low <= roll.total <= row.high]:
                return roll, rows
        return roll, [self.at(roll.total)]


@cache
def outcomes(die: str) -> Iterable[int]:
    return tuple(totals(die).outcomes())
