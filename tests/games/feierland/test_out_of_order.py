import pytest

from games.feierland import rerolls
from games.feierland.combat import attacks, foes, initiative
from games.feierland.harm import aid, graveyard, hazards
from games.feierland.magic import cures, spells
from games.feierland.party import followers
from games.feierland.rolls import checks
from games.testing import MemoryTable, play_out_of_order

ONCE_A_TURN = [initiative.spend_turn, checks.dirty_trick, aid.give_aid, cures.cast_cure]
ONCE_A_TURN += [spells.cast_spell, attacks.reload]
ANY_TIME = [foes.make_foes, hazards.take_damage, graveyard.lose_soul, followers.morale_check]
ANY_TIME += [initiative.change_initiative, rerolls.reroll_die]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("overwatch", [False, True])
def test_nobody_is_skipped_acts_twice_or_acts_after_dying(seed, overwatch):
    """Overwatch, Aggression and the GM's creatures are the rules' own ways to act out of turn."""
    table = MemoryTable("feierland", seed)
    table.game.demo(table)
    actions = [attacks.attack, attacks.curbstomp, *ONCE_A_TURN, *[initiative.overwatch] * overwatch]
    in_turn = [] if overwatch else ONCE_A_TURN
    assert play_out_of_order(table, 400, actions=actions, taking_a_turn=in_turn, others=ANY_TIME)
