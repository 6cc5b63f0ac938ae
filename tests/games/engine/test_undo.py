import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.common import pages
from games.common.editing import add_item, adjust, edit, remove_item
from games.common.rolls import say
from games.common.sessions import start_session
from games.common.talk import whisper
from games.engine import REACH, Character, Cup, Forbidden, Note, Refusal, Seat
from games.engine.chronicle.traces import Change, Reversal
from games.engine.dice.cup import NeedsDice
from games.engine.moves.undo import undo
from games.engine.records.documents import Row
from games.testing import MemoryTable, wander
from games.testing.table import rows_of
from tests.support.games import GAMES

MIGHT = "pools.Might.points"


def rename(table, character, name):
    return table.make(edit, character, record=character, field="name", value=name).entry


def hurt(table, sheet, damage=3):
    return table.make(table.moves["take_damage"], sheet, sheet=sheet, damage=damage).entry


def might(table, sheet):
    return table.fresh(sheet).pools["Might"].points


def names(table):
    return [character.name for character in table.saga.party(Character)]


def undo_with_the_rest(table, entry):
    return table.make(undo, entry=entry, **table.refusal(undo, entry=entry).retry).entry


def heard_by(table, sheet):
    viewer = table.seen_by(table.seat_of(sheet)).viewer
    return [e for e in (viewer.entry(entry) for entry, _ in table.memory.entries.values()) if e]


def test_undoing_damage_leaves_what_was_written_since(pair):
    damage = hurt(pair, pair.ana)
    pair.make(edit, pair.ben, record=pair.ben, field="journal", value="Dear diary")
    pair.make(pages.add_page, sort="note", name="The plan")
    pair.make(edit, pair.ana, record=pair.ana, field="notes", value="Limping")
    pair.make(undo, entry=damage)
    assert might(pair, pair.ana) == 10
    assert (pair.fresh(pair.ben).journal, pair.fresh(pair.ana).notes) == ("Dear diary", "Limping")
    assert [note.name for note in pair.saga.all(Note)] == ["The plan"]


def test_listing_the_party_is_not_depending_on_it(pair):
    damage = hurt(pair, pair.ana)
    pair.make(pair.moves["award_xp"])
    pair.make(pair.moves["call_roll"])
    pair.make(undo, entry=damage)
    assert (might(pair, pair.ana), pair.fresh(pair.ana).xp) == (10, 4)


def test_moves_that_depend_on_it_are_listed_and_go_with_it_and_no_others(pair):
    first = hurt(pair, pair.ana)
    rename(pair, pair.ben, "Benny")
    hurt(pair, pair.ana, 2)
    refusal = pair.refusal(undo, entry=first)
    assert (refusal.listing, refusal.retry_label) == (["Ana is hurt"], "Undo all 2")
    pair.make(undo, entry=first, **refusal.retry)
    assert (might(pair, pair.ana), names(pair)) == (10, ["Ana", "Benny"])


def test_a_roll_that_would_have_gone_another_way_depends_on_it(pair):
    pair.make(add_item, pair.ana, record=pair.ana, field="skills", name="Climbing")
    learning, [skill] = pair.last.entry, pair.fresh(pair.ana).skills
    pair.roll([7], pair.moves["task"], pair.ana, sheet=pair.ana, skill=skill)
    pair.roll([7], pair.moves["task"], pair.ana, sheet=pair.ana)
    assert len(pair.refusal(undo, entry=learning).listing) == 1


def test_a_move_made_after_the_list_was_shown_is_never_undone_unseen(pair):
    first, _ = hurt(pair, pair.ana), hurt(pair, pair.ana, 1)
    shown = pair.refusal(undo, entry=first).retry
    hurt(pair, pair.ana, 1)
    assert pair.refusal(undo, entry=first, **shown).retry_label == "Undo all 3"


def test_an_undo_can_be_undone_and_that_again(pair):
    first, second = hurt(pair, pair.ana), hurt(pair, pair.ana, 2)
    undone = undo_with_the_rest(pair, first)
    pair.make(edit, pair.ana, record=pair.ana, field="notes", value="Fine after all")
    redone = pair.make(undo, entry=undone).entry
    assert (might(pair, pair.ana), pair.fresh(pair.ana).notes) == (5, "Fine after all")
    assert [pair.store.entry(e.id).undone for e in (first, second, undone)] == [False, False, True]
    pair.make(undo, entry=redone)
    assert might(pair, pair.ana) == 10
    assert [pair.store.entry(e.id).undone for e in (first, second, undone)] == [True, True, False]


