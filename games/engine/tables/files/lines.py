"""What a line of text may be: a numbered row, or a heading."""

import re
from typing import NamedTuple

from games.engine.tables.files import ranges
from games.engine.tables.files.guesses import DIE
from games.engine.tables.files.ranges import RowSpan

BULLET = re.compile(r"[-*•‣◦]\s+")
DIE_HEADING = re.compile(rf"\**(?:{DIE}(?:[\s:*].*)?|.*[(\[](?i:roll )?{DIE}[)\]][*:]*)")
# A table's first row has one of these numbers, or a lower one.
FIRSTS = {0, 1, 2, 3, 11, 111}


def _opening(numbers: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?:[-•*] )?[*(\[]{{0,2}}{numbers}(?P<mark>[*.):=\]%]+\s*|\s+|$|[-–—](?=[^\W\d]))"
        r"(?:[-–—:|=→]\s+)?(?P<text>.*)"
    )


LOOSE = _opening(ranges.RANGE)
# Here "1 - 10 coins" is row 1, and "2 -1 to hit" is row 2.
TIGHT = _opening(ranges.pattern(rf"(?:{ranges.DASH}| to | through |\.\.)"))


class Numbered(NamedTuple):
    numbers: str
    # From its lowest number to its highest.
    span: RowSpan
    text: str
    # Whether it reads as well as a count, as "3 goblins" does.
    may_be_a_count: bool


def numbered(line: str, opening: re.Pattern[str] = LOOSE) -> Numbered | None:
    found = opening.fullmatch(line)
    if not found:
        return None
    spans, text = ranges.read(found["range"]), found["text"]
    runs_on = found.end("range") + 1 == found.start("text") and found["mark"] == " "
    span = RowSpan(spans[0].low, spans[-1].high)
    return Numbered(found["range"], span, text, runs_on and text[:1].islower())


def is_heading(line: str) -> bool:
    return line.startswith("#") or (len(line) < 200 and bool(DIE_HEADING.fullmatch(line)))


def restarts(last: RowSpan, coming: RowSpan) -> bool:
    return (coming.low in FIRSTS or coming.low < 0) and coming.low <= last.high
