import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.common.rolls import say
from games.engine import Person


def hp(cast):
    return cast.table.fresh(cast.player.sheet).hp


def lose_one(visitor, sheet, **typed):
    return visitor.tap("adjust", typed, record=sheet, field="hp", by=-1)


def test_a_retry_applies_once(cast):
    before = hp(cast)
    for _ in range(2):
        assert lose_one(cast.player, cast.player.sheet, _key="same").status_code == 204
    assert hp(cast) == before - 1


def test_two_peoples_taps_both_count_even_with_the_same_key(cast):
    before = hp(cast)
    for visitor in cast.player, cast.gm:
        lose_one(visitor, cast.player.sheet, _key="same")
    assert hp(cast) == before - 2


def test_a_player_cannot_act_for_someone_else(cast):
    before = cast.entries
    assert lose_one(cast.other, cast.player.sheet).status_code == 403
    assert cast.player.tap("end_day").status_code == 403
    assert cast.gm.tap("admit", seat=cast.other.seat, device="mine").status_code == 403
    assert cast.entries == before


def test_a_gms_edit_is_recorded_as_an_override(cast):
    lose_one(cast.gm, cast.player.sheet)
    assert cast.newest.override


def test_only_the_gm_can_waive_a_rule(cast):
    loan = {"sheet": cast.player.sheet, "amount": 200}
    refused = cast.player.tap("take_loan", {"_waive": "on"}, **loan)
    assert "needs God&#39;s nod" in refused.text
    assert "Waive the rule" not in refused.text
    assert "Waive the rule" in cast.gm.tap("take_loan", **loan).text
    assert cast.gm.tap("take_loan", {"_waive": "on"}, **loan).status_code == 204
    assert cast.newest.override


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("15", "Use a multiple of 10."),
        ("ten", "Type a whole number."),
        ("", "This cannot be empty."),
    ],
)
def test_bad_input_keeps_what_was_typed_and_changes_nothing(cast, typed, message):
    before = cast.entries
    form = cast.player.tap("take_loan", {"amount": typed}, sheet=cast.player.sheet, _in="dialog")
    assert message in form.text
    assert f'value="{typed}"' in form.text
    assert cast.entries == before


def test_real_dice_are_asked_for_and_nothing_is_saved_without_them(cast):
    before, roll = cast.entries, {"text": "d20", "_real": "on"}
    assert 'name="_die-d20"' in cast.player.tap("say", roll).text
    assert "1 to 20, not 21" in cast.player.tap("say", roll | {"_die-d20": "21"}).text
    assert cast.entries == before
    cast.player.tap("say", roll | {"_die-d20": "20"})
    assert (cast.newest.text, cast.newest.real_dice) == ("Ana rolls d20 = 20", True)


def test_an_edit_over_newer_text_shows_both(cast):
    notes = {"record": cast.player.sheet, "field": "notes", "_in": "dialog"}
    cast.gm.tap("edit", {"value": "God's words"}, **notes)
    form = cast.player.tap("edit", {"value": "Ana's words", "was": "older"}, **notes).text
    assert "God&#39;s words" in form
    assert "Ana&#39;s words" in form
    assert 'value="older"' not in form
    assert cast.table.fresh(cast.player.sheet).notes == "God's words"


def test_a_player_cannot_edit_a_field_that_they_cannot_see(cast):
    before = cast.entries
    cast.player.tap("edit", record=cast.player.sheet, field="gm_notes", value="mine")
    cast.player.tap("edit", record=cast.player.sheet, field="owner", value=cast.other.seat.id)
    cast.player.tap("edit", record=cast.player.seat, field="role", value="gm")
    assert cast.entries == before


def test_a_whisper_reaches_only_its_two_ends_and_the_gm(cast):
    third = cast.seat("Cy")
    cast.player.tap("whisper", to=cast.other.seat, text="the well")
    heard = ["the well" in one.read() for one in (cast.player, cast.other, cast.gm, third)]
    assert heard == [True, True, True, False]


def test_a_secret_record_reads_as_a_missing_one(cast):
    hidden = cast.table.put(Person(name="The stranger", audience=[]))
    secret, missing = (
        cast.player.tap("set_portrait", subject=id) for id in (hidden.id, "character-none")
    )
    assert (secret.status_code, secret.text) == (missing.status_code, missing.text)


def test_a_null_character_is_dropped_before_it_reaches_the_database(cast):
    assert cast.player.tap("say", {"text": "a\0b"}).status_code == 204
    assert cast.newest.text == "Ana ab"


def test_queries_do_not_grow_with_the_saga(cast):
    def queries():
        with CaptureQueriesContext(connection) as made:
            cast.player.read()
            cast.gm.read("table")
            lose_one(cast.player, cast.player.sheet)
        return len(made)

    for _ in range(40):
        cast.table.make(say, text="d6")
    few = queries()
    for _ in range(40):
        cast.table.game.extra(cast.table)
    assert queries() <= few
