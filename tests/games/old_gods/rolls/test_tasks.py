from fractions import Fraction

import pytest

from games.old_gods import calls
from games.old_gods.characters import abilities
from games.old_gods.model.belongings import Ability, Skill
from games.old_gods.model.sheet import Track
from games.old_gods.rolls.tasks import task
from tests.games.old_gods.holler import Holler, wearing


def forecast(table, sheet, **inputs):
    return table.rehearse(task, sheet, sheet=sheet, **inputs).forecasts[-1]


def test_two_effort_at_edge_1_costs_4_and_makes_difficulty_3_a_target_of_3(either):
    odessa = either.pc(points=(10, 10, 13), edge=1)
    either.does(odessa, task, 8, stat="Intellect", difficulty=3, effort=2)
    assert either.points(odessa) == (10, 10, 9)
    assert "vs 3 Success" in either.told()


def test_edge_comes_once_off_an_initial_cost_and_effort_together(either):
    odessa = either.pc(edge=2)
    either.does(odessa, task, 11, difficulty=5, initial_cost=3, effort=1)
    assert either.points(odessa) == (6, 10, 10)
    assert "vs 12 Failure" in either.told()


@pytest.mark.parametrize(
    ("levels", "costs"),
    [
        (1, [3, 2, 1, 0]),
        (2, [5, 4, 3, 2]),
        (3, [7, 6, 5, 4]),
        (4, [9, 8, 7, 6]),
        (5, [11, 10, 9, 8]),
    ],
)
def test_the_effort_table_is_both_shown_and_charged(table, levels, costs):
    for edge, cost in enumerate(costs):
        sheet = table.pc(f"Edge {edge}", points=(20, 10, 10), edge=edge, effort=5)
        shown = table.rehearse(task, sheet, sheet=sheet, difficulty=6, effort=levels)
        assert shown.button == (f"Spend {cost} and roll" if cost else "Roll")
        assert (
            table.does(sheet, task, 10, difficulty=6, effort=levels).pools["Might"].points
            == 20 - cost
        )


def test_on_the_screen_impaired_hinders_and_effort_costs_the_same(table):
    odessa = table.pc(track=Track.IMPAIRED)
    table.does(odessa, task, 9, difficulty=3, effort=1)
    assert table.points(odessa)[0] == 7
    assert "vs 9 Success" in table.told()


@pytest.mark.parametrize(("levels", "cost"), [(1, 4), (2, 7)])
def test_in_the_srd_impaired_effort_costs_1_more_a_level(srd, levels, cost):
    odessa = srd.pc(track=Track.IMPAIRED)
    srd.does(odessa, task, 9, difficulty=4, effort=levels)
    assert srd.points(odessa)[0] == 10 - cost
    assert f"vs {3 * (4 - levels)} " in srd.told()


@pytest.mark.parametrize(("stat", "left"), [("Speed", (10, 3, 10)), ("Might", (5, 10, 10))])
def test_in_the_srd_light_armor_makes_two_levels_of_speed_effort_cost_7(srd, stat, left):
    odessa = srd.pc(armor=wearing("light"))
    srd.does(odessa, task, 9, stat=stat, effort=2)
    assert srd.points(odessa) == left


def test_effort_cannot_pass_the_score_unless_the_gm_waives_it(table):
    odessa = table.pc(effort=1)
    assert table.refusal(task, odessa, sheet=odessa, effort=2).field == "effort"
    assert table.roll([9], task, sheet=odessa, effort=2, waive=True).entry.override


def test_a_cost_that_the_pool_cannot_pay_is_refused(either):
    odessa = either.pc(points=(2, 10, 10))
    refusal = either.refusal(task, odessa, sheet=odessa, effort=1)
    assert refusal.reason == "That costs 3 Might, and Odessa has 2."


def test_spending_to_0_moves_the_track_after_the_roll(table):
    odessa = table.does(table.pc(points=(3, 10, 10)), task, 6, effort=1)
    assert "vs 6 Success" in table.told()
    assert odessa.track is Track.IMPAIRED


