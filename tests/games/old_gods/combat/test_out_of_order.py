from games.common.talk import dismiss
from games.kit import fight_moves
from games.old_gods import rerolls
from games.old_gods.characters import abilities, cyphers
from games.old_gods.combat import attacks, bestiary, defence
from games.old_gods.health import harm, recovery
from games.old_gods.model import creatures
from games.old_gods.model.belongings import Ability
from games.old_gods.model.calls import Call
from games.testing import play_out_of_order
from tests.games.old_gods.holler import Holler

OTHERS = [
    defence.strike,
    bestiary.make_creature,
    creatures.wound_creature,
    harm.take_damage,
    rerolls.reroll,
]
ACTIONS = [attacks.attack, abilities.use_ability, cyphers.use_cypher, recovery.recover]


def rounds_played(seed):
    table = Holler.begun("old_gods", seed)
    for name in "Odessa", "Junie":
        table.pc(name, (30, 30, 30), xp=9, abilities=[Ability(name="Knack")])
    table.make(bestiary.call_up, name="Hound", count=2, fights=True)
    # Some fights start with initiative still open.
    for call in table.made(Call) if seed % 4 else ():
        table.make(dismiss, prompt=call)
    for _ in range(max(0, seed % 4 - 1)):
        table.make(fight_moves.next_turn)
    return play_out_of_order(
        table, 100, actions=[defence.defend], taking_a_turn=ACTIONS, others=OTHERS
    )


def test_nobody_is_skipped_acts_twice_or_acts_after_dying():
    """Short fights from each point of a round, since a long one just fills with foes."""
    assert sum(map(rounds_played, range(45))) >= 10
