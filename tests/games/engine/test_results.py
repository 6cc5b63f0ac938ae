from datetime import datetime

from games.engine import (
    Die,
    Entry,
    Roll,
    Words,
    aside,
    bad,
    critical,
    good,
    leading,
    odd,
    overall,
    total,
)
from games.engine.chronicle.entries import Line
from games.engine.chronicle.results import result_of


def dice(*faces):
    return Roll(tuple(Die(6, face) for face in faces), sum(faces))


def entry_of(*lines):
    said = [Line(words=[*map(Words.of, line)]) for line in lines]
    return Entry(id="", move="", seat="", by="", title="", lines=said, at=datetime.min, session=0)


def text(words):
    return " ".join(one.text for one in words)


def test_the_outcome_leads_and_the_sum_starts_from_the_dice():
    result = result_of(
        entry_of(
            [bad("Out of smokes.")],
            [dice(4, 5), aside("+5 Boast −1 load ="), total(13), good("Success"), aside("Easy")],
        )
    )
    assert result.outcome.text == "Success"
    assert text(result.sum) == "9 +5 Boast −1 load = 13"
    assert [*map(text, result.rest)] == ["Easy", "Out of smokes."]


def test_dice_that_are_counted_and_not_added_are_given_no_sum():
    result = result_of(entry_of([dice(6, 5, 1), aside("+1 grit ="), total(3)]))
    assert (result.outcome.text, text(result.sum)) == ("3", "+1 grit = 3")


def test_a_critical_leads_before_leading_words_and_those_before_any_other():
    lines = [[dice(1), odd("Late")], [leading(good("Hit."))], [critical(bad("Fumble"))]]
    outcomes = [result_of(entry_of(*lines[:count])).outcome.text for count in (1, 2, 3)]
    assert outcomes == ["Late", "Hit", "Fumble"]


def test_a_reroll_shows_the_dice_that_gave_the_outcome():
    result = result_of(entry_of([aside("Rerolls"), dice(2)], [dice(5), good("Success")]))
    assert [die.face for die in result.dice] == [5]


def test_several_rolls_with_one_outcome_stay_in_order_and_none_is_shown_large():
    rolls = ["STR", dice(1, 2)], ["DEX", dice(6, 6), critical(good("Best"))]
    result = result_of(entry_of(*rolls, [overall(good("A Rogue."))]))
    assert (result.outcome.text, result.dice) == ("A Rogue", ())
    assert [line[0].text for line in result.rest] == ["STR", "DEX"]


def test_a_sum_with_nothing_added_has_no_equals_sign():
    result = result_of(entry_of([dice(5), aside(" ="), total(5), aside("vs 4"), good("Hit")]))
    assert text(result.sum) == "5 vs 4"


def test_an_entry_with_no_dice_has_no_result():
    assert result_of(entry_of([good("Paid")])) is None


def test_words_that_were_stored_with_no_weight_still_lead():
    line = Line.model_validate({"words": [["", "plain", [[6, 4, True]]], ["Failure", "bad", []]]})
    assert result_of(entry_of(line.words)).outcome == bad("Failure")