def test_a_move_is_not_brought_back_once_what_it_stood_on_is_gone(pair):
    page = pair.make(pages.add_page, sort="note", name="The plan").entry
    [note] = pair.made(Note)
    writing = pair.make(edit, record=note, field="notes", value="Step one").entry
    unwritten = pair.make(undo, entry=writing).entry
    pair.make(undo, entry=page)
    undo_with_the_rest(pair, unwritten)
    assert pair.fresh(note).notes == "Step one"


def test_items_of_one_list_come_and_go_apart(pair):
    added = [
        pair.make(add_item, pair.ana, record=pair.ana, field="gear", name=name).entry
        for name in ("Rope", "Lamp", "Salt")
    ]
    rope = pair.fresh(pair.ana).gear[0]
    dropped = pair.make(remove_item, pair.ana, record=pair.ana, field="gear", item=rope).entry
    pair.make(undo, entry=added[1])
    pair.make(undo, entry=dropped)
    assert [thing.name for thing in pair.fresh(pair.ana).gear] == ["Rope", "Salt"]


def test_undo_leaves_latecomers_in_their_seats(pair):
    begun = pair.make(start_session).entry
    cy = pair.seat("Cy")
    pair.make(undo, entry=begun)
    assert pair.saga.find(Seat, cy.id)


def test_a_player_can_undo_only_their_own_last_move_and_redo_it(pair):
    first = pair.make(say, pair.ana, text="Hello").entry
    last = rename(pair, pair.ana, "Annie")
    assert isinstance(pair.refusal(undo, pair.ben, entry=last), Forbidden)
    assert "only your last" in pair.refusal(undo, pair.ana, entry=first).reason
    undone = pair.make(undo, pair.ana, entry=last).entry
    assert names(pair) == ["Ana", "Ben"]
    pair.make(undo, pair.ana, entry=undone)
    assert names(pair) == ["Annie", "Ben"]


def test_a_player_cannot_undo_a_roll_or_anothers_move_with_their_own(pair):
    roll = pair.make(say, pair.ana, text="d20").entry
    assert pair.refusal(undo, pair.ana, entry=roll).reason == "Only the GM can undo that."
    mine = hurt(pair, pair.ana)
    pair.make(adjust, record=pair.ana, field=MIGHT, by=-1)
    assert "moved on" in pair.refusal(undo, pair.ana, entry=mine).reason


def test_no_refusal_tells_of_a_secret_move_which_stays_made(pair):
    mine = hurt(pair, pair.ana)
    pair.make(adjust, record=pair.ana, field=MIGHT, by=-1, secretly=True)
    pair.make(undo, pair.ana, entry=mine)
    assert might(pair, pair.ana) == 9
    assert "left as it is" in pair.told()
    assert "left as it is" not in pair.told(pair.ana)


def test_a_reroll_goes_through_past_a_secret_move_and_another_players_trouble(pair):
    roll = pair.roll([2], pair.moves["task"], pair.ana, sheet=pair.ana, effort=1).entry
    pair.make(adjust, record=pair.ana, field=MIGHT, by=-1, secretly=True)
    hurt(pair, pair.ben)
    pair.roll([15], pair.moves["reroll"], pair.ana, sheet=pair.ana, entry=roll)
    assert "Success" in pair.told(pair.ana)
    assert (might(pair, pair.ana), pair.fresh(pair.ana).xp) == (6, 2)


def test_a_reroll_of_real_dice_asks_for_the_die_unless_it_is_left_to_haint(pair):
    roll = pair.make(pair.moves["task"], pair.ana, sheet=pair.ana, dice={"roll": [2]}).entry
    again = {"sheet": pair.ana, "entry": roll}
    asked = pair.refusal(pair.moves["reroll"], pair.ana, dice=Cup(), **again)
    assert isinstance(asked, NeedsDice)
    assert asked.dice.sides == (20,)
    assert not pair.make(
        pair.moves["reroll"], pair.ana, dice=Cup(real=False), **again
    ).entry.real_dice


def test_undoing_a_reroll_lets_the_first_roll_stand_and_gives_back_its_cost(pair):
    roll = pair.roll([2], pair.moves["task"], pair.ana, sheet=pair.ana).entry
    again = pair.roll([15], pair.moves["reroll"], pair.ana, sheet=pair.ana, entry=roll).entry
    pair.make(undo, entry=again)
    assert (pair.store.entry(roll.id).undone, pair.fresh(pair.ana).xp) == (False, 3)


