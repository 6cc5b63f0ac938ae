"""The founding and God's prep, with a GM's own tables pasted over the stand-ins."""

import pytest

from games.engine import OwnRow, OwnTable
from games.southern_gothic.creation import new_character
from games.southern_gothic.founding import bond_pool, stages
from games.southern_gothic.model import bonds
from games.southern_gothic.model.founding import Stage
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.supernatural import cult
from games.southern_gothic.town import circles, killer, places
from tests.games.southern_gothic.town_helpers import run_to, seated

KEYS = """shithole_state shithole_problem shithole_name bond first_name last_name name_suffix job
bond_goal townsfolk_goal default_npc townsfolk_weapon cult_name cult_requirement cult_hangout
killer problem_goal"""


def paste(table, key, die, rows, **columns):
    rows = [OwnRow(low=n, high=n, text=text, columns=columns) for n, text in rows.items()]
    table.put(OwnTable(id=OwnTable.id_for(key), key=key, name=key, die=die, rows=rows))


@pytest.mark.parametrize(
    ("die", "numbers"),
    [("d66", [11, 34, 66]), ("d4", [1]), ("2d6", [2, 7]), ("d100", range(1, 101))],
)
def test_everything_can_be_rolled_on_any_die_with_gaps_and_no_columns(table, die, numbers):
    for key in KEYS.split():
        paste(table, key, die, {number: f"Own{number}" for number in numbers})
    seated(table, 4)
    for move in bond_pool.found_in_a_hurry, circles.make_circle, circles.make_regulars:
        table.make(move)
    table.make(killer.make_killer)
    table.make(cult.raise_cult)
    table.make(new_character.make_character, seat=table.seat("Late"))
    party = table.saga.party(Sheet)
    assert [(sheet.name[:3], sheet.purse.tier) for sheet in party] == [("Own", 4)] * 5
    assert places.home(table.saga).name.startswith("Own")
    assert all(tie.text.startswith("Own") for tie, _ in bonds.ties_of(table.saga, party[0]))


def test_the_pool_reads_another_die_evenly_and_a_gap_as_the_nearest_row(table):
    paste(table, "bond", "d2", {1: "Low", 2: "High"})
    assert [bond_pool.row(table.saga, r).text for r in (36, 41)] == ["Low", "High"]
    paste(table, "bond", "d66", {11: "First", 26: "Last"})
    assert [bond_pool.row(table.saga, r).text for r in (13, 66)] == ["First", "Last"]


def test_a_table_on_which_nothing_fits_still_closes_the_circle(table):
    paste(table, "bond", "d2", {1: "Parent and child"}, kin="parent", tier="9")
    seated(table, 4)
    table.make(bond_pool.found_in_a_hurry)
    assert [sheet.purse.tier for sheet in table.saga.party(Sheet)] == [8] * 4


def test_a_name_table_of_one_column_gives_its_first_and_last_words(table):
    paste(table, "shithole_name", "d2", {1: "Sorry Bottom"})
    run_to(table, Stage.TOWN)
    assert places.home(table.saga).name == "Sorry Bottom"


def test_an_asterisk_marks_a_state_with_no_death_penalty(table):
    paste(table, "shithole_state", "d2", {1: "Michigan*"})
    table.make(stages.roll_stage, stage=Stage.STATE)
    assert not places.has_death_penalty(table.saga)
