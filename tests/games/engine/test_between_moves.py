"""Secrets that last, prompts that are settled, and prices that are kept to."""

from dataclasses import replace
from datetime import timedelta

import pytest

from games.common import handouts, recaps, timekeeping
from games.common.editing import edit
from games.common.sessions import Session, start_session
from games.common.timekeeping import Reminder
from games.engine import (
    GM,
    Character,
    Event,
    Person,
    Play,
    Prompt,
    Refusal,
    Tap,
    encode_all,
    move,
)
from games.testing.promises import TV


def by_the_tv(table):
    entry = table.seen_by(TV).viewer.entry(table.last.entry)
    return entry.text if entry else ""


def test_a_roll_called_in_secret_is_answered_in_secret_and_so_is_what_that_sets_off(pair):
    pair.make(pair.moves["call_roll"], secretly=True)
    [call] = pair.saga.all(Prompt, owner=pair.ana.id)
    assert pair.rehearse(pair.moves["answer_call"], pair.ana, prompt=call).is_secret
    pair.roll([20], pair.moves["answer_call"], pair.ana, prompt=call)
    assert "Success" in pair.told(pair.ana)
    assert pair.told(pair.ben) == by_the_tv(pair) == ""
    [effect] = pair.made(Prompt)
    pair.make(pair.moves["choose_effect"], pair.ana, prompt=effect, choice="Something of your own")
    assert pair.told(pair.ana)
    assert pair.told(pair.ben) == ""


def test_what_a_secret_move_puts_on_the_calendar_happens_in_secret(pair):
    @move("Poison", by=GM)
    def poison(play: Play) -> None:
        play.add(Event(owner=pair.ana.id, title="It takes hold", due=play.now + timedelta(hours=1)))

    pair.make(poison, secretly=True)
    assert not pair.seen_by(pair.seat_of(pair.ben)).all(Event)
    pair.make(timekeeping.step_clock, step="an hour")
    assert "takes hold" in pair.told(pair.ana)
    assert "takes hold" not in pair.told(pair.ben)


def test_what_is_said_aloud_is_heard_with_no_sign_of_who_made_the_move(pair):
    @move("Murder", by=GM)
    def murder(play: Play) -> None:
        play.title = "Ana kills"
        play.keep_between(pair.ana)
        play.say("With the poker")
        with play.aloud("A body is found"):
            play.say("It is the deacon.", milestone=True)

    pair.make(murder)
    assert pair.told(pair.ana) == "Ana kills With the poker It is the deacon."
    assert pair.told(pair.ben) == by_the_tv(pair) == "A body is found It is the deacon."
    assert "deacon" in recaps.recap(pair.saga, pair.saga.all(Session)[0])


def test_a_line_that_names_a_hidden_thing_is_as_hidden_as_the_thing(pair):
    hidden = pair.put(Person(name="Dog", audience=[pair.ana.owner]))
    known = pair.put(Person(name="Dog 2"))

    @move("Bark", by=GM)
    def bark(play: Play, first: Character, second: Character) -> None:
        play.title = "Barking"
        play.say(f"{first} barks.")
        play.say(f"{second} barks back. Doggedly.")

    pair.make(bark, first=hidden, second=known)
    assert pair.told(pair.ana) == "Barking Dog barks. Dog 2 barks back. Doggedly."
    assert pair.told(pair.ben) == "Barking Dog 2 barks back. Doggedly."


def test_a_players_edit_keeps_a_link_that_they_could_not_see_and_never_shows_it(pair):
    pair.put(Person(name="Mr Grey", audience=[]))
    pair.make(edit, record=pair.ana, field="notes", value="Owes [[Mr Grey|a stranger]] money.")
    as_she_reads = pair.seen_by(pair.seat_of(pair.ana)).get(Character, pair.ana.id).notes
    assert as_she_reads == "Owes a stranger money."
    notes = {"record": pair.ana, "field": "notes"}
    assert "Grey" not in pair.refusal(edit, pair.ana, **notes, value="Paid", was="stale").reason
    pair.make(edit, pair.ana, **notes, value="Paid a stranger back.")
    assert pair.fresh(pair.ana).notes == "Paid [[Mr Grey|a stranger]] back."


