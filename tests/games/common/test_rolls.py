import pytest

from games.common import rolls, saved_rolls
from games.common.editing import edit
from games.common.saved_rolls import SavedRoll
from games.engine import Character, Refusal, undo
from games.testing import MemoryTable
from tests.support.games import GAMES


@pytest.fixture
def table():
    table = MemoryTable("frontier")
    table.game.demo(table)
    table.ana, table.ben, *_ = table.saga.party(Character)
    return table


def test_every_part_of_a_roll_is_in_its_total(table):
    table.roll([1, 2, 4], rolls.say, table.ana, text="2d6+1d4 fire + 3")
    assert table.told().endswith("rolls 2d6+1d4 + 3 3 + 4 + 3 = 10 fire")


def test_a_repeated_roll_has_a_line_each(table):
    entry = table.roll([1, 6, 2, 3], rolls.say, text="2x 2d6kh1").entry
    assert [str(line) for line in entry.lines] == ["= 6", "= 3"]


def test_dice_in_brackets_are_rolled_inside_a_note(table):
    table.roll([3], rolls.say, text="There are [d4+1] rats")
    assert "There are d4+1 + 1 = 4 rats" in table.told()


@pytest.mark.parametrize("package", GAMES)
def test_each_number_of_a_sheet_can_be_named(package):
    table = MemoryTable(package)
    table.game.demo(table)
    sheet = table.saga.party(table.game.sheet)[0]
    seen = table.seen_by(table.seat_of(sheet)).get(Character, sheet.id)
    assert seen.numbers()
    for name, number in seen.numbers().items():
        [(dice, _, _)] = rolls.read(table.seen_by(table.seat_of(sheet)), f"d1 + {name.lower()}")
        assert dice.span == (1 + number, 1 + number)


def test_a_secret_roll_reaches_only_its_roller_and_the_gm(table):
    table.make(rolls.say, table.ana, text="d6", to="secret")
    assert [bool(table.told(who)) for who in (table.ana, None, table.ben)] == [True, True, False]


def test_the_box_gives_the_reading_and_the_odds(table):
    assert rolls.readings(table.saga, "2d6+1 to hit, d20 adv >= 11") == [
        ("2d6 + 1 “to hit”", "3 to 13, and 8 on average", None),
        ("2d20 (keeping the highest), for a total of 11 or more", "", 0.75),
    ]
    assert "[brackets]" in rolls.readings(table.saga, "Attack d20")[0].text
    assert "Too many" in rolls.readings(table.saga, "100d1000")[0].odds


def test_a_saved_roll_reads_the_sheet_afresh_and_can_be_undone(table):
    table.make(saved_rolls.save_roll, table.ana, text="d6 + Luck", name="Chance it")
    [saved] = table.made(SavedRoll)
    table.make(edit, record=table.ana, field="attributes.Luck", value=5)
    entry = table.roll([2], saved_rolls.roll_saved, table.ana, saved=saved).entry
    assert table.told(table.ben).endswith("Chance it + 5 Luck = 7")
    table.make(undo.undo, entry=entry)
    assert table.store.entry(entry.id).undone


def test_a_saved_roll_is_its_owners_alone(table):
    table.make(saved_rolls.save_roll, table.ana, text="d6", name="Betrayal")
    [saved] = table.made(SavedRoll)
    assert not table.told(table.ben)
    assert not table.seen_by(table.seat_of(table.ben)).all(SavedRoll)
    with pytest.raises(Refusal):
        table.make(saved_rolls.forget_roll, table.ben, saved=saved)


def test_only_a_roll_can_be_saved_and_a_name_is_used_once(table):
    assert "not a roll" in table.refusal(saved_rolls.save_roll, text="Hello").reason
    for text in "d6", "d8":
        table.make(saved_rolls.save_roll, text=text, name="Axe")
    assert [one.text for one in table.saga.all(SavedRoll)] == ["d8"]
