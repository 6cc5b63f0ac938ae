"""Exact odds, from the same rules that judge the roll. Any that would be slow are refused."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial, reduce
from math import prod
from typing import Any, NamedTuple

import icepool

from games.engine.caching import MB, cached
from games.engine.dice.notation import Dice, parse_dice
from games.engine.dice.sums import OPERATORS, Number, Sum, terms_of, with_first_term
from games.engine.dice.terms import COMPARISONS, MOST_AGAIN, Term, faces_of
from games.engine.refusals import Refusal

# Work is counted in pairs of results combined. A table's die is worked out once, and may take more
# than what is worked out as someone types.
MOST_WORK = 2_000_000
MOST_WORK_AT_ONCE = 100_000
MOST_NATURALS = 20
BY_NAME: dict[str, Callable[..., Any]] = {"min": icepool.lowest, "max": icepool.highest}


class Fall(NamedTuple):
    # What the first dice came to by themselves.
    natural: int | None
    total: int
    passed: bool | None


def _size(die: icepool.Die[int], _: object) -> int:
    return len(die) * (200 + int(die.denominator()).bit_length() // 8)


@cached(2 * MB, _size)
def totals(notation: str) -> icepool.Die[int]:
    tree = parse_dice(notation).sum
    if work(tree) > MOST_WORK:
        raise Refusal(f"{notation} has too many results to work out.")
    return results(tree)


def are_quick(dice: Dice, times: int = 1) -> bool:
    """Whether its odds can be worked out, this many times, while someone waits."""
    comparing = prod(map(_width, dice.trees)) + 20 * _width(dice.sum)
    return times * (sum(map(work, dice.trees)) + comparing) <= MOST_WORK_AT_ONCE


def chance(dice: str | icepool.Die[Any], passes: Callable[[Any], bool]) -> Fraction:
    """How likely `passes` is to hold, as in `chance("2d6", test.succeeds)`."""
    scores = totals(dice) if isinstance(dice, str) else dice
    ways = sum(count for score, count in scores.items() if passes(score))
    return Fraction(ways, scores.denominator())


def chance_to_pass(dice: Dice) -> Fraction:
    """For a roll with a target."""
    assert dice.check
    holds = COMPARISONS[dice.check.comparison]
    margins = results(dice.sum) - results(dice.check.target)
    return chance(margins, lambda margin: holds(margin, 0))


def falls(dice: Dice, special: Callable[[int], bool]) -> dict[Fall, Fraction] | None:
    """The chance of each way that it can fall, or None if that would be slow to work out.

    Only the scores of its first dice that are `special`, such as a natural 20, are told apart.
    """
    if not are_quick(dice):
        return None
    found = _falls(dice, None)
    first = results(terms[0]) if (terms := terms_of(dice.sum)) else icepool.Die([])
    naturals = [score for score in first.outcomes() if special(score)]
    for natural in naturals:
        rest = replace(dice, sum=with_first_term(dice.sum, natural))
        if len(naturals) > MOST_NATURALS or not are_quick(rest, len(naturals)):
            return None
        for fall, likelihood in _falls(rest, natural).items():
            found[fall] = likelihood * first.probability(natural)
            found[fall._replace(natural=None)] -= found[fall]
    return found


def _falls(dice: Dice, natural: int | None) -> dict[Fall, Fraction]:
    scores, found = results(dice.sum), {}
    targets = results(dice.check.target) if dice.check else None
    for total, ways in scores.items():
        likelihood = Fraction(ways, scores.denominator())
        if dice.check is None:
            found[Fall(natural, total, None)] = likelihood
            continue
        passes = chance(targets, partial(COMPARISONS[dice.check.comparison], total))
        found[Fall(natural, total, True)] = likelihood * passes
        found[Fall(natural, total, False)] = likelihood * (1 - passes)
    return found


def percent(odds: Fraction) -> str:
    """Rounded, but never to 0% or 100% unless it is so."""
    rounded = (200 * odds.numerator + odds.denominator) // (2 * odds.denominator)
    if rounded == 0 < odds.numerator:
        return "<1%"
    return ">99%" if rounded == 100 and odds < 1 else f"{rounded}%"


def results(tree: Sum) -> icepool.Die[int]:
    if isinstance(tree, Number):
        return icepool.Die([tree.value])
    if isinstance(tree, Term):
        return _scores(tree)
    operands = [results(one) for one in tree.operands]
    if tree.operator in BY_NAME:
        return reduce(BY_NAME[tree.operator], operands)
    combine: Callable[..., Any] = OPERATORS[tree.operator]
    return combine(*operands)


def work(tree: Sum) -> int:
    if isinstance(tree, Number):
        return 0
    if isinstance(tree, Term):
        return _work_on(tree)
    widths = [_width(one) for one in tree.operands]
    combining = sum(widths) * len(widths) if tree.operator in BY_NAME else prod(widths)
    # Each step also builds a die of its results, which costs several pairs a result.
    return sum(map(work, tree.operands)) + combining + 4 * _width(tree)


def _width(tree: Sum) -> int:
    """No fewer than the results that it can have."""
    low, high = tree.span
    if isinstance(tree, Number | Term):
        return high - low + 1
    return min(high - low + 1, prod(map(_width, tree.operands)))


def _work_on(term: Term) -> int:
    if term.digits or not term.keep:
        return 1000
    faces = faces_of(term.sides)
    chain = 1 + MOST_AGAIN * bool(term.explodes)
    exploding = sum(map(term.explodes.has, faces)) if term.explodes else 0
    width = len(faces) * chain if term.compounds else _width(term) // term.keep + 1
    one = 10 * len(faces) * (chain + term.most_rerolls) + 2 * chain * exploding * width
    if term.keep == term.count:
        return one + term.count * (term.count - 1) * width * (width + 4) // 2
    if term.keep == 1:
        return one + width * term.count
    return one + width * term.count**2 * (40 + term.keep * width // 4)


@cached(MB, _size)
def _scores(term: Term) -> icepool.Die[int]:
    if not term.keep:
        return icepool.Die([0])
    die = _one(term)
    if term.digits:
        return sum((die * 10**place for place in range(term.count)), icepool.Die([0]))
    if term.keep == term.count:
        return reduce(OPERATORS["+"], [die] * term.count)
    if term.keep == 1:
        return (die.lowest if term.lowest else die.highest)(term.count)
    pool = die.pool(term.count)
    # With a function to map by, icepool keeps none of its working in a cache that never empties.
    return (pool.lowest if term.lowest else pool.highest)(term.keep).sum(int)


def _one(term: Term) -> icepool.Die[int]:
    """What one die scores, with its rerolls and explosions."""
    faces = faces_of(term.sides)
    plain = first = icepool.Die(faces)
    if term.rerolls:
        first = plain.reroll([*filter(term.rerolls.has, faces)], depth=term.most_rerolls)
    if not term.explodes:
        return first.map(term.worth, star=False)
    explodes = term.explodes.has
    worth: Callable[[int], int] = int if term.compounds else term.worth

    def followed_by(die: icepool.Die[int], more: icepool.Die[int]) -> icepool.Die[int]:
        return die.map(lambda face: worth(face) + more if explodes(face) else worth(face))

    last = plain.map(worth, star=False)
    for _ in range(MOST_AGAIN - 1):
        last = followed_by(plain, last)
    chain = followed_by(first, last)
    return chain.map(term.worth, star=False) if term.compounds else chain
