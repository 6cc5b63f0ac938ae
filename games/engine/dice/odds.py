"""Exact odds, from the same function that judges the roll."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Any

import icepool

from games.engine.dice.notation import Term, parse_dice
from games.engine.refusals import Refusal

WIDEST = 2000


@lru_cache(maxsize=256)
def totals(notation: str) -> icepool.Die[int]:
    dice = parse_dice(notation)
    if sum(term.count * term.sides * abs(term.times) for term in dice.terms) > WIDEST:
        raise Refusal(f"{notation} has too many results to work out.")
    return sum((_scores(term) * term.times for term in dice.terms), icepool.Die([dice.bonus]))


def chance(scores: icepool.Die[Any], passes: Callable[[Any], bool]) -> Fraction:
    """How likely `passes` is to hold, as in `chance(totals("2d6"), test.succeeds)`."""
    ways = sum(count for score, count in scores.items() if passes(score))
    return Fraction(ways, scores.denominator())


def percent(odds: Fraction) -> str:
    """Rounded, but never to 0% or 100% unless it is so."""
    rounded = (200 * odds.numerator + odds.denominator) // (2 * odds.denominator)
    if rounded == 0 < odds.numerator:
        return "<1%"
    return ">99%" if rounded == 100 and odds < 1 else f"{rounded}%"


def _scores(term: Term) -> icepool.Die[int]:
    die = icepool.d(term.sides)
    if term.digits:
        return sum((die * 10**place for place in range(term.count)), icepool.Die([0]))
    if term.keep == term.count:
        return term.count @ die
    return (die.lowest if term.lowest else die.highest)(term.count, term.keep)
