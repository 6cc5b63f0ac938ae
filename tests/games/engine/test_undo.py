import pytest

from games.common.editing import edit
from games.common.talk import say
from games.engine import REACH, Character, Seat
from games.engine.moves.undo import undo
from games.engine.refusals import Forbidden
from games.testing import MemoryTable


@pytest.fixture
def table():
    table = MemoryTable.begun("southern_gothic")
    table.ana, table.ben = (
        table.put(table.game.sheet(name=name, owner=table.seat(name).id)) for name in ("Ana", "Ben")
    )
    return table


def rename(table, character, name):
    return table.make(edit, character, record=character, field="name", value=name).entry


def names(table):
    return [character.name for character in table.saga.party(Character)]


def test_the_gm_can_undo_past_moves_that_touched_other_records(table):
    first = rename(table, table.ana, "Annie")
    rename(table, table.ben, "Benny")
    table.make(undo, entry=first)
    assert names(table) == ["Ana", "Benny"]
    assert table.store.entry(first.id).undone


def test_a_move_that_later_ones_built_on_is_undone_only_with_them(table):
    first = rename(table, table.ana, "Annie")
    rename(table, table.ben, "Benny")
    rename(table, table.ana, "Anastasia")
    assert table.refusal(undo, entry=first).retry_label == "Undo back to here (3 moves)"
    table.make(undo, entry=first, back_to_here=True)
    assert names(table) == ["Ana", "Ben"]


def test_undoing_back_leaves_latecomers_in_their_seats(table):
    first = rename(table, table.ana, "Annie")
    cy = table.seat("Cy")
    table.make(undo, entry=first, back_to_here=True)
    assert table.saga.find(Seat, cy.id)


def test_a_player_can_undo_only_their_own_last_move(table):
    first = table.make(say, table.ana, text="Hello").entry
    last = rename(table, table.ana, "Annie")
    assert isinstance(table.refusal(undo, table.ben, entry=last), Forbidden)
    assert "only your last" in table.refusal(undo, table.ana, entry=first, back_to_here=True).reason
    table.make(undo, table.ana, entry=last)
    assert names(table) == ["Ana", "Ben"]


def test_a_player_cannot_undo_a_roll(table):
    roll = table.make(say, table.ana, text="d20").entry
    assert table.refusal(undo, table.ana, entry=roll).reason == "Only God can undo that."


def test_nothing_is_undone_twice(table):
    entry = rename(table, table.ana, "Annie")
    table.make(undo, entry=entry)
    assert table.refusal(undo, entry=entry).reason == "That is undone already."


def test_undo_stops_at_a_change_of_format(table):
    entry = rename(table, table.ana, "Annie")
    table.last.trace.format = 0
    assert "before Haint was upgraded" in table.refusal(undo, entry=entry).reason


def test_undo_has_a_stated_reach(table):
    entry = rename(table, table.ana, "Annie")
    for _ in range(REACH):
        table.make(say, text="And then")
    assert f"reaches back {REACH}" in table.refusal(undo, entry=entry).reason


def test_undoing_a_secret_is_a_secret(table):
    table.make(undo, entry=table.make(say, text="d20", secretly=True).entry)
    assert table.told(table.ana) == ""
