import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.common import editing, talk
from games.engine import Harm, Notice, OwnNote, undo
from games.old_gods import rerolls
from games.old_gods.combat.defence import defend
from games.old_gods.health.harm import take_damage
from games.old_gods.rolls.tasks import task
from tests.games.old_gods.holler import Holler


@pytest.fixture
def table():
    return Holler.begun("old_gods")


def harms(table):
    return [([*map(tuple, harm.shifts)], harm.states) for harm in table.saga.all(Harm)]


def test_harm_names_each_number_that_fell_and_the_state_that_it_brought_on(table):
    table.make(take_damage, sheet=table.pc(points=(5, 11, 10)), damage=7)
    assert harms(table) == [([("Might", 5, 0), ("Speed", 11, 9)], ["Impaired"])]


def test_points_that_are_spent_are_no_harm(table):
    sheet = table.does(table.pc(), task, 2, effort=1)
    assert harms(table) == []
    table.does(sheet, defend, 2, effort=1, harms="Speed")
    assert harms(table) == [([("Speed", 7, 3)], [])]


def test_a_players_own_edit_is_harm_only_for_what_comes_of_it(table):
    sheet = table.pc(points=(3, 10, 10))
    lower = {"record": sheet, "field": "pools.Might.points", "by": -1}
    table.make(editing.adjust, **lower)
    table.make(editing.adjust, sheet, **lower)
    table.make(editing.adjust, sheet, **lower)
    assert harms(table) == [([("Might", 3, 2)], []), ([("Might", 1, 0)], ["Impaired"])]


def test_undoing_a_healing_is_no_harm(table):
    sheet = table.pc(points=(3, 10, 10))
    healed = table.make(editing.adjust, record=sheet, field="pools.Might.points", by=4).entry
    table.make(undo.undo, entry=healed)
    assert harms(table) == []


@pytest.mark.parametrize(("face", "left"), [(3, [([("Might", 10, 6)], [])]), (15, [])])
def test_a_reroll_replaces_the_harm_of_the_first_roll(table, face, left):
    sheet = table.does(table.pc(xp=1), defend, 2)
    table.does(sheet, rerolls.reroll, face, entry=table.last.entry)
    assert harms(table) == left


def test_putting_harm_away_clears_older_harm_and_leaves_newer(table):
    sheet = table.pc()
    for damage in 1, 2, 3:
        table.make(take_damage, sheet=sheet, damage=damage)
    table.make(talk.put_away, sheet, notice=table.saga.all(Harm)[1])
    assert table.last.entry.quiet
    assert harms(table) == [([("Might", 7, 4)], [])]


@given(st.lists(st.tuples(st.sampled_from(["harm", "whisper"]), st.booleans()), max_size=4))
def test_putting_notices_away_stands_in_the_way_of_no_undo(steps):
    table = Holler.begun("old_gods")
    sheet, made = table.pc(), []
    own = table.make(editing.edit, sheet, record=sheet, field="journal", value="Mine").entry
    for what, is_put_away in steps:
        if what == "harm":
            made.append(table.make(take_damage, sheet=sheet, damage=3).entry)
        else:
            made.append(table.make(talk.whisper, to=table.seat_of(sheet), text="Hush").entry)
        if is_put_away:
            table.make(talk.put_away, sheet, notice=table.made(Notice)[0])
    table.make(undo.undo, sheet, entry=own)
    for entry in reversed(made):
        table.make(undo.undo, entry=entry)
    assert table.fresh(sheet) == sheet
    assert not table.saga.all(Notice)


def test_only_its_own_seat_knows_of_a_notice_or_puts_it_away(table):
    ana, ben = table.pc("Ana"), table.pc("Ben")
    table.make(talk.whisper, to=table.seat_of(ana), text="Hush")
    [heard] = table.made(Notice)
    assert not table.seen_by(table.seat_of(ben)).all(Notice)
    assert table.refusal(talk.put_away, ben, notice=heard)
    assert table.refusal(talk.keep_whisper, ben, heard=heard)


@pytest.mark.parametrize("move", [talk.put_away, talk.keep_whisper, talk.reply])
def test_a_whisper_is_read_once_it_is_dealt_with(table, move):
    ana = table.seat("Ana")
    entry = table.make(talk.whisper, to=ana, text="Hush").entry
    assert not entry.is_read
    table.make(move, ana, **dict(zip(move.inputs, [*table.made(Notice), "Why?"], strict=False)))
    assert table.store.entry(entry.id).is_read
    assert not table.saga.all(Notice, owner=ana.id)


def test_the_gms_title_has_no_capital_in_the_middle_of_a_sentence(table):
    ana = table.pc("Ana")
    whispered = table.make(talk.whisper, ana, to="seat-gm", text="Psst").entry
    assert whispered.title == "Ana whispers to the GM"
    renamed = table.make(editing.edit, record=ana, field="name", value="Annie").entry
    assert "Name: Ana → Annie by the GM" in renamed.text


def test_a_kept_whisper_names_no_hidden_page_and_outlasts_an_undo(table):
    ana = table.seat("Ana")
    entry = table.make(talk.whisper, to=ana, text="Ask [[The Killer|the deacon]]").entry
    table.make(talk.keep_whisper, ana, heard=table.made(Notice)[0])
    table.make(undo.undo, entry=entry)
    [page] = table.saga.all(OwnNote)
    assert page.notes.endswith("Ask the deacon")
