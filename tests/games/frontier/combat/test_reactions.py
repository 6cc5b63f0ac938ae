import pytest

from games.frontier.combat import guns, hits, initiative, melee
from games.frontier.combat.hits import Reaction
from games.frontier.model.belongings import Gear, Use
from games.frontier.model.traits import Skill
from games.frontier.model.weapons import Arm
from tests.games.frontier.posse import fight, fighter, folk, hero, lost, place


def attacked(table, faces, arm=Arm.PUMPGUN, held=True, **fields):
    ada, foe = hero(table, **fields), folk(table, arm=arm, dexterity=len(faces))
    fight(table, foe)
    place(table, ada, held=held)
    table.make(initiative.next_turn)
    attack = guns.shoot if foe.weapons[0].gun else melee.strike
    table.roll(faces, attack, sheet=foe, target=ada, weapon=foe.weapons[0])
    return ada, next(iter(table.made(hits.Incoming)), None)


@pytest.mark.parametrize(("face", "dealt"), [(4, 0), (3, 2), (2, 4)])
def test_a_held_action_dodges(table, face, dealt):
    ada, prompt = attacked(table, [4])
    table.roll([face], hits.react, ada, prompt=prompt, how=Reaction.DODGE)
    assert (lost(table, ada), fighter(table, ada).held) == (dealt, False)


def test_a_held_action_blocks_a_blow_with_toughness(table):
    ada, prompt = attacked(table, [4], Arm.SWORD, toughness=2)
    table.roll([2, 4], hits.react, ada, prompt=prompt, how=Reaction.BLOCK)
    assert lost(table, ada) == 0


def test_a_shot_cannot_be_blocked_but_can_be_countered(table):
    ada, prompt = attacked(table, [4])
    assert table.refusal(hits.react, ada, prompt=prompt, how=Reaction.BLOCK).field == "how"
    table.make(hits.react, ada, prompt=prompt, how=Reaction.COUNTER)
    assert (lost(table, ada), fighter(table, ada).actions) == (4, 1)


def test_slippery_dodges_without_a_held_action(table):
    ada, prompt = attacked(table, [4], held=False, skills=[Skill.SLIPPERY])
    table.roll([4], hits.react, ada, prompt=prompt, how=Reaction.DODGE)
    assert lost(table, ada) == 0


def test_luck_turns_a_critical_hit_into_an_ordinary_one(table):
    ada, prompt = attacked(table, [6, 6], Arm.SIX_GUN, held=False)
    table.roll([4], hits.react, ada, prompt=prompt, how=Reaction.LUCK)
    assert lost(table, ada) == 2


def test_nobody_reacts_to_a_miracle(table):
    ada, prompt = attacked(table, [6, 6, 6], skills=[Skill.SLIPPERY])
    assert (prompt, lost(table, ada)) == (None, 6)


def test_the_gambler_may_play_the_ace_against_a_critical_hit(table):
    ace = Gear(name="Ace", use=Use.ACE)
    ada, prompt = attacked(table, [6, 6], Arm.SIX_GUN, held=False, gear=[ace])
    table.roll([2, 4], hits.react, ada, prompt=prompt, how=Reaction.ACE)
    assert lost(table, ada) == 2
    assert table.fresh(ada).has_used(Use.ACE, table.saga.now)


def test_the_turn_waits_for_a_hit_to_be_answered(table):
    ada, prompt = attacked(table, [4])
    assert table.refusal(initiative.next_turn).waivable
    table.make(hits.react, ada, prompt=prompt, how=Reaction.NONE)
    table.make(initiative.next_turn)
    assert fighter(table, ada).actions == 2
