"""Reading the GM's list of abilities, from a spreadsheet or as a book prints them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile

from games.engine import LONGEST_LINE, Refusal, table_files
from games.old_gods.characters.abilities import Listed
from games.old_gods.importing.book_text import LONGEST_EFFECT, Cells, entries_in, plain
from games.old_gods.model.belongings import Stat

MOST_ABILITIES = 900
HOW = "Write each as “Name (2 Might points): what it does”, or paste columns under a header."
COLUMNS = {
    **{
        name: name
        for name in ("name", "pool", "cost", "effect", "tier", "source", "eases", "damage")
    },
    "ability": "name",
    "ability name": "name",
    "stat": "pool",
    "points": "cost",
    "description": "effect",
    "text": "effect",
    "type": "source",
    "focus": "source",
}
COST = re.compile(
    r"([0-9]{1,2})(?:[.,]0+)?\+? ?(might|speed|intellect)?(?: ?(?:points?|pts?))?", re.IGNORECASE
)
NOTHING = {"", "-", "–", "—", "none", "n/a"}


@dataclass
class Reading:
    rows: list[Listed] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def read(text: str, sources: Sequence[str]) -> Reading:
    """`sources` are the types, foci and descriptors that a heading or a column may name."""
    reading, known = Reading(), {plain(source): source for source in sources}
    text = text.lstrip("\ufeff")
    if text.lstrip().startswith(("{", "[", "<")):
        raise Refusal(f"That is JSON or HTML, not a list of abilities. {HOW}")
    table = list(
        dropwhile(lambda row: not _is_header(row), table_files.cells.split(text, list(COLUMNS)))
    )
    remarks = reading.remarks
    entries = _columns(table, remarks) if table else entries_in(text, known, remarks)
    seen = set()
    for cells in entries:
        named = cells.get("source", "")
        for source in [named] if plain(named) in known else re.split("[,;/]", named):
            row = _row(cells | {"source": known.get(plain(source), source.strip())})
            if row.source and plain(row.source) not in known:
                remarks.append(f"Only a “{row.source}” will be offered {row.text}.")
            if row.pool and not row.cost:
                remarks.append(f"{row.text} has a Pool but no cost.")
            if (key := (row.text.casefold(), row.source)) in seen:
                remarks.append(f"A second {row.text} is left out.")
            else:
                seen.add(key)
                reading.rows.append(row)
            if len(reading.rows) > MOST_ABILITIES:
                raise Refusal(f"A list holds {MOST_ABILITIES} abilities at most.")
    if not reading.rows:
        raise Refusal(f"No abilities were found. {HOW}")
    return reading


def _is_header(row: Sequence[str]) -> bool:
    names = {COLUMNS.get(plain(cell)) for cell in row} - {None}
    return "name" in names and len(names) > 1


def _columns(table: Sequence[list[str]], remarks: list[str]) -> Iterator[Cells]:
    header = [plain(cell) for cell in table[0]]
    if unused := [name[:40] for name in header if name and name not in COLUMNS]:
        remarks.append(f"Columns left out: {', '.join(unused)}.")
    for row in table:
        if not "".join(row).strip(" -:") or _is_header(row):
            continue
        if any("\n" in cell and cell.count('"') % 2 for cell in row):
            raise Refusal(f"“{row[0][:40]}” has a stray quote, which runs into the next row.")
        if any(row[len(header) :]):
            raise Refusal(
                f"“{row[0][:40]}” has more cells than the header. Put its effect in quotes."
            )
        if row[1:]:
            cells = zip(header, row, strict=False)
            yield {COLUMNS[name]: cell for name, cell in cells if cell and name in COLUMNS}
        else:
            remarks.append(f"“{row[0][:40]}” is left out.")


def _row(cells: Cells) -> Listed:
    name, effect = " ".join(cells.get("name", "").strip("*").split()), cells.get("effect", "")
    if not name or len(name) > LONGEST_LINE or len(cells["source"]) > LONGEST_LINE:
        raise Refusal(f"“{effect[:40]}” needs a name, of {LONGEST_LINE} characters at most.")
    if len(effect) > LONGEST_EFFECT:
        raise Refusal(f"Keep the effect of {name} to {LONGEST_EFFECT:,} characters.")
    said = " ".join(cells.get("cost", "").split())
    cost = COST.match(said)
    if said.casefold() not in NOTHING | {"enabler"} and not (cost and cost.end() == len(said)):
        if not (cost and cost[2] and said[cost.end()] == " "):
            raise Refusal(f"{name}: “{said[:40]}” is not a cost such as 2 or 2+ Might points.")
        effect = f"({said}) {effect}"
    pool = plain(cells.get("pool") or (cost and cost[2]) or "")
    stats = [stat for stat in Stat if pool[2:] and stat.casefold().startswith(pool)]
    if not stats and pool not in NOTHING | {"any"}:
        raise Refusal(f"{name}: “{pool[:40]}” is not Might, Speed or Intellect.")
    return Listed(
        text=name,
        pool=stats[0] if stats else None,
        cost=int(cost[1]) if cost else 0,
        effect=effect,
        source=cells["source"],
        tier=_whole(name, cells, "tier", range(1, 7)),
        eases=_whole(name, cells, "eases", range(11)),
        damage=_whole(name, cells, "damage", range(100)),
    )


def _whole(name: str, cells: Cells, column: str, allowed: range) -> int:
    text = re.sub(r"[.,]0+$", "", cells.get(column, str(allowed[0])))
    if text not in map(str, allowed):
        raise Refusal(f"{name}: {column} is “{text[:40]}”. Use {allowed[0]} to {allowed[-1]}.")
    return int(text)
