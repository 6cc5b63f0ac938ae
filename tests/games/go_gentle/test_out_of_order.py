from games.go_gentle.combat import order, rounds
from games.go_gentle.harm import fates, wounds
from games.go_gentle.rolls import contests, steadying, tasks
from games.testing import MemoryTable, play_out_of_order

FREE = [contests.contest, tasks.roll_task, rounds.rest_this_round]
TAKING_A_TURN = [contests.attack, contests.rattle, steadying.steady]
OTHERS = [order.act_earlier, rounds.end_round, wounds.deal_damage, wounds.get_up, fates.write_out]


def rounds_played(seed):
    table = MemoryTable("go_gentle", seed)
    table.game.demo(table)
    return play_out_of_order(table, 300, actions=FREE, taking_a_turn=TAKING_A_TURN, others=OTHERS)


def test_nobody_is_skipped_acts_twice_or_acts_after_dying():
    assert sum(map(rounds_played, range(8))) > 1
