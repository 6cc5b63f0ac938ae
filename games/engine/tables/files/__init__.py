"""Reading random tables as people paste and save them.

Text seldom says how it is laid out, so it is read in every way that it could be, and the ways are
weighed against each other.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from zlib import crc32

from games.engine.caching import MB, cached
from games.engine.refusals import Refusal
from games.engine.tables.files import cells as cells
from games.engine.tables.files import dressing, fate, foundry, grids, lists, weighing
from games.engine.tables.files.guesses import Guess, RoughTable
from games.engine.tables.files.recasting import RECASTINGS
from games.engine.tables.files.settling import UNTITLED as UNTITLED
from games.engine.tables.files.settling import Correction, Settled, settle
from games.engine.tables.table import OwnTable

MOST_TABLES = 100
MOST_LINES = 20_000
MOST_READINGS = 3
UNSEEN = re.compile(r"[\ufeff\u200b\x00-\x08\x0e-\x1f]|^ *```\w* *$", re.MULTILINE)
FRONT_MATTER = re.compile(r"\A---\n[a-z_-]+:(?:.*\n){1,50}?---\n")
DOCUMENT = re.compile(r"\s*(<(!doctype|\?xml|html|table)|\{\\rtf|%PDF)", re.IGNORECASE)
SOURCE = re.compile(r"^ *(?:\{\|(?= |$|\w+=)|!import-table)", re.MULTILINE)
DIVIDER = re.compile(r"^(?=.*\|)[|: ]*+-[|: -]*+$", re.MULTILINE)
PLAIN = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u2009\u202f", " ")
    | dict.fromkeys("\r\f\v\x85\u2028\u2029", "\n")
    | dict(zip("０１２３４５６７８９", "0123456789", strict=True))
    | {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
)


@dataclass(frozen=True)
class TableReading:
    """It is cached, so copy a table before changing it."""

    label: str
    roughs: Sequence[RoughTable]
    settled: Sequence[Settled]
    about_the_file: Sequence[str]
    usual_die: str

    @property
    def tables(self) -> list[OwnTable]:
        return [one.table for one in self.settled]

    @property
    def remarks(self) -> list[str]:
        return [*self.about_the_file, *(remark for one in self.settled for remark in one.remarks)]

    @cached_property
    def keys(self) -> list[str]:
        """One for each table, which changes with its rows, so that no correction goes astray."""
        return [
            f"{at}-{crc32(repr(rough.rows).encode()):x}" for at, rough in enumerate(self.roughs)
        ]

    def corrected(self, corrections: Mapping[str, Correction]) -> "TableReading":
        """With what the GM typed over each table, by its key."""
        settled = [
            settle(rough, self.usual_die, corrections[key]) if key in corrections else one
            for key, rough, one in zip(self.keys, self.roughs, self.settled, strict=True)
        ]
        return replace(self, settled=settled)


def read(text: str, columns: Sequence[str] | None = None, die: str = "") -> TableReading:
    return readings(text, columns, die)[0]


def readings(
    text: str, columns: Sequence[str] | None = None, die: str = ""
) -> Sequence[TableReading]:
    """The plausible ones, best first. `columns` and `die` are those of a table being replaced."""
    found = _remembered(text, None if columns is None else tuple(columns), die)
    if isinstance(found, str):
        raise Refusal(found)
    return found


@cached(4 * MB, lambda _, text, *__: 30 * len(text))
def _remembered(
    text: str, columns: tuple[str, ...] | None, die: str
) -> Sequence[TableReading] | str:
    """A preview, its form and then the move each ask for the same reading."""
    try:
        return _plausible(text, columns, die)
    except Refusal as refusal:
        return refusal.reason


def _plausible(text: str, columns: Sequence[str] | None, die: str) -> list[TableReading]:
    weighed = [(weighing.weight(guess), guess) for guess in _ways(text, columns)]
    (most, best), *others = sorted(weighed, key=lambda pair: -pair[0])
    found = [_reading(best, die)]
    for weight, guess in others:
        if weight >= most - weighing.PLAUSIBLE and len(found) < MOST_READINGS:
            with suppress(Refusal):
                other = _reading(guess, die)
                found += [other] * all(_differ(one, other) for one in found)
    return found


def _ways(text: str, columns: Sequence[str] | None) -> Iterator[Guess]:
    text = FRONT_MATTER.sub("", UNSEEN.sub("", text.replace("\r\n", "\n").translate(PLAIN)))
    if SOURCE.search(text):
        raise Refusal("That is MediaWiki or Roll20 markup. Copy the table as its page shows it.")
    if foundry.is_json(text):
        yield foundry.read(text)
    elif DOCUMENT.match(text):
        raise Refusal("That is a web page or a document. Copy the table and paste it as text.")
    elif text.count("\n") > MOST_LINES:
        raise Refusal(f"That is over {MOST_LINES:,} lines long.")
    else:
        text = fate.with_numbers(dressing.undressed(text))
        yield from _ways_of_text(text, columns)
        # The rules may read a column of weights or percentages for themselves.
        yield from () if columns else _ways_recast(text)


def _ways_recast(text: str) -> Iterator[Guess]:
    for label, (recast, favour) in RECASTINGS.items():
        if (other := recast(text)) != text:
            best = max(_ways_of_text(other, None), key=weighing.weight)
            yield replace(best, label=label, favour=best.favour + favour)


def _ways_of_text(text: str, columns: Sequence[str] | None) -> Iterator[Guess]:
    if DIVIDER.search(text):
        yield from grids.readings(dressing.unemphasised(text), "|", columns)
    else:
        for delimiter in cells.delimiters(text, columns or ()):
            yield from grids.readings(text, delimiter, columns)
        yield from lists.readings(text)


def _reading(guess: Guess, die: str) -> TableReading:
    found = guess.found
    if guess.refusal:
        raise guess.refusal
    if not found:
        raise Refusal("There are no rows in that. Put one entry on each line.")
    if len(found) > MOST_TABLES:
        raise Refusal(f"That holds {len(found)} tables. Bring {MOST_TABLES} at a time at most.")
    settled = [settle(rough, die, {}) for rough in found]
    return TableReading(guess.label, found, settled, guess.remarks, die)


def _differ(one: TableReading, other: TableReading) -> bool:
    """In more than how their text is punctuated."""

    def gist(reading: TableReading) -> list[object]:
        return [
            (table.apart, [(row.span, re.findall(r"\w+", row.text)) for row in table.rows])
            for table in reading.tables
        ]

    return one.label != other.label and gist(one) != gist(other)
