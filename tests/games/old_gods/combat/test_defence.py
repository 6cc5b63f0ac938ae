import pytest

from games.common import editing
from games.engine import Rehearsal
from games.kit import conditions, fight_moves, foes
from games.old_gods import calls
from games.old_gods.combat import bestiary
from games.old_gods.combat.attacks import attack
from games.old_gods.combat.defence import defend, strike
from games.old_gods.model.belongings import Skill
from games.old_gods.model.creatures import Blow, Creature, wound_creature
from games.old_gods.model.fight import Fight
from games.old_gods.rolls import effects
from games.old_gods.rolls.tasks import task
from games.testing.promises import known_to
from tests.games.old_gods.holler import HATCHET

GLARE = Blow(id="glare", name="Glare", damage=6, defence="Intellect", harms="Intellect")


def known(table, sheet):
    entries = [entry for entry, _ in table.memory.entries.values()]
    return known_to(table.game, table.memory, table.seat_of(sheet), entries)


def test_a_named_attack_has_its_own_defence_and_damage(table):
    odessa, foe = table.pc(), table.foe(3, attacks=[GLARE])
    table.make(strike, creature=foe, attack=GLARE)
    assert table.prompts(odessa)[0].title == "Thing attacks (Glare): Intellect, difficulty 3"
    assert table.points(table.answers(odessa, calls.answer_call, 8)) == (10, 10, 4)


def test_a_creature_of_the_bestiary_comes_with_its_attacks(table):
    table.make(foes.add_foes, foe="Hound")
    attacks = [(one.name, one.defence, one.harms) for one in table.made(Creature)[0].attacks]
    assert attacks == [("Bite", "Speed", "Might"), ("Howl", "Intellect", "Intellect")]


def test_the_defence_skill_is_that_of_the_pool_defended_with(table):
    dodge = Skill(id="dodge", name="Speed defense", training="specialized")
    odessa = table.pc(skills=[dodge, Skill(name="Intellect defense")])
    for skill in dodge, None:
        for stat, target in ("Speed", 6), ("Intellect", 9), ("Might", 12):
            table.does(odessa, defend, 16, level=4, stat=stat, skill=skill)
            assert f"vs {target} " in table.told()


def test_a_waiting_blow_is_rolled_once_and_before_anything_else(table):
    odessa, foe = table.pc(), table.foe(3)
    table.make(strike, creature=foe)
    assert "not on offer" in table.refusal(defend, odessa, sheet=odessa).reason
    assert "settled first" in table.refusal(attack, odessa, sheet=odessa).reason
    assert table.points(table.answers(odessa, calls.answer_call, 2)) == (6, 10, 10)


def test_no_blow_lands_after_the_fight(table):
    odessa, foe = table.pc(), table.foe(3)
    table.make(strike, creature=foe)
    assert "Thing attacks" in table.refusal(fight_moves.end_fight).reason
    table.make(fight_moves.end_fight, waive=True)
    assert (table.saga.find(Fight), table.prompts(odessa)) == (None, [])
    assert table.points(odessa) == (10, 10, 10)


def test_a_blow_falls_with_its_attacker(table):
    odessa, foe = table.pc(), table.foe(3)
    table.make(strike, creature=foe)
    table.make(wound_creature, creature=foe, damage=9)
    assert table.prompts(odessa) == []


def test_an_attack_named_in_mid_fight_is_the_next_one_used_and_is_told_to_nobody(table):
    odessa, foe = table.pc(), table.foe(3, attacks=[GLARE])
    table.make(bestiary.name_attack, creature=foe, name="Wail", damage=5, defence="Might")
    assert "Wail" not in known(table, odessa)
    table.make(fight_moves.attack_together)
    assert table.prompts(odessa)[0].title == "Thing attacks (Wail): Might, difficulty 3"
    assert table.points(table.answers(odessa, calls.answer_call, 8)) == (5, 10, 10)


def test_foes_attack_together_and_one_that_is_bound_loses_its_turn(table):
    odessa, junie = table.pc(), table.pc("Junie")
    _, _, third = table.foe(2, attacks=[GLARE]), table.foe(4), table.foe(5, bound=1)
    table.make(fight_moves.attack_together)
    asked = [[(c.stat, c.difficulty) for c in table.prompts(one)] for one in (odessa, junie)]
    assert asked == [[("Intellect", 2)], [("Speed", 4)]]
    assert (table.turn(), table.fresh(third).bound) == ("Round 1 · Odessa", 0)


def test_foes_who_attack_together_are_each_named_with_their_target(table):
    odessa, junie = table.pc(), table.pc("Junie")
    seen, hidden = table.foe(), table.foe()
    table.make(fight_moves.hide_fighter, sheet=hidden)
    table.make(fight_moves.attack_together, foes=[seen, hidden], targets=[odessa, junie])
    assert "Thing attacks Odessa" in table.told(odessa)
    assert "Something unseen attacks Junie" in table.told(odessa)


def hit_for(table, odessa, die, choice):
    table.make(fight_moves.next_turn)
    table.does(odessa, attack, die, weapon=HATCHET)
    table.answers(odessa, effects.choose_effect, choice=choice)


