"""Reading the GM's list of abilities, from a spreadsheet or as a book prints them."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from games.inputs import LONGEST_LINE
from games.old_gods.abilities import Listed
from games.old_gods.belongings import Stat
from games.refusals import Refusal

LONGEST_EFFECT = 3000
MOST_ABILITIES = 900
TITLE_LINES = 10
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
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
TIER = re.compile(rf"tier ?([1-6])\b|({'|'.join(ORDINALS)})[ -]tier")
ENTRY = re.compile(
    r"(?P<name>[^():]{1,60}?) ?(?:\((?P<cost>[^()]{1,60})\) ?(?:[:.–—-]|$)|:)(?P<effect>.*)"
)
COST = re.compile(
    r"([0-9]{1,2})(?:[.,]0+)?\+? ?(might|speed|intellect)?(?: ?(?:points?|pts?))?", re.IGNORECASE
)
NOTHING = {"", "-", "–", "—", "none", "n/a"}

Cells = dict[str, str]


@dataclass
class Reading:
    rows: list[Listed] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def read(text: str, sources: Sequence[str]) -> Reading:
    """`sources` are the types, foci and descriptors that a heading or a column may name."""
    reading, known = Reading(), {_plain(source): source for source in sources}
    lines = text.lstrip("\ufeff").split("\n")
    if lines[0].lstrip().startswith(("{", "[", "<")):
        raise Refusal(f"That is JSON or HTML, not a list of abilities. {HOW}")
    header = _find_header(lines)
    entries = _columns(lines, *header, reading) if header else _prose(lines, known, reading)
    seen = set()
    for line, cells in entries:
        named = cells.get("source", "")
        for source in [named] if _plain(named) in known else re.split("[,;/]", named):
            row = _row(line, cells | {"source": known.get(_plain(source), source.strip())})
            if row.source and _plain(row.source) not in known:
                reading.remarks.append(f"Only a “{row.source}” will be offered {row.text}.")
            if row.pool and not row.cost:
                reading.remarks.append(f"Line {line} gives {row.text} a Pool but no cost.")
            if (key := (row.text.casefold(), row.source)) in seen:
                reading.remarks.append(f"Line {line} repeats {row.text}, and is left out.")
            else:
                seen.add(key)
                reading.rows.append(row)
            if len(reading.rows) > MOST_ABILITIES:
                raise Refusal(f"A list holds {MOST_ABILITIES} abilities at most.")
    if not reading.rows:
        raise Refusal(f"No abilities were found. {HOW}")
    return reading


def _plain(text: str) -> str:
    return " ".join(text.replace("’", "'").strip('#*_:" \t').casefold().split())


def _find_header(lines: Sequence[str]) -> tuple[int, str] | None:
    for at, line in enumerate(lines[:TITLE_LINES]):
        for delimiter in "\t|;,":
            names = {COLUMNS.get(_plain(cell)) for cell in line.split(delimiter)} - {None}
            if "name" in names and len(names) > 1:
                return at, delimiter
    return None


def _columns(
    lines: Sequence[str], at: int, delimiter: str, reading: Reading
) -> Iterator[tuple[int, Cells]]:
    text = io.StringIO("\n".join(lines[at:]))
    rows = csv.reader(
        text,
        delimiter=delimiter,
        quotechar=None if delimiter == "|" else '"',
        skipinitialspace=True,
        strict=True,
    )
    try:
        header = [_plain(cell) for cell in next(rows)]
        if unused := [name[:40] for name in header if name and name not in COLUMNS]:
            reading.remarks.append(f"Columns left out: {', '.join(unused)}.")
        for row in rows:
            line = at + rows.line_num
            if not "".join(row).strip(" -:\xa0") or [_plain(cell) for cell in row] == header:
                continue
            if "".join(row[len(header) :]).strip():
                raise Refusal(
                    f"Line {line} has more cells than the header. Put its effect in quotes."
                )
            if len(row) < 2:
                reading.remarks.append(f"Line {line} is left out: “{row[0][:40]}”.")
                continue
            named = [
                (COLUMNS[n], c.strip()) for n, c in zip(header, row, strict=False) if n in COLUMNS
            ]
            yield line, {name: cell for name, cell in named if cell}
    except csv.Error as error:
        raise Refusal(
            f"Line {at + rows.line_num} has a stray quote or a huge cell: {error}."
        ) from None


def _prose(
    lines: Sequence[str], known: dict[str, str], reading: Reading
) -> Iterator[tuple[int, Cells]]:
    heading: Cells = {}
    entries: list[tuple[int, Cells]] = []
    wrapping: Cells | None = None
    for number, raw in enumerate(lines, 1):
        line = re.sub(r"^(?:[-*•]|[0-9]+[.)]) ", "", " ".join(raw.replace("**", "").split()))
        entry = ENTRY.fullmatch(line)
        if found := _heading(line, known):
            heading, wrapping = (found if "source" in found else heading | found), None
        elif entry and _opens_an_ability(entry):
            wrapping = heading | {
                key: (text or "").strip() for key, text in entry.groupdict().items()
            }
            entries.append((number, wrapping))
        elif line and wrapping is not None and not line.startswith("#"):
            wrapping["effect"] = f"{wrapping['effect']} {line}".strip()[: LONGEST_EFFECT + 1]
        elif line:
            wrapping = None
            reading.remarks.append(f"Line {number} is left out: “{line[:40]}”.")
    yield from entries


def _heading(line: str, known: dict[str, str]) -> Cells:
    """Such as "Sage", "Tier 2" or "Second-Tier Sage Abilities"."""
    tier = TIER.search(_plain(line))
    rest = _plain(TIER.sub("", _plain(line)).removesuffix("abilities").strip(" ,:–—-"))
    if rest and rest not in known:
        return {}
    found = {"tier": tier[1] or str(ORDINALS.index(tier[2]) + 1)} if tier else {}
    return found | ({"source": known[rest]} if rest else {})


def _opens_an_ability(entry: re.Match[str]) -> bool:
    """A wrapped line may hold a colon too, but seldom after a few capitalized words."""
    words = entry["name"].split()
    if not words or not words[0][0].isupper() or "." in entry["name"]:
        return False
    priced = entry["cost"] and entry["cost"][0].isdigit()
    return bool(priced) or len(words) <= 3 or all(w[0].isupper() or len(w) <= 4 for w in words)


def _row(line: int, cells: Cells) -> Listed:
    name, effect = " ".join(cells.get("name", "").strip("*").split()), cells.get("effect", "")
    if not name or len(name) > LONGEST_LINE or len(cells["source"]) > LONGEST_LINE:
        raise Refusal(f"Line {line} needs a name, of {LONGEST_LINE} characters at most.")
    if len(effect) > LONGEST_EFFECT:
        raise Refusal(f"Line {line}: keep the effect of {name} to {LONGEST_EFFECT:,} characters.")
    said = " ".join(cells.get("cost", "").split())
    cost = COST.match(said)
    if said.casefold() not in NOTHING | {"enabler"} and not (cost and cost.end() == len(said)):
        if not (cost and cost[2] and said[cost.end()] == " "):
            raise Refusal(f"Line {line}: “{said[:40]}” is not a cost such as 2 or 2+ Might points.")
        effect = f"({said}) {effect}"
    pool = _plain(cells.get("pool") or (cost and cost[2]) or "")
    stats = [stat for stat in Stat if pool[2:] and stat.casefold().startswith(pool)]
    if not stats and pool not in NOTHING | {"any"}:
        raise Refusal(f"Line {line}: “{pool[:40]}” is not Might, Speed or Intellect.")
    return Listed(
        text=name,
        pool=stats[0] if stats else None,
        cost=int(cost[1]) if cost else 0,
        effect=effect,
        source=cells["source"],
        tier=_whole(line, cells, "tier", range(1, 7)),
        eases=_whole(line, cells, "eases", range(11)),
        damage=_whole(line, cells, "damage", range(100)),
    )


def _whole(line: int, cells: Cells, column: str, allowed: range) -> int:
    text = re.sub(r"[.,]0+$", "", cells.get(column, str(allowed[0])))
    if text not in map(str, allowed):
        raise Refusal(f"Line {line}: {column} is “{text[:40]}”. Use {allowed[0]} to {allowed[-1]}.")
    return int(text)
