import json
from datetime import timedelta

import pytest
from django.db.models import Sum
from django.db.models.functions import Length
from django.utils import timezone

from games.common import pages
from games.engine import LONGEST_NOTE, Note, OwnNote, Person, undo
from sagas.models import StoredEntry
from sagas.models.records import StoredVersion
from sagas.storage import chronicle, drafts, versions
from tests.support.editors import Editor

LONG = "".join(f"Line {n} of {n * 7919 % 10007} things.\n" for n in range(7000))[:190_000]


@pytest.fixture
def plan(cast):
    return cast.table.put(Note(name="Plan", notes="One.\nTwo.\nThree.", audience=[]))


def later(monkeypatch, **span):
    then = timezone.now() + timedelta(**span)
    monkeypatch.setattr(timezone, "now", lambda: then)


def test_a_sitting_of_autosaves_is_one_small_entry_that_can_be_undone(cast):
    plan, before = cast.table.put(Note(name="Plan", notes=LONG)), cast.entries
    editor = Editor(cast.gm, plan)
    for number in range(40):
        editor.type(f"Top {number}\n{LONG} {number}")
    assert cast.entries == before
    editor.done()
    assert cast.table.fresh(plan).notes == f"Top 39\n{LONG} 39"
    assert cast.entries == before + 1
    entry = StoredEntry.objects.get(saga=cast.saga, number=cast.entries)
    assert len(entry.trace) + len(entry.told) < 2000
    assert StoredVersion.objects.count() == 2
    cast.table.make(undo.undo, entry=cast.newest)
    assert cast.table.fresh(plan).notes == LONG


def test_the_versions_of_a_long_note_keep_to_their_room_and_keep_the_oldest(cast, monkeypatch):
    editor = Editor(cast.gm, cast.table.put(Note(name="Plan", notes=LONG)))
    for number in range(14):
        later(monkeypatch, minutes=11)
        editor.type(f"{LONG} {number}")
    editor.done()
    stored = StoredVersion.objects.aggregate(size=Sum(Length("document")))["size"]
    assert stored < 1.2 * versions.MOST_CHARACTERS
    kept = editor.versions()
    assert (kept[0], kept[-1]) == (f"{LONG} 13", LONG)


def test_what_is_wiped_out_in_the_middle_of_a_sitting_can_be_brought_back(cast, plan):
    editor, words = Editor(cast.gm, plan), "A long paragraph. " * 40
    editor.type(words)
    editor.done("oops")
    assert editor.versions() == ["oops", words, plan.notes]


def test_two_people_writing_at_once_both_keep_their_words(cast, plan):
    one, other = Editor(cast.gm, plan), Editor(cast.gm, plan)
    one.type("One, said Ana.\nTwo.\nThree.\nAna's end")
    assert other.type("One.\nTwo.\nThree.\nBen's end").json()["others"]
    one.done()
    other.done()
    one.done("One, said Ana twice.\nTwo.\nThree.\nAna's end")
    assert cast.table.fresh(plan).notes == (
        "One, said Ana twice.\nTwo.\nThree.\nAna's end\nBen's end"
    )


def test_a_save_that_is_late_or_sent_twice_changes_nothing(cast, plan):
    editor = Editor(cast.gm, plan)
    editor.type("First")
    editor.done("First 🎃 and second")
    for number in 1, 2:
        editor.send(number=number, middle="First", base=editor.base, publish=True)
    editor.done("First 🎃 and third")
    assert cast.table.fresh(plan).notes == "First 🎃 and third"


def test_words_typed_offline_are_joined_to_what_changed_meanwhile(cast, plan):
    offline = Editor(cast.gm, plan)
    Editor(cast.gm, plan).done("One.\nTwo.\nThree, online.")
    typed = "One, offline.\nTwo.\nThree."
    assert offline.type(typed).status_code == 409
    offline.send(middle=typed, base=offline.base, publish=True)
    assert cast.table.fresh(plan).notes == "One, offline.\nTwo.\nThree, online."


def test_a_draft_that_was_left_is_published_when_a_screen_is_opened(cast, plan, monkeypatch):
    Editor(cast.gm, plan).type("The battery died")
    cast.player.read()
    assert cast.table.fresh(plan).notes == plan.notes
    later(monkeypatch, seconds=drafts.LEFT_AFTER.total_seconds() + 1)
    cast.player.read()
    assert cast.table.fresh(plan).notes == "The battery died"
    Editor(cast.gm, plan).type("And again")
    assert "And again" in cast.gm.read(f"about/{plan.id}")


