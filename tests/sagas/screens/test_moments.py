import re

import pytest

from games.common import editing, openings, sessions, talk, threads
from games.engine import Prompt, glossary
from games.old_gods import calls
from games.old_gods.rolls.tasks import task
from games.southern_gothic import rerolls
from games.southern_gothic.checks.attribute_tests import attribute_test
from tests.support.cast import Cast


@pytest.fixture
def holler(db):
    return Cast("old_gods")


def test_a_secret_roll_has_no_card_for_anyone_else(holler):
    sheet = holler.player.sheet
    entry = holler.table.roll([12], task, sheet, sheet=sheet, secretly=True).entry
    assert "Success" in holler.player.read(f"roll/{entry.id}")
    assert holler.other.read(f"roll/{entry.id}") == holler.other.read("roll/entry-none") == ""


def test_a_card_gives_the_odds_as_they_were_before_the_roll(holler):
    sheet = holler.player.sheet
    entry = holler.table.roll([12], task, sheet, sheet=sheet, difficulty=3).entry
    holler.table.make(editing.edit, record=sheet, field="track", value="Impaired")
    assert "60%" in holler.player.read(f"roll/{entry.id}")


@pytest.mark.parametrize("by_the_gm", [False, True])
def test_a_card_gives_no_odds_against_a_secret_difficulty(holler, by_the_gm):
    table, sheet = holler.table, holler.player.sheet
    table.make(calls.call_roll, sheets=[sheet], difficulty=5, secret=True)
    roller = None if by_the_gm else sheet
    entry = table.roll([12], calls.answer_call, roller, prompt=table.made(Prompt)[0]).entry
    card = holler.player.read(f"roll/{entry.id}")
    assert 'data-face="12"' in card
    assert not re.search("%|Failure|vs 15", card)


def test_a_reroll_is_offered_if_any_of_its_dice_may_be_rolled_again(cast):
    table, sheet = cast.table, cast.player.sheet
    sheet = table.put(sheet.model_copy(update={"vibe": rerolls.Vibe.MANAGER}))
    test = {"sheet": sheet, "attribute": "Brawn"}
    first = table.roll([2, 1], attribute_test, sheet, **test).entry
    again = table.roll([2], rerolls.complain, sheet, sheet=sheet, entry=first, die="2").entry
    assert "Complain" in cast.player.read(f"rerolls/{again.id}")
    other = table.roll([2, 1], attribute_test, sheet, **test).entry
    assert "Complain" not in cast.player.read(f"rerolls/{other.id}")


def test_a_phone_has_one_card_however_much_harm_and_one_however_many_whispers(cast):
    for _ in range(4):
        cast.table.make(editing.adjust, record=cast.player.sheet, field="hp", by=-1)
        cast.table.make(talk.whisper, to=cast.player.seat, text="<b>Hush</b>")
    page = cast.player.read("rules")
    assert (page.count('data-cue="harm"'), page.count('data-cue="whisper"')) == (1, 1)
    assert "3&nbsp;more" in page
    assert "<b>Hush" not in page
    assert "data-cue" not in cast.other.read("rules")


def test_unread_harm_from_an_earlier_session_follows_the_recap_until_it_heals(cast):
    table = cast.table
    table.make(sessions.start_session)
    table.make(editing.edit, record=sessions.current(table.saga), field="left_off", value="A barn")
    table.make(editing.adjust, record=cast.player.sheet, field="hp", by=-1)
    table.make(sessions.start_session)
    assert 'data-cue="harm"' not in cast.player.read("rules")
    table.make(openings.carry_on, cast.player.seat, key=sessions.current(table.saga).id)
    assert "From before" in cast.player.read("rules")
    table.make(editing.adjust, record=cast.player.sheet, field="hp", by=1)
    assert 'data-cue="harm"' not in cast.player.read("rules")


def test_a_link_in_a_threads_name_reads_as_its_words(cast):
    cast.table.make(threads.open_thread, name="Who paid [[Mr Grey|him]]?")
    for tab in "table", "wrap-up":
        assert ">Who paid him?" in cast.gm.read(tab)


def test_a_link_in_an_entry_reads_as_its_words(cast):
    cast.table.make(talk.whisper, to=cast.player.seat, text="Ask [[Mr Grey|him]] at [[The Mill]]")
    assert "Ask him at The Mill" in cast.gm.read()


def test_a_number_that_can_be_negative_gets_a_keyboard_with_a_minus(cast):
    form = cast.gm.read(f"moves/adjust?record={cast.player.sheet.id}&field=hp")
    assert re.search(r'name="by"[^>]*inputmode="text"', form)
    assert re.search(r'name="dr"[^>]*inputmode="numeric"', cast.gm.read("moves/call_test"))


def test_a_form_explains_each_term_that_it_uses_once(cast, monkeypatch):
    meanings = {"DR": "What to reach.", "Shock": "A fright."}
    terms = glossary.Glossary(meanings, re.compile(r"\b(DR|Shock)\b"))
    monkeypatch.setattr(glossary, "of", lambda game: terms)
    form = cast.gm.read("moves/attribute_test")
    assert re.findall(r'data-means="(\w+):', form) == ["DR"]