def test_a_player_cannot_put_off_what_is_due_to_their_character(pair):
    due = pair.put(Event(owner=pair.ana.id, title="The hanging", due=pair.saga.now + timedelta(1)))
    assert pair.refusal(edit, pair.ana, record=due, field="due", value="2999-01-01 00:00")


def an_attack_waits(table):
    table.make(table.moves["make_creature"], name="Thing", fights=True)
    [thing] = table.made(Character)
    for initiative in table.made(Prompt):
        table.make(table.moves["dismiss"], prompt=initiative)
    table.make(table.moves["strike"], creature=thing, sheets=[table.ana])
    return thing


def test_a_day_waits_for_what_is_urgent_by_name_or_the_gm_waives_it(pair):
    an_attack_waits(pair)
    refusal = pair.refusal(timekeeping.end_day)
    assert "Thing attacks" in refusal.reason
    assert "(Ana)" in refusal.reason
    pair.make(timekeeping.step_clock, step="10 minutes")
    pair.make(timekeeping.end_day, waive=True)
    assert "Dismissed: Thing attacks" in pair.told()
    assert not pair.saga.all(Prompt)


@pytest.mark.parametrize("ending", [timekeeping.end_day, start_session])
def test_a_called_roll_lapses_by_name_when_its_day_or_session_ends(pair, ending):
    pair.make(pair.moves["call_roll"], about="Notice the smell")
    pair.make(handouts.hand_out_page, subject=pair.put(Person(name="The letter")))
    pair.make(ending)
    assert "Dismissed: Notice the smell" in pair.told(pair.ana)
    assert {type(prompt) for prompt in pair.saga.all(Prompt)} == {handouts.Handout}
    assert ("Still waiting: A handout" in pair.told()) == (ending is start_session)


def test_a_prompt_that_no_longer_applies_goes_by_itself(pair):
    thing = an_attack_waits(pair)
    pair.make(edit, record=thing, field="health", value=0)
    assert "No longer waiting: Thing attacks" in pair.told(pair.ana)


def test_a_tap_on_an_old_price_is_refused(pair):
    task, inputs = pair.moves["task"], {"sheet": pair.ana, "effort": 1}
    shown = pair.rehearse(task, pair.ana, **inputs).terms
    tap = Tap(task, encode_all(inputs), key="late", terms=shown)
    pair.make(edit, record=pair.ana, field="pools.Might.edge", value=1)
    with pytest.raises(Refusal, match="just changed"):
        pair.send(pair.seat_of(pair.ana), tap)
    # Inputs that were changed after the price was shown have a price of their own.
    assert pair.send(pair.seat_of(pair.ana), replace(tap, inputs=encode_all({"sheet": pair.ana})))


def test_inside_a_jump_each_line_has_its_own_date(pair):
    flood = pair.saga.now + timedelta(days=400)
    pair.put(Reminder(title="The flood", due=flood))
    lines = pair.make(timekeeping.jump_ahead, amount=12, unit="years").entry.lines
    assert [(str(line), line.at) for line in lines[:1]] == [("The flood", flood)]
    assert lines[-1].at is None


def test_a_jump_that_stops_early_does_not_say_that_all_of_it_has_passed(pair):
    pair.make(timekeeping.remind, title="The levee breaks")
    assert pair.make(timekeeping.jump_ahead, amount=3, unit="weeks").entry.title == "Time passes"
    pair.make(timekeeping.stop_jump)
    assert pair.make(timekeeping.jump_ahead, amount=3, unit="weeks").entry.title == "3 weeks pass"


@pytest.mark.parametrize(
    ("name", "inputs", "is_offered"),
    [
        ("task", {}, True),
        ("take_damage", {}, False),
        ("edit", {"record": "ana", "field": "notes", "value": "For all"}, False),
        ("edit", {"record": "ana", "field": "journal", "value": "Mine"}, False),
        ("whisper", {"to": "seat-gm", "text": "Psst"}, False),
    ],
)
def test_secrecy_is_offered_only_where_it_would_be_true(pair, name, inputs, is_offered):
    inputs = inputs | ({"record": pair.ana} if "record" in inputs else {})
    assert pair.rehearse(pair.moves[name], pair.ana, **inputs).can_be_secret == is_offered
