"""The GM's own tables: pasted over a built-in one, or new."""

import csv
import re
from io import StringIO
from typing import Annotated, Any

from games.engine import (
    GM,
    GM_ONLY,
    Ask,
    Hidden,
    OwnTable,
    Play,
    Refusal,
    State,
    Table,
    TableRow,
    beside,
    move,
    parse_dice,
    table_files,
)

MOST_OWN_TABLES = 500
INLINE_ROLL = re.compile(r"\[\[(?:/r(?:oll)? )?([^\[\]]{1,40})\]\]")
MOST_INLINE_ROLLS = 10


def own(state: State) -> list[OwnTable]:
    return state.all(OwnTable, shelf="added")


def find(state: State, key: str) -> Table[Any] | None:
    """By a built-in table's key, or by the id of one that the GM added."""
    if key in state.game.tables:
        return state.table(state.game.tables[key])
    added = state.find(OwnTable, key)
    return None if added is None else Table(key, "", "", TableRow, ()).replaced_by(added)


def get(state: State, key: str) -> Table[Any]:
    table = find(state, key)
    if table is None:
        raise Refusal("That table is no longer here.")
    return table


def as_text(table: Table[Any]) -> str:
    """The table as the editor shows it, which reads back as the same table."""
    text = StringIO()
    csv.writer(text, delimiter="|", lineterminator="\n").writerows(table.cells())
    return text.getvalue()


def read_over(table: Table[Any], text: str) -> table_files.Reading:
    """One table, checked against the columns that the rules want."""
    reading = table_files.read(text, table.columns, table.die)
    if len(reading.tables) > 1:
        raise Refusal(f"That holds {len(reading.tables)} tables. Keep just the one that goes here.")
    [pasted] = reading.tables
    table.replaced_by(pasted)
    given = {name for row in pasted.rows for name in row.columns}
    if lacking := [name.replace("_", " ") for name in table.columns if name not in given]:
        reading.remarks.append(f"No column is headed {', '.join(lacking)}. Each gets its default.")
    return reading


def preview(state: State, text: str, key: str = "") -> table_files.Reading | None:
    try:
        return read_over(get(state, key), text) if key else table_files.read(text)
    except Refusal:
        return None


def _keys(play: State) -> dict[str, str]:
    built_in = {key: table.name for key, table in play.game.tables.items()}
    return built_in | {table.id: table.name for table in own(play)}


def is_replaced(play: State, table: str) -> bool:
    return bool(play.find(OwnTable, OwnTable.id_for(table) if table in play.game.tables else table))


Key = Annotated[str, Ask(options=_keys)]
Pasted = Annotated[str, Ask("Rows", file=True)]


@move("Save the table", by=GM)
def save_table(
    play: Play,
    table: Key,
    text: Annotated[Pasted, Ask(initial=lambda play, table: as_text(get(play, table)))],
) -> None:
    """Change the rows, or paste or upload a whole table over them. Only this Saga uses it."""
    old = get(play, table)
    with beside("text"):
        [pasted] = read_over(old, text).tables
    pasted.name, pasted.id = old.name, table
    if table in play.game.tables:
        pasted.key, pasted.id = table, OwnTable.id_for(table)
    else:
        pasted.audience = []
    play.add(pasted)
    play.keep_between(GM_ONLY)
    play.title = f"{old.name}: {len(pasted.rows)} rows on a {pasted.die}"


@move("Add the table", by=GM)
def add_tables(
    play: Play,
    text: Pasted,
    name: Annotated[str, Ask(help="For a table that has no title of its own.")] = "",
) -> None:
    """Paste a list, or choose a CSV, Markdown, text or Foundry file. Several at once is fine."""
    with beside("text"):
        tables = table_files.read(text).tables
    if len(own(play)) + len(tables) > MOST_OWN_TABLES:
        raise Refusal(f"A Saga holds {MOST_OWN_TABLES} tables of its own at most.")
    play.keep_between(GM_ONLY)
    play.title = "New tables" if tables[1:] else "A new table"
    for table in tables:
        table.audience = []
        table.name = (
            name if name and (table.name == table_files.UNTITLED or not tables[1:]) else table.name
        )
        play.say(f"{play.add(table).name}: {len(table.rows)} rows on a {table.die}")
    play.turn_to("tables", tables[0])


@move("Drop my version", by=GM, when=is_replaced)
def drop_table(play: Play, table: Key) -> None:
    built_in = table in play.game.tables
    dropped = play.get(OwnTable, OwnTable.id_for(table) if built_in else table)
    play.remove(dropped)
    play.keep_between(GM_ONLY)
    play.title = f"{dropped.name} is {'as Haint had it' if built_in else 'deleted'}"


@move("Roll on a table", by=GM)
def roll_on_table(play: Play, table: Key, secret: Hidden = False) -> None:
    found = get(play, table)
    play.keep_between(GM_ONLY if secret else None)
    play.title = found.name
    roll, rows = found.rolled(lambda: play.roll(found.name, found.die))
    for row in rows:
        text = INLINE_ROLL.sub(lambda inline: _rolled(play, inline[1]), row.text, MOST_INLINE_ROLLS)
        play.say(roll, text)


def _rolled(play: Play, notation: str) -> str:
    try:
        parse_dice(notation)
    except Refusal:
        return notation
    return str(play.roll(notation, notation).total)
