import json

import pytest

from games.common import own_tables, table_rolls
from games.engine import OwnTable, table_files
from games.southern_gothic.checks.shock import REACTIONS
from games.testing import MemoryTable


@pytest.fixture
def table():
    return MemoryTable.begun("southern_gothic")


def added(table, text):
    table.make(own_tables.add_tables, text=text)
    return table.made(OwnTable)[0].id


def test_a_pasted_table_replaces_the_stand_in_until_it_is_dropped(table):
    table.make(own_tables.save_table, table=REACTIONS.key, text="Text,Grace\nScream,1\nFaint,")
    mine = table.saga.table(REACTIONS)
    assert [(row.text, row.grace) for row in mine.rows] == [("Scream", 1), ("Faint", 0)]
    assert (mine.die, mine.stand_in) == ("d2", False)
    table.make(own_tables.drop_table, table=REACTIONS.key)
    assert table.saga.table(REACTIONS) is REACTIONS


def test_a_cell_that_the_rules_cannot_use_is_refused_by_row(table):
    refusal = table.refusal(
        own_tables.save_table, table=REACTIONS.key, text="Text,Grace\nA,1\nB,lots"
    )
    assert refusal.field == "text"
    assert refusal.reason.startswith("Row 2: “lots” will not do in the column grace.")


def test_a_roll_with_no_row_is_rolled_again(table):
    table.roll([3, 4], own_tables.roll_on_table, table=added(table, "d4 Loot\n1-2 Rope\n4 Salt"))
    assert table.told() == "Loot Salt"


def test_overlapping_rows_all_come_up(table):
    table.roll([2], own_tables.roll_on_table, table=added(table, "d3 Loot\n1-2 Rope\n2-3 Salt"))
    assert table.told() == "Loot Rope Salt"


def test_inline_rolls_are_rolled(table):
    table.roll(
        [1, 3], own_tables.roll_on_table, table=added(table, "d2 Sky\n1 [[1d4]] crows\n2 Sun")
    )
    assert table.told() == "Sky 3 crows"


def test_the_gms_own_tables_are_secret(table):
    added(table, "The butler\nThe vicar")
    assert table.seen_by(table.seat("Ana")).all(OwnTable) == []


def test_plain_dice_in_a_row_are_rolled_and_still_shown(table):
    key = added(table, "d2 Sky\n1 2d6+1 crows and 1d4 x 1,000 gnats\n2 Sun")
    table.roll([1, 3, 4, 2], own_tables.roll_on_table, table=key)
    assert table.told() == "Sky 8 (2d6+1) crows and 2000 (1d4 x 1,000) gnats"


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("Ahead: [[trouble]]", "Ahead: A deputy"),
        ("dice: [[Roads^t-1]]", "A deputy"),
        ("Roll on the Trouble table.", "Roll on the Trouble table. → A deputy"),
    ],
)
def test_a_row_can_roll_on_another_table(table, row, told):
    added(table, "d2 Trouble\n1 None\n2 A deputy\n^t-1")
    table.roll([1, 2], own_tables.roll_on_table, table=added(table, f"d2 Road\n1 {row}\n2 Kudzu"))
    assert table.told() == f"Road {told} Trouble"


def test_a_row_that_names_no_table_keeps_its_words(table):
    table.roll([1], own_tables.roll_on_table, table=added(table, "d2 Road\n1 [[Mill]]\n2 Kudzu"))
    assert table.told() == "Road Mill"


def test_tables_that_roll_on_each_other_stop(table):
    key = added(table, "d2 Hen\n1-2 [[Egg]] [[Egg]]\n\nd2 Egg\n1-2 [[Hen]] [[Hen]]")
    outcome = table.make(own_tables.roll_on_table, table=key)
    assert len(outcome.trace.attempt.dice) <= table_rolls.MOST_ROLLS + 1
    assert table.told().endswith("Haint stops here.")


def test_columns_are_rolled_separately_and_stay_so_through_the_editor(table):
    key = added(table, "Names\nd3,First,Last\n1,Ann,Tibbs\n2,Bob,Pruitt\n3,Cal,")
    table.make(own_tables.save_table, table=key)
    table.roll([2, 3, 1], own_tables.roll_on_table, table=key)
    assert table.told() == "Names First Bob Last Tibbs"


def test_a_renamed_table_is_found_by_both_names(table):
    key = added(table, "d2 Sky\n1 Fog\n2 Sun")
    table.make(own_tables.rename_table, table=key, name="Weather")
    table.make(own_tables.save_table, table=key, text="Rain\nHail")
    assert [own_tables.named(table.saga, name).name for name in ("sky", "Weather")] == [
        "Weather"
    ] * 2


def test_the_chosen_reading_is_saved_with_its_corrections(table):
    text = "1 goblin\n2 wolves"
    _, other = own_tables.readings(text)
    typed = json.dumps(
        {f"{other.keys[0]}.{k}": v for k, v in {"die": "d4", "name": "Foes"}.items()}
    )
    table.make(own_tables.add_tables, text=text, reading=other.label, corrections=typed)
    [saved] = table.made(OwnTable)
    assert saved.cells() == [["d4", "Text"], ["1–2", "1 goblin"], ["3–4", "2 wolves"]]
    assert (saved.name, other.tables[0].id) == ("Foes", "")


def test_a_rehearsal_leaves_the_move_nothing_to_parse(table, monkeypatch):
    table.rehearse(own_tables.add_tables, text="d2 Moths\n1 Luna\n2 Hawk")
    monkeypatch.delattr(table_files, "_plausible")
    assert added(table, "d2 Moths\n1 Luna\n2 Hawk")
