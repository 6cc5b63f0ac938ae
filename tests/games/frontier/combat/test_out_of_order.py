import pytest

from games.frontier import checks, wounds
from games.frontier.combat import guns, initiative, joining, melee, tactics
from games.frontier.model.fight import Fight
from games.kit import fight_moves
from games.testing import MemoryTable, play_out_of_order
from tests.games.frontier import posse

ACTIONS = [
    guns.shoot,
    guns.recharge,
    guns.draw_weapon,
    melee.strike,
    melee.takedown,
    tactics.stride,
    tactics.take_cover,
    tactics.hold_action,
    tactics.spend_action,
    checks.attempt,
    initiative.face_off,
]
OTHERS = [wounds.take_damage, wounds.cheat_death, joining.make_foe, initiative.get_the_drop]


class Strict(MemoryTable):
    """A held action or a counter may be spent out of turn, so those are counted here."""

    def send(self, seat, tap):
        fight = self.saga.find(Fight)
        outcome = super().send(seat, tap)
        was = fight and fight.of(outcome.entry.actor)
        if was and tap.move in {guns.shoot, melee.strike, tactics.stride, tactics.spend_action}:
            has_the_turn = fight.is_turn_of(was.id) or was.is_biding
            assert has_the_turn or was.held or was.actions or (was.begun and not was.done)
        now = self.saga.find(Fight)
        for one in now.fighters if now and now.in_turns else ():
            assert one.actions <= 1 or one.out or not one.done, "they kept a turn's actions"
        return outcome


@pytest.mark.parametrize("seed", range(4))
def test_nobody_is_skipped_acts_twice_or_acts_after_dying(seed):
    table = Strict("frontier", seed)
    table.game.demo(table)
    if seed % 2:
        table.make(fight_moves.end_fight)
        table.make(joining.start_fight, foe="Hired gun", count=4, strides=2)
    # Random play can spend a long while between fights, or in a face-off.
    assert any(play_out_of_order(table, 500, actions=ACTIONS, others=OTHERS) for _ in range(4))


@pytest.mark.parametrize(("turns", "actions"), [(0, 2), (1, 0), (2, 2)])
def test_nobody_comes_back_with_the_actions_of_a_turn_gone_by(table, turns, actions):
    ada, _ = posse.hero(table), posse.hero(table, "Bo")
    posse.fight(table, posse.folk(table))
    table.make(fight_moves.leave_fight, ada, sheet=ada)
    for _ in range(turns):
        table.make(initiative.next_turn)
    table.make(joining.join_fight, sheet=ada)
    assert posse.fighter(table, ada).actions == actions
