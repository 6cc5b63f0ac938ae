"""The forms that show a pasted table as it reads."""

from games.common import own_tables
from games.engine import State, fields_of, view

MOST_REMARKS = 20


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
class Preview:
    remarks: tuple[str, ...] = ()
    tables: tuple[Grid, ...] = ()


@fields_of(own_tables.add_tables, "common/pasted_tables.html")
def new_tables(play: State, text: str | None) -> Preview:
    return _preview(play, text, "")


@fields_of(own_tables.save_table, "common/pasted_tables.html")
def table_over_another(play: State, table: str | None, text: str | None) -> Preview:
    return _preview(play, text, table) if table else Preview()


def _preview(play: State, text: str | None, key: str) -> Preview:
    reading = own_tables.preview(play, text, key) if text else None
    if reading is None:
        return Preview()
    grids = tuple(Grid.of(table.name, table.cells()) for table in reading.tables)
    return Preview(tuple(reading.remarks[:MOST_REMARKS]), grids)
