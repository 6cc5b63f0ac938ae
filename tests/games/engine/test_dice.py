import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import Cup, Refusal, chance, parse_dice, percent, split_dice, totals
from games.engine.dice.cup import NeedsDice


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("3D6", [1, 2, 3], 6),
        ("d4 -1", [1], 0),
        ("D6x10", [4], 40),
        ("d%", [100], 100),
        ("d66", [2, 1], 21),
        ("d666", [6, 1, 6], 616),
        ("4d6kh3", [1, 5, 3, 5], 13),
        ("2d20kl", [17, 4], 4),
        ("4d6dl1", [2, 2, 6, 6], 14),
        ("2d6 − d4 + 3", [6, 6, 4], 11),
        ("d6 × 5", [3], 15),
    ],
)
def test_notation_reads_as_people_type_it(notation, faces, total):
    assert Cup({"it": faces}).roll("it", parse_dice(notation)).total == total


@pytest.mark.parametrize(
    ("notation", "reason"),
    [
        ("9999999d6", "100 dice or fewer"),
        ("60d6+60d6", "100 dice or fewer"),
        ("d0", "1 to 1,000 sides"),
        ("0d6", "at least one"),
        ("2d6kh3", "keep 1 to 2"),
        ("2d", "not a roll"),
        ("d6+" * 50 + "1", "100 characters"),
    ],
)
def test_an_impossible_roll_is_refused_with_its_reason(notation, reason):
    with pytest.raises(Refusal, match=reason):
        parse_dice(notation)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("2d6+1 to hit", ("2d6+1", "to hit")),
        ("d20 3 goblins", ("d20", "3 goblins")),
        ("d20 (stealth)", ("d20", "(stealth)")),
        ("2d6 - climbing", ("2d6", "- climbing")),
        ("3 dogs bark", ("", "3 dogs bark")),
        ("d6s are best", ("", "d6s are best")),
    ],
)
def test_a_note_is_told_from_a_roll(text, parts):
    assert split_dice(text) == parts


@pytest.mark.parametrize("text", ["d20+5adv", "2d6+1d", "1d4 2d6", "2d6!", "d6 + luck"])
def test_a_mistyped_roll_is_refused_and_not_taken_for_a_note(text):
    with pytest.raises(Refusal, match="cannot read"):
        split_dice(text)


def test_a_d20_cannot_show_21():
    with pytest.raises(NeedsDice, match="A d20 shows 1 to 20, not 21"):
        Cup({"it": [21]}).roll("it", parse_dice("d20"))


def test_the_server_rolls_secret_dice_whatever_it_is_given():
    cup = Cup({"it": [1] * 20}, real=True, source=random.Random(1))
    assert cup.roll("it", parse_dice("20d6"), secret=True).total > 20


def test_odds_are_exact():
    assert chance(totals("2d6"), lambda total: total >= 8) == Fraction(15, 36)
    assert chance(totals("4d6kh3"), lambda total: total == 18) == Fraction(21, 1296)


def test_odds_never_round_to_a_certainty():
    shown = [percent(Fraction(n, 1000)) for n in (0, 1, 415, 999, 1000)]
    assert shown == ["0%", "<1%", "42%", ">99%", "100%"]


@given(st.sampled_from(["d66", "3d6kl2+1", "d4x10-d6", "2d8dh"]), st.randoms())
def test_a_roll_is_always_one_of_the_results_that_the_odds_list(notation, source):
    assert Cup(source=source).roll("it", parse_dice(notation)).total in totals(notation).outcomes()
