"""Random tables: a game's stand-ins, and the versions that a Saga puts over them."""

import json
import tomllib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from games.engine.caching import MB, cached
from games.engine.dice.notation import Roll, parse_dice
from games.engine.dice.odds import totals
from games.engine.records.asking import Ask, Locked
from games.engine.records.documents import Open, Part, Record
from games.engine.refusals import Refusal

MOST_REROLLS = 20
MOST_TABLE_DICE = 10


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

    @property
    def span(self) -> str:
        to = " to " if self.low < 0 else "–"
        return str(self.low) if self.low == self.high else f"{self.low}{to}{self.high}"


class OwnTable(Record, kind="OwnTable"):
    """A table that the GM pasted or edited. With a `key`, the rules use it for that stand-in."""

    family = "table"

    key: Open[Locked[str]] = ""
    name: Open[str]
    die: Open[Locked[str]]
    rows: Open[Locked[list[OwnRow]]]
    # The headings of its columns, if each is rolled separately.
    apart: Open[Locked[list[str]]] = []
    # Earlier names and Obsidian's block id, which other tables and notes may still use.
    aliases: Open[Locked[list[str]]] = []

    @property
    def shelf(self) -> str:
        return "replacing" if self.key else "added"

    def cells(self) -> list[list[str]]:
        """Its headings, then each row."""
        if self.apart:
            rows = ([row.span, *map(row.columns.__getitem__, self.apart)] for row in self.rows)
            return [[f"{self.die} each", *self.apart], *rows]
        columns = list(self.rows[0].columns)
        return [
            [self.die, "Text", *(name.replace("_", " ").capitalize() for name in columns)],
            *([r.span, r.text, *(r.columns.get(name, "") for name in columns)] for r in self.rows),
        ]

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
    # What the GM pasted, if this is theirs.
    own: OwnTable | None = None

    @classmethod
    def load(cls, module_file: str, key: str, shape: type[T]) -> "Table[T]":
        """Read `tables/<key>.toml`, from the nearest folder above the module that has one."""
        for folder in Path(module_file).parents:
            if (path := folder / "tables" / f"{key}.toml").exists():
                return cls.read(path, shape)
        raise FileNotFoundError(f"No folder above {module_file} has tables/{key}.toml.")

    @classmethod
    def read(cls, path: Path, shape: type[T]) -> "Table[T]":
        """A TOML file of `name`, `rows` and perhaps `die` and `stand_in`.

        A row is a string or a table of columns. Rows without `low` take the die's numbers in order.
        """
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        cells = [{"text": row} if isinstance(row, str) else row for row in data.pop("rows")]
        numbers = outcomes(data["die"]) if "die" in data else range(1, len(cells) + 1)
        die = data.pop("die", die_for(len(cells)))
        if "low" not in cells[0]:
            cells = [{"low": n, **row} for n, row in zip(numbers, cells, strict=True)]
        rows = tuple(shape.model_validate({"high": row["low"], **row}) for row in cells)
        return cls(key=path.stem, die=die, shape=shape, rows=rows, **data)

    @property
    def columns(self) -> list[str]:
        return [name for name in self.shape.model_fields if name not in TableRow.model_fields]

    @property
    def texts(self) -> list[str]:
        return [row.text for row in self.rows]

    def replaced_by(self, own: OwnTable) -> "Table[T]":
        rows = tuple(self.typed(row) for row in own.rows)
        return replace(self, name=own.name, die=own.die, rows=rows, stand_in=False, own=own)

    def apart(self) -> dict[str, "Table[TableRow]"]:
        """Each column that is rolled separately, as a table of its own."""
        own, columns = self.own, {}
        if own is None:
            return {}
        for heading in own.apart:
            filled = (row for row in own.rows if row.columns[heading])
            rows = (TableRow(low=r.low, high=r.high, text=r.columns[heading]) for r in filled)
            columns[heading] = Table(self.key, heading, self.die, TableRow, tuple(rows))
        return columns

    def typed(self, row: OwnRow) -> T:
        cells = {n: self._cell(row, n) for n in self.columns if row.columns.get(n)}
        return self.shape(low=row.low, high=row.high, text=row.text, **cells)

    def untyped(self, row: T) -> OwnRow:
        cells = row.model_dump(mode="json", include=set(self.columns))
        columns = {name: _spell(cell) for name, cell in cells.items()}
        return OwnRow(low=row.low, high=row.high, text=row.text, columns=columns)

    def cells(self) -> list[list[str]]:
        if self.own and self.own.apart:
            return self.own.cells()
        return OwnTable(name=self.name, die=self.die, rows=[*map(self.untyped, self.rows)]).cells()

    def _cell(self, row: OwnRow, column: str) -> Any:
        text, reader = row.columns[column], _reader(self.shape, column)
        for spelling in text, text.lower(), text.capitalize(), text.title():
            for read in reader.validate_python, reader.validate_json:
                with suppress(ValidationError):
                    return read(spelling)
        example = self.untyped(self.rows[0]).columns[column]
        hint = f" The first row had “{example}”." if example else ""
        raise Refusal(f"Row {row.low}: “{text[:40]}” will not do in the column {column}.{hint}")

    def at(self, number: int) -> T:
        """The row for a number that cannot be rolled again. In a gap, the nearest row."""
        return min(self.rows, key=lambda row: max(row.low - number, number - row.high, 0))

    def named(self, text: str) -> T | None:
        return next((row for row in self.rows if row.text == text), None)

    def row(self, text: str) -> T:
        """A name that a pasted table lacks gets a row of defaults."""
        return self.named(text) or self.shape(text=text)

    def rolled(self, throw: Callable[[], Roll]) -> tuple[Roll, list[T]]:
        """A roll with no row is rolled again, and overlapping rows all come up."""
        for _ in range(MOST_REROLLS):
            roll = throw()
            if rows := [row for row in self.rows if row.low <= roll.total <= row.high]:
                return roll, rows
        return roll, [self.at(roll.total)]


def one_of(table: Table[Any], label: str = "") -> Ask:
    """For an input that is the text of a row, in the Saga's version of the table."""
    return Ask(label, options=lambda play: {text: text for text in play.table(table).texts})


def listed_in(cell: str) -> list[str]:
    """What a cell lists, between semicolons."""
    return [name.strip() for name in cell.split(";") if name.strip()]


@cache
def _reader(shape: type[TableRow], column: str) -> TypeAdapter[Any]:
    field = shape.model_fields[column]
    annotation: Any = Annotated[(field.annotation, None, *field.metadata)]
    return TypeAdapter(annotation)


def _spell(cell: Any) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return "" if cell is None else cell if isinstance(cell, str) else json.dumps(cell)


def die_for(rows: int) -> str:
    """A d66 or a d666 is read as digits, so that many rows take the next die up."""
    return {66: "d100", 666: "d1000"}.get(rows, f"d{rows}")


@cached(MB, lambda found, _: 40 * len(found))
def outcomes(die: str) -> Sequence[int]:
    """Every total that can come up, in order."""
    if len(parse_dice(die).sides) > MOST_TABLE_DICE:
        raise Refusal(f"A table is rolled with {MOST_TABLE_DICE} dice at most, not {die}.")
    return tuple(totals(die).outcomes())
