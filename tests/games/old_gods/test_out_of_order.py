import pytest

from games.old_gods import attacks, bestiary, calls, creatures, harm, rerolls
from games.testing import MemoryTable, play_out_of_order


@pytest.mark.parametrize("seed", range(4))
def test_nobody_is_skipped_acts_twice_or_acts_after_dying(seed):
    table = MemoryTable("old_gods", seed)
    table.game.demo(table)
    others = [calls.strike, bestiary.make_creature, creatures.wound_creature, harm.take_damage]
    actions = [attacks.attack, calls.defend]
    assert play_out_of_order(table, 400, actions=actions, others=[*others, rerolls.reroll])
