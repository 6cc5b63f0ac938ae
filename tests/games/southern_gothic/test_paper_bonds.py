import json

from games.common import editing
from games.common.paper.moves import move_in
from games.southern_gothic.founding import bond_pool
from games.southern_gothic.model import bonds
from games.southern_gothic.model.sheet import Sheet
from tests.games.southern_gothic.play_helpers import npc


def arrive(table, name, born, written):
    paper = json.dumps({"name": name, "born": born, "written_bonds": written})
    table.make(move_in, seat=table.seat(f"{name}'s player"), paper=paper)
    return table.made(Sheet)[0]


def test_a_bond_on_paper_waits_for_its_other_end_and_is_tied_once(table):
    table.make(bond_pool.found_in_a_hurry)
    text = next(row.text for row in bonds.BONDS.rows if row.kin == "parent")
    zeke = arrive(table, "Zeke Oake", "1950-01-02", f"Ida Oake: {text}")
    assert (len(zeke.written_bonds), bonds.ties_of(table.saga, zeke)) == (1, [])
    ida = arrive(table, "Ida Oake", "1920-01-02", f"zeke oake: {text}")
    [(tie, _)] = bonds.ties_of(table.saga, zeke)
    assert (tie.first, tie.kin) == (ida.id, "parent")
    assert table.fresh(zeke).written_bonds == ida.written_bonds == []


def test_a_bond_on_paper_gives_no_hidden_person_away(table):
    table.make(bond_pool.found_in_a_hurry)
    otis, _ = npc(table, audience=[]), npc(table, "Opal")
    zeke = arrive(table, "Zeke Oake", "1950-01-02", "Otis: Owes him a hog")
    table.make(editing.add_item, record=zeke, field="written_bonds", name="Opal: Shares a still")
    assert [tie.text for tie, _ in bonds.ties_of(table.saga, zeke)] == ["Shares a still"]
    assert table.fresh(otis).audience == []