def test_what_is_undone_is_unsaid_but_a_roll_stays_struck_through(pair):
    pair.make(pages.add_page, sort="person", name="Mr Grey")
    said = [
        pair.make(pages.reveal_page, subject=pair.made(Character)[0]).entry,
        pair.make(say, text="Mr Grey did it").entry,
        pair.make(whisper, to=pair.seat_of(pair.ana), text="Mr Grey is near").entry,
        pair.make(say, text="d20 to notice").entry,
    ]
    for entry in said:
        pair.make(undo, entry=entry)
    heard = heard_by(pair, pair.ana)
    assert not any("Grey" in entry.text for entry in heard)
    assert [entry.title for entry in heard if entry.undone] == ["The GM rolls d20"]


def test_nothing_is_undone_twice(pair):
    entry = rename(pair, pair.ana, "Annie")
    pair.make(undo, entry=entry)
    assert pair.refusal(undo, entry=entry).reason == "That is undone already."


def test_undo_has_a_stated_reach(pair):
    entry = rename(pair, pair.ana, "Annie")
    for _ in range(REACH):
        pair.make(say, text="And then")
    assert f"reaches back {REACH}" in pair.refusal(undo, entry=entry).reason


def test_undoing_a_secret_is_a_secret(pair):
    pair.make(undo, entry=pair.make(say, text="d20", secretly=True).entry)
    assert pair.told(pair.ana) == ""


def test_an_entry_keeps_only_what_changed(pair):
    pair.make(edit, pair.ana, record=pair.ana, field="journal", value="Long ago. " * 1999)
    trace = pair.make(adjust, record=pair.ana, field="xp", by=1).trace
    assert [reversal.fields for reversal in trace.reversals] == [[(("xp",), [3])]]
    assert len(trace.model_dump_json(exclude_defaults=True)) < 500


ITEMS = st.dictionaries(st.sampled_from("abcde"), st.integers(0, 2)).map(
    lambda found: [{"id": id, "n": n} for id, n in found.items()]
)
DOCUMENTS = st.dictionaries(
    st.sampled_from("xyz"),
    st.recursive(
        st.none() | st.integers(0, 2) | ITEMS,
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("pq"), inner),
    ),
    min_size=1,
)


@given(DOCUMENTS, DOCUMENTS)
def test_a_reversal_turns_any_document_back_into_what_it_was(before, after):
    old, new = (Row("fact-1", "Fact", "", "", 0, json.dumps(one)) for one in (before, after))
    reversal = Reversal.model_validate_json(
        Reversal.of(Change("fact-1", old, new)).model_dump_json()
    )
    assert json.loads(reversal.applied_to(new).document) == before


@pytest.mark.slow
@pytest.mark.parametrize("package", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_any_entry_of_random_play_can_be_undone_with_its_dependents_and_redone(package, seed):
    table = MemoryTable(package, seed)
    table.game.demo(table)
    for _ in range(8):
        wander(table, 40, leaving_out={"undo"})
        recent = [entry for entry, _ in list(table.memory.entries.values())[-15:] if entry.stands]
        entry, before = table.source.choice(recent), records(table)
        try:
            table.make(undo, entry=entry)
        except Refusal as refusal:
            table.make(undo, entry=entry, **refusal.retry)
        assert table.store.entry(entry.id).undone
        twin = table.fork()
        twin.make(undo, entry=table.last.entry)
        assert records(twin) == before


def records(table):
    return {id: row.read() for id, row in rows_of(table.memory).items()}


def test_an_undo_that_would_leave_a_record_unreadable_is_refused():
    table = MemoryTable.begun("old_gods")
    table.make(pages.add_page, sort="note", name="The mill")
    [page] = table.made(Note)
    entry = table.make(edit, record=page, field="name", value="The old mill").entry
    table.last.trace.reversals[0].fields.append((("of_another_version",), [1]))
    assert "can no longer be read" in table.refusal(undo, entry=entry).reason
    assert table.fresh(page).name == "The old mill"


def test_of_an_undone_roll_players_keep_only_the_lines_with_dice():
    table = MemoryTable.begun("feierland")
    ana, name = table.seat("Ana"), "Footpad"
    entry = table.make(table.game.moves["add_foes"], foe=name).entry
    assert name in table.told(ana)
    table.make(undo, entry=entry)
    left = table.seen_by(ana).viewer.entry(table.store.entry(entry.id))
    assert (bool(left.lines), name in left.text) == (True, False)
