import random

import pytest

from games.common import demos, editing, openings, pages, plans, recaps, sessions, ticks, tonight
from games.engine import Note, Person, undo
from games.testing import MemoryTable
from games.testing.promises import BYSTANDER, TV, known_to

PLAN = """\
# The Mill
## Outside
> The Mill is dark. %%Not for long.%% [[Mr Grey|Someone]] coughs.
> > [!warning] He is armed.

> [!note] The sheriff is in on it.

- [ ] The key is in the red box %%A copy.%%
    - Only if they ask
- [ ] The key is in the blue box
- [x] Found last week
### Clues
## Inside
### Clues
- [ ] The key is in the blue box
"""


@pytest.fixture
def table():
    table = MemoryTable.begun("go_gentle")
    table.ana = table.seat("Ana")
    table.note = table.put(Note(name="The Mill", notes=PLAN, audience=[]))
    table.make(tonight.pin_note, subject=table.note)
    return table


def write(table, text):
    table.make(editing.edit, record=table.note, field="notes", value=text)


def button(table, words):
    note, cue = demos.line(table, words)
    return {"note": note.id, "key": cue.key}


def ticked(table):
    plan = tonight.plan_of(table.fresh(table.note))
    return sorted(plan.find(key).words for key in ticks.of_note(table.saga, table.note.id, plan))


def recap(table):
    return recaps.recap(table.saga, sessions.current(table.saga))


def test_a_title_may_follow_an_imported_notes_properties():
    scenes = plans.read(f"%% status: ready %%\n\n{PLAN}", "Session 4").whole.scenes
    assert [one.heading for one in scenes] == ["Outside", "Inside"]


def test_headings_are_scenes_one_inside_another_but_for_the_title():
    scenes = plans.read(PLAN, "The Mill").whole.scenes
    assert [(one.heading, [inner.heading for inner in one.scenes]) for one in scenes] == [
        ("Outside", ["Clues"]),
        ("Inside", ["Clues"]),
    ]
    assert scenes[0].scenes[0].cue.key != scenes[1].scenes[0].cue.key


def test_a_clue_is_told_and_recapped_without_the_gms_remarks(table):
    table.make(tonight.tick_clue, **button(table, "The key is in the red"))
    assert table.told(table.ana) == "A clue The key is in the red box"
    assert recap(table) == "They find a clue: The key is in the red box."
    assert table.fresh(table.note).notes == PLAN


def test_a_quotation_is_read_with_no_comment_remark_or_hidden_name(table):
    table.put(Person(name="Mr Grey", audience=[]))
    table.make(tonight.read_out, **button(table, "The Mill is dark"))
    for seat in table.ana, TV:
        assert openings.read_out(table.seen_by(seat)).text == "The Mill is dark. Someone coughs."
        assert table.told(seat) == "The GM reads The Mill is dark. Someone coughs."
    assert [cue.sort for cue in plans.read(PLAN, "").cues.values()].count("quotation") == 1


def test_a_quotation_stays_on_each_phone_until_it_is_put_away(table):
    table.make(tonight.read_out, **button(table, "The Mill is dark"))
    table.make(openings.carry_on, table.ana, key=openings.read_out(table.saga).key)
    assert [bool(openings.read_out(table.seen_by(s))) for s in (table.ana, TV)] == [False, True]
    table.make(tonight.take_down)
    assert not openings.read_out(table.seen_by(TV))


def test_pinning_and_ending_scenes_tell_the_players_nothing(table):
    before = known_to(table.game, table.memory, BYSTANDER)
    entries = [table.make(tonight.tick_scene, **button(table, "Outside")).entry]
    entries += [table.make(move).entry for move in (tonight.unpin_note, tonight.start_plan)]
    assert known_to(table.game, table.memory, BYSTANDER, entries) == before


def test_a_clue_ticked_in_secret_is_in_no_recap(table):
    table.make(tonight.tick_clue, secretly=True, **button(table, "The key is in the red"))
    assert "red box" not in known_to(table.game, table.memory, table.ana, [table.last.entry])
    assert recap(table) == ""


@pytest.mark.parametrize(
    "now",
    [
        "The key is in teh red box",
        "The small key is in the red box",
        "**The key** is in the red box!",
    ],
)
def test_a_tick_survives_a_small_edit_of_its_own_line(table, now):
    demos.tick(table, "The key is in the red")
    write(table, PLAN.replace("The key is in the red box", now))
    assert ticked(table) == [now.replace("*", "")]


@pytest.mark.parametrize("other", ["Look in the mill", "Look in the mills", "Look in the old mill"])
def test_a_tick_never_moves_to_a_line_that_was_there_already(table, other):
    write(table, f"- [ ] Look in the mill.\n- [ ] {other}")
    demos.tick(table, "Look in the mill.")
    write(table, f"- [ ] {other}")
    assert ticked(table) == []


@pytest.mark.parametrize("seed", range(10))
def test_a_stale_tap_ticks_its_own_line_or_nothing(table, seed):
    source, lines = random.Random(seed), [f"Clue number {n}" for n in range(8)]
    write(table, "".join(f"- [ ] {line}\n" for line in lines))
    taps = {line: button(table, line) for line in source.sample(lines, 4)}
    kept = source.sample([*lines, "Clue number 8", "Another"], 6)
    write(table, "".join(f"- [ ] {line}\n" for line in kept))
    for line, inputs in taps.items():
        if line in kept:
            table.make(tonight.tick_clue, **inputs)
        else:
            assert "just been changed" in table.refusal(tonight.tick_clue, **inputs).reason
    assert ticked(table) == sorted(taps.keys() & kept)


def test_two_taps_on_one_clue_tell_it_once(table):
    demos.tick(table, "The key is in the blue")
    assert (
        "already"
        in table.refusal(tonight.tick_clue, **button(table, "The key is in the blue")).reason
    )


def test_unticking_or_undoing_takes_a_clue_out_of_the_recap(table):
    demos.tick(table, "The key is in the red")
    first = table.last.entry
    demos.tick(table, "The key is in the blue")
    [second] = table.made(ticks.Tick)
    table.make(undo.undo, entry=first)
    assert recap(table) == "They find a clue: The key is in the blue box."
    table.make(tonight.untick, tick=second)
    assert (recap(table), ticked(table)) == ("", [])


def test_a_table_in_the_note_is_rolled_for_the_gm_alone(table):
    write(table, "| d2 | Omen |\n|---|---|\n| 1 | A crow |\n| 2 | Rain |")
    table.roll([2], tonight.roll_in_note, **button(table, "| d2"))
    assert (table.told().split()[-1], table.told(table.ana)) == ("Rain", "")


def test_a_deleted_note_leaves_the_column_empty(table):
    table.make(pages.delete_page, subject=table.note)
    assert tonight.pinned(table.saga) is None
