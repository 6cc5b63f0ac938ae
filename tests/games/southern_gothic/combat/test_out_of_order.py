import pytest

from games.southern_gothic.combat import attacks, bestiary, chess, initiative, rides
from games.southern_gothic.model import death
from games.testing import MemoryTable, play_out_of_order
from tests.games.southern_gothic import situations


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 6))]
)
def test_nobody_is_skipped_acts_twice_or_acts_after_dying(seed):
    table = MemoryTable("southern_gothic", seed)
    situations.a_hit(table)
    rounds = play_out_of_order(
        table,
        700,
        actions=[rides.get_in],
        taking_a_turn=[attacks.attack, attacks.call_cats, chess.touch_of_death],
        others=[initiative.roll_initiative, rides.get_out, bestiary.add_own_foe, death.raise_ghost],
    )
    assert rounds
