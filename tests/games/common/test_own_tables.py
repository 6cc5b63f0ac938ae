import pytest

from games.common import own_tables
from games.engine import OwnTable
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
