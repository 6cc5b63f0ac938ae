import pytest

from games.common import editing
from games.common.talk import dismiss
from games.kit import fight_moves
from games.old_gods import calls, rerolls
from games.old_gods.characters import abilities, creation, cyphers
from games.old_gods.combat import bestiary, defence
from games.old_gods.combat.attacks import attack
from games.old_gods.health import harm, recovery
from games.old_gods.model.belongings import Ability, Cypher
from games.old_gods.model.creatures import Creature
from games.old_gods.model.fight import Fight
from games.old_gods.model.sheet import Sheet
from games.old_gods.rolls import effects
from games.old_gods.rolls.tasks import task
from tests.games.old_gods.holler import HATCHET, wearing

KNACK, BONE = Ability(id="knack", name="Knack"), Cypher(id="bone", name="Bone")
ACTIONS = [
    (attack, {}),
    (abilities.use_ability, {"ability": KNACK}),
    (cyphers.use_cypher, {"cypher": BONE}),
    (recovery.recover, {}),
]


@pytest.mark.parametrize(("move", "inputs"), ACTIONS)
def test_a_character_takes_one_action_a_round_on_their_own_turn(table, move, inputs):
    odessa, _ = table.pc(abilities=[KNACK], cyphers=[BONE]), table.foe(10)
    assert "foes' turn" in table.refusal(move, odessa, sheet=odessa, **inputs).reason
    table.make(fight_moves.next_turn)
    table.make(move, odessa, sheet=odessa, dice={"roll": [2]}, **inputs)
    again = table.refusal(attack, odessa, sheet=odessa)
    assert (again.reason, again.waivable) == ("Odessa has taken this turn's action.", True)
    table.does(odessa, fight_moves.end_turn)
    table.make(fight_moves.next_turn)
    assert table.does(odessa, attack, 2).has_acted


def test_a_task_or_a_defence_needs_no_turn(table):
    odessa, _ = table.pc(), table.foe()
    table.does(odessa, task, 10)
    assert not table.does(odessa, defence.defend, 10).has_acted


def test_an_action_in_the_last_fight_does_not_count_in_the_next(table):
    odessa, _ = table.pc(), table.foe()
    table.acts(odessa, attack, 2)
    table.make(fight_moves.end_fight)
    table.foe()
    table.make(fight_moves.next_turn)
    assert table.does(odessa, attack, 2).has_acted


def test_nobody_attacks_into_a_fight_that_they_have_fled(table):
    odessa, foe = table.pc(), table.foe()
    table.does(odessa, fight_moves.leave_fight)
    assert "not in the fight" in table.refusal(attack, odessa, sheet=odessa, foe=foe).reason


@pytest.mark.parametrize("gm_is_first", [True, False])
def test_end_my_turn_and_next_turn_together_pass_one_turn(table, gm_is_first):
    odessa, _, _ = table.pc(), table.pc("Junie"), table.foe()
    table.make(fight_moves.next_turn)
    turn = table.saga.get(Fight).moment
    taps = [(fight_moves.end_turn, odessa, {"sheet": odessa}), (fight_moves.next_turn, None, {})]
    (first, by, inputs), (second, other, more) = taps[::-1] if gm_is_first else taps
    table.make(first, by, turn=turn, **inputs)
    table.refusal(second, other, turn=turn, **more)
    assert table.turn() == "Round 1 · Junie"


def test_initiative_won_after_a_friend_has_acted_still_comes_before_the_foes(table):
    odessa, junie = table.pc(), table.pc("Junie")
    table.make(bestiary.make_creature, level=3, fights=True)
    table.answers(odessa, calls.answer_call, 9)
    table.does(odessa, fight_moves.end_turn)
    table.answers(junie, calls.answer_call, 9)
    assert table.turn() == "Round 1 · Junie"
    table.does(junie, fight_moves.end_turn)
    assert table.turn() == "Round 1 · The foes"


@pytest.mark.parametrize("is_dismissed", [True, False])
def test_the_foes_wait_for_the_last_initiative_roll(table, is_dismissed):
    odessa, junie = table.pc(), table.pc("Junie")
    table.make(bestiary.make_creature, level=3, fights=True)
    [foe] = table.made(Creature)
    table.answers(odessa, calls.answer_call, 2)
    assert "not settled" in table.refusal(defence.strike, creature=foe).reason
    table.refusal(fight_moves.next_turn)
    if is_dismissed:
        table.make(dismiss, prompt=table.prompts(junie)[0])
    else:
        table.answers(junie, calls.answer_call, 2)
    assert table.turn() == "Round 1 · The foes"
    table.make(defence.strike, creature=foe)


