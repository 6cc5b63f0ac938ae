"""Giving a rough table its die and its rows their numbers, with whatever the GM has corrected."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from games.engine.dice.notation import MOST_SIDES
from games.engine.refusals import Refusal
from games.engine.tables import inline
from games.engine.tables.files import ranges
from games.engine.tables.files.guesses import RoughRow, RoughTable, described
from games.engine.tables.files.ranges import OPEN, RowSpan
from games.engine.tables.table import OwnRow, OwnTable, die_for, outcomes

LONGEST_ROW = 5000
LONGEST_NAME = 300
MOST_ROWS = 1000
UNTITLED = "Untitled table"
# For a table that names no die, the likeliest first.
FATE_DICE = ("dF", "2dF", "3dF", "4dF")
USUAL_DICE = ("d66", "d666", "d6", "2d6", "d20", "d100", "2d4", "3d6", "2d8", "2d10", *FATE_DICE)

# What the GM typed over a table's "name", its "die", or the range of the row at a position.
Correction = Mapping[str, str]


class Settled(NamedTuple):
    table: OwnTable
    remarks: list[str]


def settle(rough: RoughTable, usual_die: str, correction: Correction) -> Settled:
    """`usual_die` is that of the table being replaced, if one is."""
    name = " ".join(correction.get("name", "").split())[:LONGEST_NAME] or _name(rough)
    if len(rough.rows) > MOST_ROWS:
        count = len(rough.rows)
        raise Refusal(f"“{name}” has {count:,} rows. A table holds {MOST_ROWS:,} at most.")
    remarks: list[str] = []
    die, spans = spelled(correction.get("die") or rough.die), rough.spans()
    if not spans:
        own_die, spans = _numbered(rough, die, usual_die, remarks)
        die = die if correction.get("die") else own_die
    rows = _in_order(rough, spans, name)
    spans = [_corrected(span, correction.get(str(at))) for at, (span, _) in enumerate(rows)]
    die = die or _die_that_fits(spans, rough.mentioned, remarks)
    if re.fullmatch("d[0-9]+", die) and _ends(spans) == (0, int(die[1:]) - 1):
        die += "-1"
    numbers = outcomes(die)
    own = [_own(row, span, numbers) for (_, row), span in zip(rows, spans, strict=True)]
    if all(row.high < numbers[0] or row.low > numbers[-1] for row in own):
        raise Refusal(f"No row of “{name}” can come up on a {die}.")
    aliases = [rough.block_id] if rough.block_id else []
    apart = [heading for heading in rough.apart if any(row.columns[heading] for row in own)]
    table = OwnTable(name=name, die=die, rows=own, apart=apart, aliases=aliases)
    return Settled(table, [*remarks, *_flaws(table, numbers)])


def spelled(die: str) -> str:
    plain = re.sub("^1d", "d", die.lower().replace(" ", ""))
    return plain.replace("d%", "d100").replace("df", "dF")


def _name(rough: RoughTable) -> str:
    return rough.name or rough.block_id.replace("-", " ").capitalize() or UNTITLED


def _numbered(
    rough: RoughTable, die: str, usual: str, remarks: list[str]
) -> tuple[str, list[RowSpan]]:
    """Rows with no numbers share out the die, if they can do so evenly."""
    count = len(rough.rows)
    for one in filter(None, [die] if die else [*map(spelled, rough.mentioned), usual]):
        numbers = outcomes(one) if die else numbers_of(one)
        each, spare = divmod(len(numbers), count)
        if each and not spare and (die or each == 1):
            starts = range(0, len(numbers), each)
            return one, [RowSpan(numbers[at], numbers[at + each - 1]) for at in starts]
    if die:
        remarks.append(f"{count} rows do not fit a {die}, so they are numbered from 1.")
    return die_for(count), [RowSpan(n, n) for n in range(1, count + 1)]


def _in_order(rough: RoughTable, spans: list[RowSpan], name: str) -> list[tuple[RowSpan, RoughRow]]:
    if len(spans) < len(rough.rows):
        bare = next(row for row in rough.rows if not row.span)
        raise Refusal(f"“{bare.text[:40]}” has no number, though other rows do.")
    rows = [pair for pair in zip(spans, rough.rows, strict=True) if pair[1].text.strip("# ")]
    if not rows:
        raise Refusal(f"The rows of “{name}” have numbers but no text.")
    return sorted(rows, key=lambda pair: pair[0].low)


def _corrected(span: RowSpan, typed: str | None) -> RowSpan:
    if typed is not None:
        typed = typed.strip()[:30]
        spans = ranges.read(typed) if re.fullmatch(ranges.RANGE, typed) else []
        if len(spans) != 1:
            raise Refusal(f"“{typed}” is not a number or a range such as 1-4.")
        [span] = spans
    if span.low > span.high:
        raise Refusal(f"The range {span.low}–{span.high} runs backwards.")
    return span


def _own(row: RoughRow, span: RowSpan, numbers: Sequence[int]) -> OwnRow:
    low = min(numbers[0], span.high) if span.low == -OPEN else span.low
    high = max(numbers[-1], low) if span.high == OPEN else span.high
    if len(row.text) > LONGEST_ROW:
        raise Refusal(f"Row {low} is over {LONGEST_ROW:,} characters long.")
    text = inline.tidy(described(*row.text.split("###")))
    return OwnRow(low=low, high=high, text=text, columns=row.columns)


def _ends(spans: list[RowSpan]) -> tuple[int, int]:
    return min(span.low for span in spans), max(span.high for span in spans)


def _die_that_fits(spans: list[RowSpan], mentioned: list[str], remarks: list[str]) -> str:
    ends = {end for span in spans for end in span if abs(end) != OPEN}
    low, high = _ends(spans)
    for die in map(spelled, mentioned):
        if ends <= set(numbers := numbers_of(die)) and 2 * high > numbers[-1]:
            return die
    die = next((die for die in USUAL_DICE if _fills(die, ends, low, high)), "")
    if not die:
        first, last = min(ends), max(ends)
        if last - min(first - 1, 0) > MOST_SIDES:
            raise Refusal(f"A row is numbered {last}, and a die has {MOST_SIDES:,} sides at most.")
        die = die_for(last) if first > 0 else f"{die_for(last - first + 1)}{first - 1}"
    if OPEN in {-low, high}:
        remarks.append(f"No die is named and a range is open, so the {die} is a guess.")
    return die


def _fills(die: str, ends: set[int], low: int, high: int) -> bool:
    numbers = numbers_of(die)
    return ends <= set(numbers) and low in {numbers[0], -OPEN} and high in {numbers[-1], OPEN}


def numbers_of(die: str) -> Sequence[int]:
    """Nothing, if no table can be rolled on it."""
    with suppress(Refusal):
        return outcomes(spelled(die)) if die else ()
    return ()


def _flaws(table: OwnTable, numbers: Sequence[int]) -> Iterator[str]:
    lows, highs = sorted(row.low for row in table.rows), sorted(row.high for row in table.rows)
    covering = {n: bisect_right(lows, n) - bisect_left(highs, n) for n in numbers}
    beyond = [row.low for row in table.rows if row.high < numbers[0] or row.low > numbers[-1]]
    for found, remark in (
        ([n for n in numbers if not covering[n]], "gap at {}. Such a roll is rolled again"),
        ([n for n in numbers if covering[n] > 1], "overlap at {}. All of those rows come up"),
        (beyond, f"a {table.die} cannot reach {{}}"),
    ):
        if found:
            yield f"{table.name}: {remark.format(_spell(found))}."


def _spell(numbers: Iterable[int]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and number - runs[-1][1] in {0, 1}:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return ", ".join(str(low) if low == high else f"{low}–{high}" for low, high in runs)
