"""A table as first read, and settling its numbers and its die."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from games.engine.dice.notation import MOST_SIDES
from games.engine.refusals import Refusal
from games.engine.tables.table import OwnRow, OwnTable, die_for, outcomes

LONGEST_ROW = 5000
MOST_ROWS = 1000
UNTITLED = "Untitled table"

NUMBER = r"[0-9]{1,6}(?:[.,]0+(?![0-9]))?"
TO = r"\s*(?:[-\u2010-\u2015\u2212]{1,2}|to|\.\.)\s*"
RANGE = rf"(?P<low>{NUMBER})(?:{TO}(?P<high>{NUMBER})|(?P<up>\+))?"
DIE = r"(?i:[0-9]{0,2}d(?:[0-9]{1,4}|%)(?:[+-][0-9]{1,3})?)"
TITLED = re.compile(rf"(?:({DIE})(?:[\s:.\-–—]+|$))?(.*?)(?:\s*\(({DIE})\))?", re.DOTALL)


@dataclass
class DraftRow:
    text: str
    low: int | None = None
    # None where the range is open, as in "20+".
    high: int | None = None
    columns: dict[str, str] = field(default_factory=dict)


@dataclass
class Draft:
    name: str = ""
    die: str = ""
    rows: list[DraftRow] = field(default_factory=list)

    @classmethod
    def titled(cls, heading: str) -> "Draft":
        """From "d10 Weather", "## Weather (d10)" or just "Weather"."""
        parts = TITLED.fullmatch(" ".join(heading.strip("#*_=: \t").split())[:300])
        assert parts
        return cls(parts[2], parts[1] or parts[3] or "")


class Drafts:
    """The tables of one file so far, and what its reader should be told."""

    def __init__(self) -> None:
        self.tables = [Draft()]
        self.remarks: list[str] = []

    @property
    def last(self) -> Draft:
        return self.tables[-1]

    @property
    def rows(self) -> list[DraftRow]:
        return self.last.rows

    def start(self, draft: Draft) -> None:
        self.tables.append(draft)

    def add(self, row: DraftRow) -> None:
        """Numbers that start again are the next table's."""
        rows = self.rows
        if row.low is not None and rows and row.low == rows[0].low != rows[-1].low:
            self.start(Draft())
        self.rows.append(row)

    def leave_out(self, line: str) -> None:
        self.remarks.append(f"Left out a line with no number: “{line.strip('# ')[:60]}”.")


def digits_of(match: re.Match[str]) -> list[str]:
    """Both ends of a match of `RANGE`, without the ".0" that a spreadsheet adds."""
    return [re.split("[.,]", end)[0] for end in (match["low"], match["high"] or match["low"])]


def numbered(match: re.Match[str], text: str, after: list[DraftRow]) -> DraftRow:
    """A row from a match of `RANGE`. After a 9, 0 and 00 are a d10's 10 and a d100's 100."""
    digits = digits_of(match)
    low, high = map(int, digits)
    if not high and (low or (after and after[-1].low and str(after[-1].high).endswith("9"))):
        high = 10 ** len(digits[1])
        low = low or high
    if low > high:
        raise Refusal(f"The range {match['low']}–{match['high']} runs backwards.")
    return DraftRow(text, low, None if match["up"] else high)


def described(name: str, *more: str) -> str:
    """Several cells, or a name and its description, as one row's text."""
    first, *rest = [" ".join(part.split()) for part in (name, *more) if part.strip()] or [""]
    return f"{first}: {' · '.join(rest)}" if rest else first


def finish(draft: Draft, usual_die: str, remarks: list[str]) -> OwnTable:
    name, rows = draft.name or UNTITLED, draft.rows
    if len(rows) > MOST_ROWS:
        raise Refusal(f"“{name}” has {len(rows):,} rows. A table holds {MOST_ROWS:,} at most.")
    die = re.sub("^1d", "d", draft.die.lower().replace(" ", "")).replace("d%", "d100")
    if all(row.low is None for row in rows):
        die = _number(rows, die or usual_die, insist=bool(die), remarks=remarks)
    die = die or _die_that_fits(rows)
    if re.fullmatch("d[0-9]+", die) and _ends(rows) == (0, int(die[1:]) - 1):
        die += "-1"
    numbers = outcomes(die)
    own = sorted((_own(row, numbers[-1]) for row in rows), key=lambda row: row.low)
    own = [row for row in own if row.text]
    if not own:
        raise Refusal(f"The rows of “{name}” have numbers but no text.")
    counts = Counter(n for row in own for n in numbers if row.low <= n <= row.high)
    if not counts:
        raise Refusal(f"No row of “{name}” can come up on a {die}.")
    beyond = [row.low for row in own if row.high < numbers[0] or row.low > numbers[-1]]
    for found, remark in (
        ([n for n in numbers if not counts[n]], "gap at {}. Such a roll is rolled again"),
        ([n for n in numbers if counts[n] > 1], "overlap at {}. All of those rows come up"),
        (beyond, f"a {die} cannot reach {{}}"),
    ):
        if found:
            remarks.append(f"{name}: {remark.format(_spell(found))}.")
    return OwnTable(name=name, die=die, rows=own)


def _own(row: DraftRow, top: int) -> OwnRow:
    if row.low is None:
        raise Refusal(f"“{row.text[:40]}” has no number, though other rows do.")
    if len(row.text) > LONGEST_ROW:
        raise Refusal(f"Row {row.low} is over {LONGEST_ROW:,} characters long.")
    high = max(top, row.low) if row.high is None else row.high
    text = described(*row.text.split("###"))
    return OwnRow(low=row.low, high=high, text=text, columns=row.columns)


def _number(rows: list[DraftRow], die: str, *, insist: bool, remarks: list[str]) -> str:
    numbers = outcomes(die) if die else ()
    each, spare = divmod(len(numbers), len(rows))
    if spare or not each or (each > 1 and not insist):
        if insist:
            remarks.append(f"{len(rows)} rows do not fit a {die}, so they get a die of their own.")
        die, numbers, each = die_for(len(rows)), range(1, len(rows) + 1), 1
    for at, row in enumerate(rows):
        row.low, row.high = numbers[at * each], numbers[at * each + each - 1]
    return die


def _ends(rows: list[DraftRow]) -> tuple[int, int]:
    return min(row.low or 0 for row in rows), max(row.high or row.low or 0 for row in rows)


def _die_that_fits(rows: list[DraftRow]) -> str:
    ends = {end for row in rows for end in (row.low, row.high) if end is not None}
    low, high = _ends(rows)
    for die in "d66", "d666", "2d4", "2d6", "3d6", "2d8", "2d10":
        if ends <= set(numbers := outcomes(die)) and (low, high) == (numbers[0], numbers[-1]):
            return die
    if high > MOST_SIDES:
        raise Refusal(f"A row is numbered {high}, and a die has {MOST_SIDES:,} sides at most.")
    return die_for(high) if low else f"{die_for(high + 1)}-1"


def _spell(numbers: Iterable[int]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and number - runs[-1][1] in {0, 1}:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return ", ".join(str(low) if low == high else f"{low}–{high}" for low, high in runs)
