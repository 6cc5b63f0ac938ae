import json

import pytest

from games.go_gentle.model.fight import Fight
from games.go_gentle.model.sheet import Sheet


def stored_in_format_1(round_over):
    turns = [{"id": f"character-{name}", "name": name} for name in "abc"]
    fields = {
        "order": {"turns": turns, "at": 1, "round": 3},
        "round_over": round_over,
        "exerting": {"character-a": True, "character-c": False},
    }
    return Fight().as_row()._replace(document=json.dumps(fields)).read()


@pytest.mark.parametrize(("round_over", "turn", "done"), [(False, "character-b", 1), (True, "", 3)])
def test_an_old_fight_keeps_its_round_its_turn_and_who_exerted(round_over, turn, done):
    fight = stored_in_format_1(round_over)
    assert (fight.round, fight.turn, fight.in_turns) == (3, turn, not round_over)
    assert sum(one.done for one in fight.fighters) == done
    assert [one.effort for one in fight.fighters] == ["exerted", "", "rested"]


def test_in_an_old_fight_the_players_are_against_the_npcs():
    ada = Sheet(id="character-a", name="Ada", owner="seat-1")
    vane, grey = Sheet(id="character-b", name="Vane"), Sheet(id="character-c", name="Grey")
    fight = stored_in_format_1(round_over=False)
    assert (fight.are_allies(ada, vane), fight.are_allies(vane, grey)) == (False, True)
