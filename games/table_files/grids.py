"""Tables in cells: CSV and TSV from a spreadsheet, and Markdown."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from io import StringIO
from typing import Any

from games.refusals import Refusal
from games.table_files.drafts import DIE, RANGE, Draft, DraftRow, described, numbered

DELIMITERS = "\t|;,"
SAMPLE = 20_000
ROLL = re.compile(rf"'?{RANGE}[.):]?")
ROLL_HEADING = re.compile(rf"{DIE}|.*\b(roll|range|die|dice)\b.*|#|no\.?|num(ber)?|low|min|from")
HIGH_HEADINGS = {"high", "max", "to"}
TEXT_HEADINGS = {"text", "result", "results", "name", "entry", "description", "outcome", "item"}
DIVIDER = re.compile(r":?-{2,}:?|:-:?|-:")
MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
DATE = re.compile(
    rf"(?i)\d+[-. ]+({MONTHS})\w*([-. ]+\d+)?|({MONTHS})\w*[-. ]+\d+|\d+([-/.])\d+\4\d+( [\d:]+)?"
)

Cells = list[str]


@dataclass
class Layout:
    """Which cell of a row holds what."""

    headings: Cells = field(default_factory=list)
    roll: int | None = None
    high: int | None = None
    columns: dict[int, str] = field(default_factory=dict)


def read(text: str, columns: Sequence[str], remarks: list[str]) -> list[Draft]:
    """Nothing, if the text is not in cells."""
    text = re.sub(r'(?i)\A\s*"?sep=."?\n', "", text)
    delimiter = max(DELIMITERS, key=lambda one: _fit(text[:SAMPLE], one, columns))
    if not _fit(text[:SAMPLE], delimiter, columns):
        return []
    try:
        rows = _cells(text, delimiter, strict=True)
    except csv.Error as error:
        raise Refusal(f"A quotation mark in that is never closed ({error}).") from None
    return _drafts(rows, columns, remarks)


def _cells(text: str, delimiter: str, *, strict: bool = False) -> list[Cells]:
    """The rows that hold anything. A Markdown divider comes back as an empty row."""
    markdown = delimiter == "|" and re.search(r"(?m)^ *\|", text)
    if markdown:
        lines = (re.split(r"(?<!\\)\|", line.strip()) for line in text.split("\n"))
        rows = [[cell.replace("\\|", "|") for cell in line] for line in lines]
    else:
        quoted = re.search(rf'(?m)"[ ]*(\{delimiter}|$)'.replace("\\\t", "\t"), text)
        quoting: Any = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
        rows = list(
            csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, quoting=quoting)
        )
        if strict and any(cell.count("\n") > 20 for row in rows for cell in row):
            raise csv.Error("one cell runs over many lines")
    rows = [[re.sub(r"^(\*\*|__)(.*)\1$", r"\2", cell.strip()) for cell in row] for row in rows]
    return [[] if _is_divider(row) else row for row in rows if any(row)]


def _is_divider(row: Cells) -> bool:
    return all(DIVIDER.fullmatch(cell) for cell in row if cell)


def _fit(text: str, delimiter: str, columns: Sequence[str]) -> int:
    """How many rows this delimiter splits in a way that prose would not."""
    try:
        rows = [row for row in _cells(text, delimiter) if row]
    except csv.Error:
        return 0
    split = [row for row in rows if sum(map(bool, row)) > 1]
    headed = any(_is_header(row, columns) for row in split[:5])
    if not headed and delimiter in ",;":
        split = [row for row in split if _is_roll(next(filter(None, row)))]
    return len(split) + headed if len(split) * 2 > len(rows) or (headed and len(split) > 1) else 0


def _is_roll(cell: str) -> bool:
    return bool(ROLL.fullmatch(cell) or DATE.fullmatch(cell))


def _is_header(row: Cells, columns: Sequence[str]) -> bool:
    names = [cell.casefold() for cell in row if cell]
    if any(ROLL.fullmatch(name) or len(name) > 40 for name in names):
        return False
    known = (n in TEXT_HEADINGS or _column_for(n, columns) for n in names)
    return any(known) or any(ROLL_HEADING.fullmatch(n) and len(n.split()) < 3 for n in names[:1])


def _column_for(heading: str, columns: Sequence[str]) -> str:
    """The rules' `tier` is headed "Tier", "EC Tier" or "ec_tier"."""
    words = re.findall(r"[a-z0-9]+", heading.casefold())
    found = [
        c for c in columns if set(c.split("_")) <= set(words) and len(words) <= c.count("_") + 2
    ]
    return max(found, key=len, default="")


