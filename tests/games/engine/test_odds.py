import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import product
from math import prod

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from games.engine import (
    Cup,
    Refusal,
    chance,
    find_rolls,
    odds,
    parse_dice,
    parse_roll,
    percent,
    read_typed,
    spelling,
    totals,
)
from games.engine.dice.cup import NeedsDice
from games.engine.dice.terms import faces_of

SEEDED = settings(derandomize=True, deadline=None, max_examples=60)


def every_roll(dice, given=None, likelihood=Fraction(1)):
    """Each way that real dice could fall, with its chance."""
    try:
        yield Cup(given, real=True).roll("it", dice), likelihood
    except NeedsDice as need:
        ways = list(product(*map(faces_of, need.dice.sides)))
        for faces in ways:
            yield from every_roll(dice, {**(given or {}), need.name: faces}, likelihood / len(ways))


def by_brute_force(dice):
    found = Counter()
    for roll, likelihood in every_roll(dice):
        found[roll.total] += likelihood
    return found


def worked_out(notation):
    scores = totals(notation)
    return {total: Fraction(ways, scores.denominator()) for total, ways in scores.items() if ways}


@pytest.mark.parametrize(
    "notation",
    [
        *("d66", "4d4-L", "4d3kl2", "3d4dh", "4dF", "3dFkh2", "3dFr-1", "d20 adv", "2d4 dis"),
        *("2d3!", "d3!>1", "2d3!kh1", "3d2!kl2", "2d4r1", "2d3rr1", "d4r<3!", "2d3r3!kl1"),
        *("3d6>=5", "3d4>=3f1", "2d3>=2!", "2d3!!cs>=5", "2d4r1>=3", "2d3>=3f1!"),
        *("(2d4-5)/2", "d6*d4-d3", "12/d4", "max(d4, d6, 2)", "min(2d3, d6)", "-d4*-2"),
    ],
)
def test_the_odds_are_those_of_every_way_that_the_dice_can_fall(notation):
    assert worked_out(notation) == by_brute_force(parse_dice(notation))


TERMS = st.builds(
    "{}d{}{}".format,
    st.integers(1, 3),
    st.sampled_from(["2", "3", "4", "F"]),
    st.sampled_from(["", "", "kh1", "kl2", "-L", "r1", "r>1kh1", "cs>=2", "cs>1f1"]),
)
SUMS = st.recursive(
    TERMS | st.integers(0, 5).map(str),
    lambda sums: (
        st.builds("({} {} {})".format, sums, st.sampled_from("+-*/"), sums)
        | st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), sums, sums)
    ),
    max_leaves=3,
)


@SEEDED
@given(SUMS)
def test_the_odds_of_any_sum_match_brute_force(notation):
    try:
        dice = parse_dice(notation)
    except Refusal:
        assume(False)
    assume(prod(len(faces_of(sides)) for sides in dice.sides) <= 300)
    found = by_brute_force(dice)
    assert worked_out(notation) == found
    assert dice.span[0] <= min(found) <= max(found) <= dice.span[1]


@pytest.mark.parametrize("notation", ["d20 <= 12", "2d6>=8", "d6+1 > d6", "d4! = 5", "3d4>=3 >= 2"])
def test_the_chance_to_meet_a_target_matches_brute_force(notation):
    dice = parse_roll(notation, {})
    passes = sum(likelihood for roll, likelihood in every_roll(dice) if roll.passed)
    assert odds.chance_to_pass(dice) == passes


def test_odds_are_exact():
    assert chance(totals("2d6"), lambda total: total >= 8) == Fraction(15, 36)
    assert chance(totals("4d6kh3"), lambda total: total == 18) == Fraction(21, 1296)


def test_odds_never_round_to_a_certainty():
    shown = [percent(Fraction(n, 1000)) for n in (0, 1, 415, 999, 1000)]
    assert shown == ["0%", "<1%", "42%", ">99%", "100%"]


@pytest.mark.parametrize("notation", ["100d1000", "100d20kh50", "d1000!>1", "d1000*d1000*d1000"])
def test_odds_that_would_be_slow_are_not_tried(notation):
    assert not odds.are_quick(parse_dice(notation))
    with pytest.raises(Refusal, match="too many results"):
        totals(notation)


@pytest.mark.parametrize("notation", ["4d6kh3", "10d10>=8!", "3d6!>4", "20d6", "2d100", "d20 adv"])
def test_the_rolls_that_people_make_have_odds(notation):
    assert odds.are_quick(parse_dice(notation))


PIECES = [*"dD%F!rkhlL<>=x*/+-(),[]. ", "d6", "2d6", "d20", "0", "1", "3", "66", "9" * 12]
PIECES += ["adv", "dis", " fire ", "Grit", "max(", "!roll ", "é", "ı", "²", "٣", "\n"]


@settings(SEEDED, max_examples=1500)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_is_read_or_refused_and_no_dice_are_left_in_a_remark(text):
    for found in find_rolls(text):
        assert found.notation in text[found.start : found.end]
    with suppress(Refusal):
        for part in read_typed(text, {"Grit": 2}):
            if not isinstance(part, str):
                roll = Cup().roll("it", part.dice)
                assert part.dice.span[0] <= roll.total <= part.dice.span[1]
                assert spelling.reading(part.dice)
                assert spelling.working(part.dice, roll)
                assert not re.search(r"(?<![\w'-])[0-9]*d[0-9]+\b|\+ ?[0-9]", part.remark)