def test_stunned_costs_a_creature_one_turn(table):
    odessa, foe = table.pc(), table.foe(5)
    hit_for(table, odessa, 19, "Stunned")
    table.does(odessa, fight_moves.end_turn)
    assert table.refusal(strike, creature=foe).reason == "Thing is stunned."
    for _ in range(2):
        table.make(fight_moves.next_turn)
    table.make(strike, creature=foe)
    assert [call.difficulty for call in table.prompts(odessa)] == [5]


@pytest.mark.parametrize(
    ("die", "choice", "level"),
    [(17, "Distracted", 4), (17, "Knocked back", 5), (19, "Knocked down", 4), (19, "Disarmed", 4)],
)
def test_an_effect_lasts_until_the_foe_has_had_its_turn(table, die, choice, level):
    odessa, foe = table.pc(), table.foe(5)
    hit_for(table, odessa, die, choice)
    table.does(odessa, fight_moves.end_turn)
    table.make(strike, creature=foe)
    assert [call.difficulty for call in table.prompts(odessa)] == [level]
    assert conditions.on(table.saga, foe) == []


def test_conditions_move_the_odds_and_the_roll_alike(table):
    odessa, foe = table.pc(), table.foe(5)
    table.make(conditions.add_condition, sheet=odessa, text="dazed -1")
    table.make(conditions.add_condition, sheet=foe, text="salted -2")
    table.up(odessa)
    shown = table.rehearse(attack, odessa, sheet=odessa, weapon=HATCHET).forecasts[-1]
    assert shown.text == "Difficulty 4: roll 12 or more"
    table.does(odessa, attack, 12, weapon=HATCHET)
    assert "vs 12 Success" in table.told()
    table.does(odessa, task, 11, difficulty=3)
    assert "vs 12 Failure" in table.told()
    assert "(dazed)" in table.told()


def test_a_hidden_foe_strikes_once_a_round_on_any_turn_and_is_never_named(table):
    odessa, _ = table.pc(), table.foe()
    table.make(fight_moves.next_turn)
    table.make(bestiary.call_up, name="Gray Lady", fights=True, unseen=True)
    [lady] = table.made(Creature)
    table.make(strike, creature=lady, attack=lady.attacks[1])
    assert table.prompts(odessa)[0].title == "Something unseen attacks: Speed"
    assert table.points(table.answers(odessa, calls.answer_call, 2)) == (3, 10, 10)
    assert table.refusal(strike, creature=lady).waivable
    assert table.turn() == "Round 1 · Odessa"
    assert not any(word in known(table, odessa) for word in ("Gray Lady", "Hatpin"))


def test_a_waiting_blow_follows_its_attackers_name_and_secrets(table):
    odessa, foe = table.pc(), table.foe(3)
    table.make(strike, creature=foe)
    table.make(editing.edit, record=foe, field="name", value="Uncle Asa")
    assert table.prompts(odessa)[0].title == "Uncle Asa attacks: Speed, difficulty 3"
    table.make(fight_moves.hide_fighter, sheet=foe)
    assert table.prompts(odessa)[0].title == "Something unseen attacks: Speed"


def test_a_creature_made_for_a_prepared_fight_is_unknown_until_it_starts(table):
    odessa = table.pc()
    table.make(foes.prepare_fight, name="The tipple")
    [prepared] = table.made(foes.PreparedFight)
    table.make(bestiary.make_creature, level=4, name="Gun thug", count=2, into=prepared)
    assert "Gun thug" not in known(table, odessa)
    table.make(foes.start_prepared, prepared=prepared)
    assert "Gun thug 2" in known(table, odessa)
    assert [call.title for call in table.prompts(odessa)] == ["Initiative: Speed, difficulty 4"]


def at_stake(table, sheet):
    inputs = {"prompt": [table.prompts(sheet)[0].id], "sheet": [sheet.id]}
    form = Rehearsal(table.game, table.memory, table.seat_of(sheet), calls.answer_call, inputs)
    return [one.text for one in form.forecasts if "damage" in one.text]


def test_a_defence_shows_the_damage_at_stake_as_it_stands(table):
    odessa, foe = table.pc(), table.foe(3)
    table.make(strike, creature=foe)
    assert at_stake(table, odessa) == ["At stake: 4 Might damage, less Armor"]
    table.make(editing.edit, record=foe, field="damage", value=7)
    assert at_stake(table, odessa) == ["At stake: 7 Might damage, less Armor"]


def test_the_damage_at_stake_is_as_secret_as_the_attacker(table):
    odessa, foe = table.pc(), table.foe(3, attacks=[GLARE])
    table.make(strike, creature=foe, attack=GLARE)
    assert at_stake(table, odessa) == ["At stake: 6 Intellect damage"]
    table.make(editing.edit, record=foe, field="known", value=False)
    assert at_stake(table, odessa) == []
    table.make(editing.edit, record=foe, field="known", value=True)
    table.make(fight_moves.hide_fighter, sheet=foe)
    assert at_stake(table, odessa) == []