def test_words_whose_page_is_deleted_get_a_new_hidden_page(cast, plan):
    editor = Editor(cast.gm, plan)
    editor.type("Hard won", title="Plan")
    cast.table.make(pages.delete_page, subject=plan)
    editor.done()
    [page] = cast.table.saga.all(Note)
    assert (page.name, page.notes, page.audience) == ("Plan (rescued)", "Hard won", [])


def test_a_deleted_pages_versions_go_after_a_month_and_past_undos_reach(cast, plan, monkeypatch):
    Editor(cast.gm, plan).done("Gone")
    Editor(cast.gm, cast.player.sheet).done("Stays")
    cast.table.make(pages.delete_page, subject=plan)
    versions.sweep()
    assert StoredVersion.objects.count() == 3
    later(monkeypatch, days=31)
    versions.sweep()
    assert StoredVersion.objects.count() == 3
    monkeypatch.setattr(chronicle, "REACH", 1)
    cast.gm.tap("say", text="Play goes on")
    versions.sweep()
    assert StoredVersion.objects.count() == 1


def test_a_page_holds_so_much_and_a_refusal_loses_nothing(cast, plan):
    editor = Editor(cast.gm, plan)
    editor.type("x" * LONGEST_NOTE)
    assert "holds 200,000" in editor.type("x" * (LONGEST_NOTE + 1)).text
    editor.done()
    assert len(cast.table.fresh(plan).notes) == LONGEST_NOTE


@pytest.mark.parametrize("body", ["", "[]", "[" * 100_000, '{"editor": 1}', b"\xff"])
def test_a_save_that_is_not_one_is_refused(cast, plan, body):
    response = cast.gm.post(f"{cast.gm.url}text/{plan.id}/notes", body, "application/json")
    assert response.status_code == 400


def test_characters_that_no_database_takes_are_dropped(cast, plan):
    editor = Editor(cast.gm, plan)
    editor.send(number=1, middle="a\0b\r\n\ud83c", was=editor.was, title="\ud83c\0", publish=True)
    assert cast.table.fresh(plan).notes == "ab\n\N{REPLACEMENT CHARACTER}"


def test_a_player_opens_and_changes_only_what_is_theirs(cast, plan):
    sheet, url = cast.other.sheet, cast.player.url
    for where in f"{plan.id}/notes", f"{sheet.id}/notes", f"{cast.player.sheet.id}/gm_notes":
        for what in "text", "versions":
            assert cast.player.get(f"{url}{what}/{where}").status_code == 404
    editor = Editor(cast.player, cast.player.sheet)
    editor.where = f"{sheet.id}/notes"
    editor.send(number=1, middle="Mine now", base="", publish=True)
    assert cast.table.fresh(sheet).notes == ""
    assert [page.owner for page in cast.table.saga.all(OwnNote)] == [cast.player.seat.id]


def test_a_player_writes_round_the_gms_secrets_and_never_reads_them(cast):
    cast.table.put(Person(name="Grey", audience=[]))
    sheet = cast.player.sheet
    Editor(cast.gm, sheet).done("Met [[Grey|a stranger]].%% Doomed %%")
    editor = Editor(cast.player, sheet)
    editor.done(f"Today: {editor.text}")
    assert editor.versions() == ["Today: Met a stranger.", "Met a stranger."]
    assert cast.table.fresh(sheet).notes == "%% Doomed %%Today: Met [[Grey|a stranger]]."
    exported = cast.player.get(f"{cast.player.url}export").getvalue()
    assert b"Doomed" not in exported
    assert b"Grey" not in exported


def completions(visitor, typed):
    return [one["link"] for one in json.loads(visitor.read(f"complete?q={typed}"))["choices"]]


def test_a_link_is_completed_from_the_pages_that_the_seat_knows(cast):
    cast.table.put(Person(name="Mr Grey", aliases=["The Tall Man"], notes="# Looks\n%% # Lies %%"))
    cast.table.put(Note(name="Mr Grey", folder="Cult", audience=[]))
    grey = cast.table.saga.pages.listed("npcs")[0]
    assert completions(cast.gm, "gr") == ["[[Cult/Mr Grey]]", f"[[{grey.id}|Mr Grey]]"]
    assert completions(cast.player, "gr") == ["[[Mr Grey]]"]
    assert completions(cast.player, "tall") == ["[[Mr Grey|The Tall Man]]"]
    assert completions(cast.player, "Mr Grey%23l") == ["[[Mr Grey#Looks]]"]