def _drafts(rows: list[Cells], columns: Sequence[str], remarks: list[str]) -> list[Draft]:
    drafts, layout = [Draft()], None
    numbers = sum(any(map(_is_roll, row)) for row in rows) * 2 >= len(rows) - 4
    for at, row in enumerate(rows):
        filled, following = [cell for cell in row if cell], rows[at + 1 : at + 3]
        draft = drafts[-1]
        if not filled or (
            layout
            and row == layout.headings
            and following[:1] != [[]]
            and not _restarts(following, layout, draft)
        ):
            continue
        if _heads(row, following, layout, columns, numbers=numbers):
            draft = _fresh(drafts)
            layout = _layout(row, [r for r in rows[at + 1 : at + 12] if r], columns)
            named = layout.roll is not None and re.search(rf"\b{DIE}", row[layout.roll])
            draft.die = draft.die or (named[0] if named else "")
        elif (
            len(filled) == 1
            and not _is_roll(filled[0])
            and (not layout or layout.roll is not None or filled[0][0] == "#")
        ):
            _title(drafts, filled[0], following, remarks)
        else:
            layout = layout or _layout([], [r for r in rows[at : at + 12] if r], columns)
            _add(draft, row, layout, remarks)
    return drafts


def _restarts(following: list[Cells], layout: Layout, draft: Draft) -> bool:
    """Whether a header that comes again opens a new table, and is not just a new page's."""
    first = (
        following and layout.roll is not None and ROLL.fullmatch(_cell(following[0], layout.roll))
    )
    return bool(first and draft.rows and numbered(first, "", []).low == draft.rows[0].low)


def _heads(
    row: Cells,
    following: list[Cells],
    layout: Layout | None,
    columns: Sequence[str],
    *,
    numbers: bool,
) -> bool:
    if following[:1] == [[]]:
        return True
    if sum(map(bool, row)) < 2 or any(map(_is_roll, row)):
        return False
    if layout:
        return layout.roll is not None and _is_header(row, columns)
    before_numbers = numbers and any(map(_is_roll, following[0] if following else []))
    return _is_header(row, columns) or before_numbers


def _fresh(drafts: list[Draft]) -> Draft:
    if drafts[-1].rows:
        drafts.append(Draft())
    return drafts[-1]


def _title(drafts: list[Draft], text: str, following: list[Cells], remarks: list[str]) -> None:
    rows = drafts[-1].rows
    next_roll = following and ROLL.fullmatch(next(filter(None, following[0]), ""))
    goes_on = next_roll and rows and (numbered(next_roll, "", rows).low or 0) > (rows[-1].low or 0)
    if goes_on or not following or (drafts[-1].name and not rows):
        remarks.append(f"Left out a line with no number: “{text[:60]}”.")
    else:
        _fresh(drafts)
        drafts[-1] = Draft.titled(text)


def _layout(headings: Cells, rows: list[Cells], columns: Sequence[str]) -> Layout:
    layout = Layout(headings)
    names = [heading.casefold() for heading in headings]
    layout.columns = {at: c for at, name in enumerate(names) if (c := _column_for(name, columns))}
    layout.high = next((at for at, name in enumerate(names) if name in HIGH_HEADINGS), None)
    used = [at for at in range(max(map(len, rows), default=0)) if any(_cell(r, at) for r in rows)]
    rolls = [
        at
        for at in used
        if at not in layout.columns and at != layout.high
        if sum(_is_roll(_cell(row, at)) for row in rows) * 2 >= len(rows)
    ]
    named = [at for at in rolls if ROLL_HEADING.fullmatch(_cell(names, at))]
    layout.roll = next(iter(named or [at for at in rolls if at == used[0]]), None)
    if not any(headings):
        after_the_text = [at for at in used if at != layout.roll][1:]
        layout.columns = dict(zip(after_the_text, columns, strict=False))
    return layout


def _add(draft: Draft, row: Cells, layout: Layout, remarks: list[str]) -> None:
    taken = {layout.roll, layout.high, *layout.columns}
    spare = [at for at in range(len(row)) if at not in taken]
    # Whatever order the columns come in, the name goes before its description.
    spare.sort(
        key=lambda at: _cell(layout.headings, at).casefold() not in TEXT_HEADINGS - {"description"}
    )
    text = described("", *(row[at] for at in spare))
    added = DraftRow(text)
    if layout.roll is not None:
        roll = _cell(row, layout.roll)
        if layout.high is not None and _cell(row, layout.high):
            roll += f"-{_cell(row, layout.high)}"
        if DATE.fullmatch(roll):
            raise Refusal(
                f"“{roll}” is a date: the spreadsheet has taken a range such as 1-4 for one. "
                "Format that column as text, type the ranges again and save."
            )
        if not (match := ROLL.fullmatch(roll)):
            remarks.append(f"Left out a line with no number: “{described(roll, text)[:60]}”.")
            return
        added = numbered(match, text, draft.rows)
    added.columns = {name: _cell(row, at) for at, name in layout.columns.items()}
    draft.rows.append(added)


def _cell(row: Cells, at: int) -> str:
    return row[at] if at < len(row) else ""
