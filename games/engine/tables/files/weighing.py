"""How likely a reading is, from 0 to about 1.

A table's numbers run on from row to row and fill its die. Numbers that are only part of the text,
such as how many wolves there are, seldom do.
"""

from collections.abc import Sequence
from itertools import pairwise

from games.engine.tables.files.guesses import Guess, RoughTable
from games.engine.tables.files.ranges import RowSpan, follows
from games.engine.tables.files.settling import numbers_of

# A plain list, for which there is no evidence either way.
NEUTRAL = 0.4
# A file that has the shape of a table, but is spoilt.
SPOILT = 0.6
# Readings this near the best are offered beside it.
PLAUSIBLE = 0.2
# The lowest rolls of 2d6, 3d6, d66 and d666.
OTHER_FIRSTS = {2, 3, 11, 111}


def weight(guess: Guess) -> float:
    if guess.refusal:
        return SPOILT
    rows = sum(len(rough.rows) for rough in guess.tables)
    if not rows:
        return -1
    fit = sum(_of_table(rough) * len(rough.rows) for rough in guess.found) / rows
    return fit + guess.favour - guess.doubts / (rows + guess.doubts) / 2


def of_spans(spans: Sequence[RowSpan], numbers: Sequence[int] = ()) -> float:
    """`numbers` are those of the die that the table names, if it does."""
    ordered = sorted(spans)
    first, last = ordered[0].low, max(span.high for span in ordered)
    joints = [_joint(before, after) for before, after in pairwise(ordered)]
    if numbers:
        # Some tables read a d10 as 0 to 9.
        start, top = float(first <= numbers[0]), numbers[-1] - (first == 0 < numbers[0])
        joints.append(float(last >= top >= ordered[-1].low))
    else:
        start = 1 if first <= 1 else 0.7 * (first in OTHER_FIRSTS)
    # One neutral joint is thrown in, so that a few rows prove less than many.
    return (start / 2 + sum(joints) + NEUTRAL) / (len(joints) + 1.5)


def _of_table(rough: RoughTable) -> float:
    numbers = numbers_of(rough.die)
    if spans := rough.spans():
        return of_spans(spans, numbers)
    return NEUTRAL + 0.15 * (len(numbers) == len(rough.rows))


def _joint(before: RowSpan, after: RowSpan) -> float:
    if follows(before, after):
        return 1
    if after.low < before.high or before == after or before.low > before.high:
        return 0
    # A gap or a slight overlap is a slip that real tables are full of.
    return 0.3 if before.low == before.high and after.low == after.high else 0.6
