"""The GM's own tables: pasted over a built-in one, or new."""

import csv
from collections.abc import Sequence
from io import StringIO
from typing import Annotated, Any

from games.common import gathering, table_rolls
from games.common.gathering import Gathered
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
    beside,
    move,
    table_files,
)

MOST_OWN_TABLES = 500
MOST_ALIASES = 20


def own(state: State) -> list[OwnTable]:
    return state.all(OwnTable, shelf="added")


def find(state: State, key: str) -> Table[Any] | None:
    """By a built-in table's key, or by the id of one that the GM added."""
    if key in state.game.tables:
        return state.table(state.game.tables[key])
    added = state.find(OwnTable, key)
    return None if added is None else table_rolls.as_table(added)


def named(state: State, name: str) -> Table[Any] | None:
    return table_rolls.finder(state)(name)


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


def readings(text: str, over: Table[Any] | None = None) -> Sequence[table_files.TableReading]:
    """`over` is the table that the text is to replace."""
    is_the_games = over and (over.own is None or over.own.key)
    columns = over.columns if over and is_the_games else None
    found = table_files.readings(text, columns, over.die if over else "")
    if over and (count := len(found[0].tables)) > 1:
        raise Refusal(f"That holds {count} tables. Keep just the one that goes here.")
    return [one for one in found if not over or len(one.tables) == 1]


def chosen(
    found: Sequence[table_files.TableReading], label: str | None
) -> table_files.TableReading:
    return next((one for one in found if one.label == label), found[0])


def by_table(corrections: str | None) -> dict[str, dict[str, str]]:
    typed: dict[str, dict[str, str]] = {}
    for name, text in gathering.boxes(corrections).items():
        key, _, what = name.partition(".")
        typed.setdefault(key, {})[what] = text
    return typed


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
    reading: str = "",
    corrections: Gathered = "",
) -> None:
    """Change the rows, or paste or upload a whole table over them. Only this Saga uses it."""
    old = get(play, table)
    with beside("text"):
        read = chosen(readings(text, old), reading)
    [pasted] = read.corrected(by_table(corrections)).tables
    with beside("text"):
        old.replaced_by(pasted)
    aliases = old.own.aliases if old.own else []
    pasted = pasted.model_copy(update={"id": table, "name": old.name, "aliases": aliases})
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
    reading: str = "",
    corrections: Gathered = "",
) -> None:
    """Paste a list, or choose a CSV, Markdown, text or Foundry file. Several at once is fine."""
    with beside("text"):
        read = chosen(readings(text), reading)
    tables = [table.model_copy() for table in read.corrected(by_table(corrections)).tables]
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


@move("Rename the table", by=GM)
def rename_table(
    play: Play,
    table: Annotated[OwnTable, Ask(only=lambda table: not table.key)],
    name: Annotated[str, Ask(low=1, initial=lambda table: table.name)],
) -> None:
    """Rows and notes that use the old name still find it."""
    play.keep_between(GM_ONLY)
    play.title = f"{table.name} is now {name}"
    table.aliases = [*dict.fromkeys([*table.aliases, table.name])][-MOST_ALIASES:]
    table.name = name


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
    table_rolls.roll(play, found)
