"""Whom a roll can be aimed at."""

import pytest

from games.go_gentle.model.fight import within_reach
from games.go_gentle.rolls.contests import attack, contest, rattle
from games.go_gentle.rolls.steadying import steady
from tests.games.go_gentle.people import hero, npc


@pytest.mark.parametrize("move", [attack, rattle, contest, steady])
def test_an_npc_too_old_to_be_listed_can_still_be_a_target(table, move):
    ada, vane = hero(table), npc(table, condition_penalty=2)
    for number in range(40):
        npc(table, f"Passer-by {number}")
    assert vane not in within_reach(table.saga, ada)
    table.make(move, ada, sheet=ada, target=vane)
    assert "Vane" in table.last.entry.title


@pytest.mark.parametrize("move", [attack, rattle, contest, steady])
@pytest.mark.parametrize("fields", [{"fate": "died"}, {"audience": []}])
def test_the_dead_and_the_hidden_are_no_targets(table, move, fields):
    ada, vane = hero(table), npc(table, condition_penalty=2, **fields)
    assert table.refusal(move, ada, sheet=ada, target=vane).field == "target"


@pytest.mark.parametrize("move", [attack, rattle, contest, steady])
def test_nobody_contests_themselves_or_steadies_the_calm(table, move):
    ada = hero(table)
    assert table.refusal(move, ada, sheet=ada, target=ada).field == "target"
