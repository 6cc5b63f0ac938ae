"""The form that shows how a pasted table reads, and lets the GM correct that."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.common import own_tables
from games.engine import OwnTable, Refusal, State, Table, counted, fields_of, table_files, view

MOST_REMARKS = 20
# Past this, a table's rows are left for its own page, which a phone can draw.
MOST_ROWS_SHOWN = 1500
SAMPLE_ROWS = 3


@view
class Grid:
    name: str
    die: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    @classmethod
    def of(cls, name: str, cells: list[list[str]]) -> "Grid":
        return cls(name, cells[0][0], tuple(cells[0]), tuple(map(tuple, cells[1:])))


@view
class Correctable:
    """A value as it was read, and as it stands now that the GM may have typed over it."""

    key: str
    was: str
    now: str


@view
class Previewed:
    grid: Grid
    size: str
    # None for a table that is being replaced, which keeps its name.
    name: Correctable | None
    die: Correctable
    # One for each row that is shown.
    ranges: tuple[Correctable, ...]


@view
class Option:
    label: str
    size: str
    sample: tuple[str, ...]
    is_chosen: bool


@view
class TablePreview:
    options: tuple[Option, ...] = ()
    remarks: tuple[str, ...] = ()
    tables: tuple[Previewed, ...] = ()


@fields_of(own_tables.add_tables, "common/pasted_tables.html")
def new_tables(text: str | None, reading: str | None, corrections: str | None) -> TablePreview:
    return _preview(text, None, reading, corrections)


@fields_of(own_tables.save_table, "common/pasted_tables.html")
def table_over_another(
    play: State, table: str | None, text: str | None, reading: str | None, corrections: str | None
) -> TablePreview:
    over = own_tables.find(play, table or "")
    return _preview(text, over, reading, corrections) if over else TablePreview()


def _preview(
    text: str | None, over: Table[Any] | None, label: str | None, corrections: str | None
) -> TablePreview:
    try:
        found, typed = own_tables.readings(text or "", over), own_tables.by_table(corrections)
    except Refusal:
        return TablePreview()
    read = own_tables.chosen(found, label)
    try:
        corrected = read.corrected(typed)
    except Refusal:
        # The form says why, and the boxes stay so that it can be put right.
        corrected = read
    tables, room = [], MOST_ROWS_SHOWN
    for key, table in zip(read.keys, corrected.tables, strict=True):
        room -= len(table.rows)
        tables.append(_previewed(table, key, typed.get(key, {}), over, has_room=room >= 0))
    remarks = [*corrected.remarks, *_lacking(corrected.tables[0], over)]
    if more := len(remarks[MOST_REMARKS:]):
        remarks[MOST_REMARKS:] = [f"And {more:,} more remarks."]
    options = tuple(_option(one, one is read) for one in found) if found[1:] else ()
    return TablePreview(options, tuple(remarks), tuple(tables))


def _previewed(
    table: OwnTable, key: str, typed: Mapping[str, str], over: Table[Any] | None, *, has_room: bool
) -> Previewed:
    def box(what: str, now: str) -> Correctable:
        return Correctable(f"{key}.{what}", "" if what in typed else now, typed.get(what, now))

    shown = table.rows if has_room else []
    return Previewed(
        grid=Grid.of(over.name if over else table.name, table.cells()[: len(shown) + 1]),
        size=_size([table]),
        name=None if over else box("name", table.name),
        die=box("die", table.die),
        ranges=tuple(box(str(at), row.span) for at, row in enumerate(shown)),
    )


def _option(reading: table_files.TableReading, is_chosen: bool) -> Option:
    rows = reading.tables[0].cells()[1 : SAMPLE_ROWS + 1]
    sample = tuple(f"{span}: {' | '.join(cells)}"[:80] for span, *cells in rows)
    return Option(reading.label, _size(reading.tables), sample, is_chosen)


def _size(tables: Sequence[OwnTable]) -> str:
    if tables[1:]:
        return f"{len(tables)} tables"
    return f"{counted(len(tables[0].rows), 'row')} on a {tables[0].die}"


def _lacking(pasted: OwnTable, over: Table[Any] | None) -> list[str]:
    wanted = over.columns if over else []
    names = [name.replace("_", " ") for name in wanted if name not in pasted.rows[0].columns]
    return [f"No column is headed {', '.join(names)}. Each gets its default."] if names else []
