"""Lines that hold several rows each, or end in their numbers, rewritten as one row a line."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from games.engine.tables.files import ranges
from games.engine.tables.files.guesses import MENTIONED_DIE
from games.engine.tables.files.lines import is_heading, numbered
from games.engine.tables.files.ranges import RowSpan, follows

MOST_COLUMNS = 12
LONGEST_LINE = 2000
INNER = re.compile(rf"(?<=\s)\(?{ranges.RANGE}(?:[.):]?(?=\s)|=)")
TRAILING = re.compile(rf"(?P<text>.{{0,300}}?[^\W\d]\W?)[\s.:(]+{ranges.RANGE}\)?")


def downward(lines: list[str]) -> list[str]:
    """Print sets a long table in columns, or two short tables side by side."""
    done: list[str] = []
    for is_numbered, group in groupby(lines, lambda line: bool(numbered(line))):
        run = list(group)
        columns = _columns(run) if is_numbered else [run]
        headings = _headings(done.pop()) if columns[1:] and done and is_heading(done[-1]) else []
        for at, column in enumerate(columns):
            starts_a_table = not at or _span(column[0]).low == _span(run[0]).low
            done += [*(headings[at : at + 1] if starts_a_table else []), *column]
    return done


def across(lines: list[str]) -> list[str]:
    """The numbers run along each line, as in "Sky: 1. Fog 2. Rain 3. Hail"."""
    split, last = [], None
    for line in lines:
        split.append(list(_along(line)) if numbered(line) else _after_words(line, last))
        last = row.span if (row := numbered(split[-1][-1])) else last
    could = max(sum(bool(numbered(line)) for line in lines), sum(map(bool, lines)) / 2)
    most_do = 2 * sum(len(rows) > 1 for rows in split) > could
    return [row for rows in split for row in rows] if most_do else lines


def numbers_last(lines: list[str]) -> list[str]:
    """Only ranges show this, since "Room 1" and "Room 2" are a plain list."""
    found = [TRAILING.fullmatch(line) if len(line) < 340 else None for line in lines]
    rows = [row for row in found if row]
    if 2 * len(rows) < sum(map(bool, lines)) or all(row["range"].isdecimal() for row in rows):
        return lines
    pairs = zip(lines, found, strict=True)
    return [f"{row['range']}: {row['text'].rstrip(' ,.:')}" if row else line for line, row in pairs]


def _columns(run: list[str]) -> list[list[str]]:
    columns: list[list[str]] = []
    while len(columns) < MOST_COLUMNS and (halves := _halved(run)):
        columns.append(halves[0])
        run = halves[1]
    return [*columns, run]


def _halved(run: list[str]) -> tuple[list[str], list[str]] | None:
    """The second column goes on from the foot of the first, or else starts as that does."""
    for last in _span(run[-1]), RowSpan(0, _span(run[0]).low - 1):
        left, right = [], []
        for line in run:
            first, rest = _cut(line, _after(last))
            left.append(first)
            if rest:
                right.append(rest)
                last = _span(rest)
        if 2 * len(right) > len(run) > 1:
            return left, right
    return None


def _along(line: str) -> Iterator[str]:
    rest = line
    while numbered(rest):
        row, rest = _cut(rest, _after(_span(rest)))
        yield row
    if rest or not line:
        yield rest


def _after_words(line: str, last: RowSpan | None) -> list[str]:
    """The rows that follow a title and its colon, or the end of a wrapped row."""
    for found in INNER.finditer(line if len(line) <= LONGEST_LINE else ""):
        words, rest = line[: found.start()].rstrip(), line[found.start() :]
        goes_on = last and follows(last, ranges.read(found["range"], last)[0])
        if goes_on or words.endswith(":"):
            rows = list(_along(rest))
            return [words.rstrip(":,;"), *rows] if goes_on or rows[2:] else [line]
    return [line]


def _after(last: RowSpan) -> Callable[[RowSpan], bool]:
    return lambda span: follows(last, span)


def _cut(line: str, is_wanted: Callable[[RowSpan], bool]) -> tuple[str, str]:
    row = numbered(line)
    if row and len(line) <= LONGEST_LINE:
        for found in INNER.finditer(line, len(line) - len(row.text) + 1):
            rest = line[found.start() :]
            if is_wanted(ranges.read(found["range"], row.span)[0]) and numbered(rest):
                return line[: found.start()].rstrip(" \t,;|"), rest
    return line, ""


def _span(line: str) -> RowSpan:
    row = numbered(line)
    assert row
    return row.span


def _headings(line: str) -> list[str]:
    """ "d6 Name d6 Trade" heads two columns."""
    starts = [0, *[die.start() for die in MENTIONED_DIE.finditer(line)][1:]]
    return [line[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=True)]