def test_a_task_eased_past_0_succeeds_with_no_roll(either):
    either.does(either.pc(), task, difficulty=1, assets=2)
    assert "Success with no roll" in either.told()


@pytest.mark.parametrize(
    ("difficulty", "in_20"), list(enumerate([20, 18, 15, 12, 9, 6, 3, 2, 2, 2, 0]))
)
def test_the_odds_on_the_screen(table, difficulty, in_20):
    assert forecast(table, table.pc(), difficulty=difficulty).chance == Fraction(in_20, 20)


@pytest.mark.parametrize(("rules", "difficulty"), [("Reference screen", 10), ("Cypher SRD", 7)])
def test_a_task_out_of_reach_fails_unrolled_and_costs_nothing(rules, difficulty):
    table = Holler.playing(rules)
    odessa = table.does(table.pc(), task, difficulty=difficulty, effort=1, hindered=1)
    assert "Failure with no roll" in table.told()
    assert table.points(odessa) == (10, 10, 10)


@pytest.mark.parametrize(
    ("name", "training", "inability", "screen", "in_srd"),
    [
        ("Climbing", "trained", False, 3, 3),
        ("Climbing", "specialized", False, 2, 2),
        ("Climbing", "untrained", True, 5, 5),
        ("Climbing", "trained", True, 4, 4),
        ("Using magic", "untrained", False, 5, 5),
        ("Using magic", "trained", False, 3, 4),
        ("Using Magic", "specialized", False, 2, 3),
    ],
)
def test_skills_move_difficulty_4(table, srd, name, training, inability, screen, in_srd):
    for playing, eased in (table, screen), (srd, in_srd):
        sheet = playing.pc(skills=[Skill(name=name, training=training, inability=inability)])
        shown = forecast(playing, sheet, difficulty=4, skill=sheet.skills[0])
        assert shown.text.startswith(f"Difficulty {eased}:")


def test_everyone_is_unable_in_the_four_magic_skills(either):
    odessa = either.pc()
    shown = [forecast(either, odessa, skill=skill).text for skill in odessa.skills_to_roll]
    assert shown == ["Difficulty 4: roll 12 or more"] * 4


def test_only_the_srd_caps_assets(table, srd):
    assert forecast(table, table.pc(), difficulty=5, assets=4).text.startswith("Difficulty 1")
    assert forecast(srd, srd.pc(), difficulty=5, assets=4).text.startswith("Difficulty 3")


def test_an_ability_is_paid_with_the_effort_and_from_its_own_pool(table):
    knack = Ability(id="knack", name="Knack", pool="Speed", cost=2, eases=1)
    odessa = table.pc(edge=1, abilities=[knack])
    assert table.refusal(task, odessa, sheet=odessa, ability=knack).field == "ability"
    table.does(odessa, task, 3, stat="Speed", ability=knack, effort=1)
    assert "vs 3 Success" in table.told()
    assert table.points(odessa) == (10, 6, 10)
    table.does(odessa, abilities.use_ability, ability=knack)
    assert table.points(odessa) == (10, 5, 10)


def test_a_call_reaches_everyone_and_picks_the_skill_that_it_names(table):
    odessa, junie = table.pc(), table.pc("Junie", skills=[Skill(name="Train hopping")])
    table.make(calls.call_roll, stat="Speed", difficulty=3, hindered=1, about="Train hopping")
    table.answers(odessa, calls.answer_call, 9)
    assert "vs 12 Failure" in table.told()
    table.answers(junie, calls.answer_call, 9)
    assert "vs 9 Success" in table.told()


def test_nobody_answers_a_call_with_another_sheet(table):
    odessa, junie = table.pc(), table.pc("Junie")
    table.make(calls.call_roll, sheets=[odessa])
    [prompt] = table.prompts(odessa)
    assert table.refusal(calls.answer_call, prompt=prompt, sheet=junie).field == "sheet"
