"""Splitting text into cells, if it is CSV, TSV or a Markdown table."""

import csv
import re
from collections.abc import Sequence
from io import StringIO
from typing import Any

from games.engine.refusals import Refusal
from games.engine.tables.files.guesses import DIE
from games.engine.tables.files.ranges import RANGE

DELIMITERS = "\t|;,"
SAMPLE = 20_000
MOST_CELLS = 100
MOST_LINES_IN_A_CELL = 20
ROLL = re.compile(rf"'?{RANGE}[.):%]?")
ROLL_HEADING = re.compile(
    rf"{DIE}[-+*x0-9dkhl]*( each)?|.*\b(roll|range|die|dice)\b.*"
    r"|#|no\.?|num(ber)?|low|min|from|start"
)
NAME_HEADINGS = {"text", "result", "results", "name", "entry", "outcome", "item"}
DIVIDER_CELL = re.compile(r":?-+:?")
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
DATE = re.compile(
    rf"(?i)\d+[-. ]+{MONTH}([-. ]+\d+)?|{MONTH}[-. ]+\d+|\d+([-/.])\d+\2\d+( [\d:]+)?"
)

Cells = list[str]


def split(text: str, columns: Sequence[str]) -> list[Cells]:
    """By the likeliest delimiter. Prose has no rows."""
    found = delimiters(text, columns)
    return split_by(text, found[0]) if found else []


def delimiters(text: str, columns: Sequence[str]) -> list[str]:
    """Those that split it in a way that prose would not, the likeliest first."""
    fits = {one: _fit(text[:SAMPLE], one, columns) for one in DELIMITERS}
    return sorted(filter(fits.get, fits), key=lambda one: -fits[one])


def split_by(text: str, delimiter: str) -> list[Cells]:
    """The rows that hold anything, with an empty row for each Markdown divider."""
    rows = _rows(text, delimiter)
    if not rows or any(_holds_rows(cell, delimiter) for row in rows for cell in row):
        raise Refusal("A quotation mark in that is never closed.")
    if any(len(row) > MOST_CELLS for row in rows):
        raise Refusal(f"A row in that has over {MOST_CELLS} columns.")
    return rows


def is_roll(cell: str) -> bool:
    """A number or a range, or the date that a spreadsheet made of one."""
    return len(cell) < 40 and bool(ROLL.fullmatch(cell) or DATE.fullmatch(cell))


def is_header(row: Cells, columns: Sequence[str]) -> bool:
    names = [cell.casefold() for cell in row if cell]
    if len(names) < 2 or any(len(name) > 40 or is_roll(name) for name in names):
        return False
    known = any(n in {*NAME_HEADINGS, "description"} or column_for(n, columns) for n in names)
    return known or any(ROLL_HEADING.fullmatch(n) and len(n.split()) < 3 for n in names[:1])


def column_for(heading: str, columns: Sequence[str]) -> str:
    """The rules' `tier` may be headed "Tier", "EC Tier" or "ec_tier"."""
    words = set(re.findall(r"[a-z0-9]+", heading.casefold()))
    found = [c for c in columns if words >= {*c.split("_")} and len(words) <= c.count("_") + 2]
    return max(found, key=len, default="")


def _rows(text: str, delimiter: str) -> list[Cells]:
    text = re.sub(r'(?i)\A\s*"?sep=."?\n', "", text)
    if delimiter == "|" and re.search(r"(?m)^ *\|", text):
        # A divider under an empty header row divides nothing.
        text = re.sub(r"(?m)^[| ]+\n[|: -]+$", "", text)
        lines = (re.split(r"(?<!\\)\|", line) for line in text.split("\n"))
        rows = [[cell.replace("\\|", "|") for cell in line] for line in lines]
    else:
        # Typed text opens quotations that it closes in mid-cell, which CSV would misread.
        quoted = re.search(rf'(?m)" *({re.escape(delimiter)}|$)', text)
        quoting: Any = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
        try:
            options = {"delimiter": delimiter, "quoting": quoting, "skipinitialspace": True}
            rows = list(csv.reader(StringIO(text), **options))
        except csv.Error:
            return []
    rows = [[_bare(cell.strip()) for cell in row] for row in rows]
    return [
        [] if all(DIVIDER_CELL.fullmatch(c) for c in row if c) else row for row in rows if any(row)
    ]


def _holds_rows(cell: str, delimiter: str) -> bool:
    """An unclosed quotation runs on through the rows under it."""
    _, *more = cell.split("\n")
    starts = (line.partition(delimiter) for line in more)
    return len(more) > MOST_LINES_IN_A_CELL or any(is_roll(s) and d for s, d, _ in starts)


def _bare(cell: str) -> str:
    """Without bold, or the apostrophe that keeps a spreadsheet from seeing a formula."""
    if is_roll(plain := cell.replace("*", "")):
        return plain
    return re.sub(r"^'(?=[=+@-])", "", re.sub(r"^(\*\*|__)(.*)\1$", r"\2", cell))


def _fit(text: str, delimiter: str, columns: Sequence[str]) -> int:
    """How many rows this delimiter splits in a way that prose would not."""
    rows = [row for row in _rows(text, delimiter) if row]
    parted = [row for row in rows if sum(map(bool, row)) > 1]
    if any(is_header(row, columns) for row in parted[:5]) and len(parted) > 1:
        return len(parted) + 1
    if delimiter == "|" and [] in _rows(text, delimiter):
        return len(rows)
    if delimiter in ",;":
        parted = [row for row in parted if is_roll(next(filter(None, row))) or is_roll(row[-1])]
    return len(parted) if len(parted) * 2 > len(rows) else 0