def test_lost_initiative_can_be_rerolled_after_the_last_roll(table):
    odessa, junie = table.pc(xp=1), table.pc("Junie")
    table.make(bestiary.make_creature, level=3, fights=True)
    table.answers(odessa, calls.answer_call, 2)
    lost = table.last.entry
    table.answers(junie, calls.answer_call, 2)
    table.does(odessa, rerolls.reroll, 15, entry=lost)
    assert table.turn() == "Round 1 · Odessa"


def test_nobody_rolls_anothers_initiative(table):
    odessa, junie = table.pc(), table.pc("Junie")
    table.make(bestiary.make_creature, level=3, fights=True)
    table.refusal(calls.answer_call, odessa, prompt=table.prompts(junie)[0], sheet=junie)


def test_initiative_won_after_a_foe_has_acted_skips_nobody(table):
    odessa, junie = table.pc(), table.pc("Junie")
    table.make(bestiary.make_creature, level=3, count=2, fights=True)
    table.make(defence.strike, creature=table.made(Creature)[0], sheets=[odessa], waive=True)
    table.answers(odessa, calls.answer_call, 9)
    table.answers(odessa, calls.answer_call, 2)
    table.answers(junie, calls.answer_call, 9)
    turns = [table.turn()]
    for _ in range(4):
        table.make(fight_moves.next_turn)
        turns.append(table.turn())
    assert turns == [
        "Round 1 · The foes",
        "Round 1 · Junie",
        "Round 1 · Odessa",
        "Round 2 · Junie",
        "Round 2 · The foes",
    ]


def test_initiative_waits_for_a_foe_in_sight_and_counts_none_that_lie_in_wait(table):
    odessa = table.pc()
    table.make(bestiary.make_creature, level=7, fights=True, unseen=True)
    [lurker] = table.made(Creature)
    assert table.prompts(odessa) == []
    table.make(bestiary.make_creature, level=2, name="Hound", fights=True)
    assert [call.difficulty for call in table.prompts(odessa)] == [2]
    assert table.turn() == "Round 1"
    table.make(fight_moves.reveal_fighter, sheet=lurker)
    assert [call.difficulty for call in table.prompts(odessa)] == [7]


def test_a_foe_attacks_once_a_round(table):
    odessa, first, _ = table.pc(), table.foe(), table.foe()
    table.make(defence.strike, creature=first)
    assert "had their turn" in table.refusal(defence.strike, creature=first).reason
    assert len(table.prompts(odessa)) == 1


def test_a_round_does_not_end_with_a_blow_waiting(table):
    odessa = table.pc(armor=wearing("medium"))
    table.make(bestiary.make_creature, level=3, fights=True)
    [foe] = table.made(Creature)
    table.answers(odessa, calls.answer_call, 9)
    table.does(odessa, fight_moves.end_turn)
    table.make(defence.strike, creature=foe)
    assert "The creature attacks" in table.refusal(fight_moves.next_turn).reason
    table.answers(odessa, calls.answer_call, 9)
    assert (table.turn(), table.points(odessa)) == ("Round 2 · Odessa", (10, 8, 10))


def test_a_turn_waits_for_the_effect_of_its_hit(table):
    odessa, _, _ = table.pc(), table.pc("Junie"), table.foe(5)
    table.acts(odessa, attack, 19, weapon=HATCHET)
    assert "A major effect" in table.refusal(fight_moves.end_fight).reason
    table.does(odessa, fight_moves.end_turn)
    assert table.turn() == "Round 1 · Odessa"
    table.answers(odessa, effects.choose_effect, choice="Disarmed")
    assert table.turn() == "Round 1 · The foes"


def test_an_effect_is_not_asked_for_once_its_foe_is_down(table):
    odessa, foe = table.pc(), table.foe(5)
    table.acts(odessa, attack, 19, weapon=HATCHET)
    table.make(editing.edit, record=foe, field="health", value=0)
    assert table.prompts(odessa) == []


def test_a_replacement_can_be_brought_straight_into_the_fight(table):
    odessa, _, _ = table.pc(), table.pc("Junie"), table.foe()
    table.does(odessa, harm.take_damage, damage=30)
    table.make(creation.quick_character, table.seat_of(odessa))
    [newcomer] = table.made(Sheet)
    table.make(fight_moves.join_fight, sheet=newcomer)
    table.answers(newcomer, calls.answer_call, 2)
    for _ in range(2):
        table.make(fight_moves.next_turn)
    assert table.turn() == f"Round 1 · {newcomer}"
