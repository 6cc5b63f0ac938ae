from datetime import date

import pytest

from games.common.sessions import start_session
from games.engine import Seat
from games.kit import fight_moves
from games.southern_gothic.checks import attribute_tests, theft
from games.southern_gothic.combat import attacks
from games.southern_gothic.creation import drafts, first_bonds, new_character, steps
from games.southern_gothic.creation.new_character import roll_step
from games.southern_gothic.founding import bond_pool
from games.southern_gothic.law import trial
from games.southern_gothic.model import bonds
from games.southern_gothic.model.fight import Fight
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute, Grace, Vibe
from games.southern_gothic.town import jobs_and_goals, places
from games.southern_gothic.town.jobs_and_goals import PROBLEM_GOALS
from games.testing import MemoryTable
from tests.games.southern_gothic.play_helpers import npc
from tests.games.southern_gothic.town_helpers import (
    BURIED,
    GRANDPARENT,
    LANDLORD,
    LOVERS,
    MARRIED,
    PARENT,
    SHERIFF,
    at_step,
    bound,
    check_that_bonds_fit,
    finished,
)


@pytest.fixture
def pair(table):
    return bound(table, SHERIFF, LANDLORD)


def bought(table, sheet, **scores):
    at_step(table, sheet, Step.ATTRIBUTES)
    table.make(steps.buy_attributes, sheet, sheet=sheet, **scores)


def with_name_dice(table, sheet, dice):
    at_step(table, sheet, Step.VIBE)
    table.roll(dice, steps.pick_vibe, sheet, sheet=sheet)


def latecomer(table, dice):
    seat = table.seat("Late")
    table.roll(dice, new_character.start_character, seat, seat=seat, newcomer=True)
    return table.made(Sheet)[0]


@pytest.mark.parametrize(
    ("dice", "grace"), list(zip([[1, 5, 3], [2, 6, 2], [6, 4, 6], [6, 6, 6]], Grace, strict=True))
)
def test_each_six_is_a_step_from_grace_that_only_the_player_and_god_see(table, pair, dice, grace):
    one, other = pair
    table.roll(dice, roll_step, one, sheet=one, step=Step.GRACE)
    assert table.fresh(one).grace is grace
    assert grace in table.told(one)
    assert table.told(other) == "Ana's character rolls for Grace"


def test_only_one_character_can_be_the_anti_christ(table, pair):
    one, other = pair
    table.roll([6, 6, 6], roll_step, one, sheet=one, step=Step.GRACE)
    table.roll([6, 6, 6, 6, 6, 6, 6, 1, 1], roll_step, other, sheet=other, step=Step.GRACE)
    assert [table.fresh(sheet).grace for sheet in pair] == [Grace.ANTI_CHRIST, Grace.LAPSED]


def test_after_a_5_or_6_the_next_attribute_is_2_and_any_two_can_be_swapped(table, pair):
    one = at_step(table, pair[0], Step.ATTRIBUTES)
    table.roll([5, 4, 6, 1], roll_step, one, sheet=one, step=Step.ATTRIBUTES)
    assert list(table.fresh(one).attributes.values()) == [5, 2, 4, 6, 2, 1]
    assert table.refusal(steps.swap_attributes, one, sheet=one, pair=["Being"]).field == "pair"
    table.make(steps.swap_attributes, one, sheet=one, pair=[Attribute.BRAWN, Attribute.BRAINS])
    assert list(table.fresh(one).attributes.values()) == [5, 6, 4, 2, 2, 1]
    assert (table.fresh(one).hp, drafts.step_of(table.fresh(one))) == (9, Step.JOB)


def test_point_buy_spends_12_points_with_no_score_above_6(table, pair):
    one = at_step(table, pair[0], Step.ATTRIBUTES)
    assert table.refusal(steps.buy_attributes, one, sheet=one, being=4).waivable
    assert table.refusal(steps.buy_attributes, one, sheet=one, being=2).waivable
    assert table.refusal(steps.buy_attributes, one, sheet=one, being=7).field == "being"
    bought(table, one, brawn=2, bible=4)
    assert (table.fresh(one).hp, drafts.step_of(table.fresh(one))) == (6, Step.JOB)


def test_a_job_follows_from_bonds_and_ec_or_is_typed(table, pair):
    one = at_step(table, pair[0], Step.JOB)
    assert jobs_and_goals.jobs_for(table.saga, one)[:2] == ["sheriff", "insurance agent"]
    table.make(steps.take_job, one, sheet=one, own="water witch")
    assert table.fresh(one).job == "water witch"


def test_a_parent_is_at_least_16_years_older_than_the_child(table):
    parent, child = bound(table, PARENT, LANDLORD)
    child = at_step(table, child, Step.VIBE)
    table.put(child.model_copy(update={"born": date(1957, 1, 1)}))
    at_step(table, parent, Step.BIRTHDAY)
    refusal = table.refusal(steps.set_birthday, parent, sheet=parent, born=date(1942, 1, 1))
    assert (refusal.field, refusal.reason) == ("born", "Their Bonds allow an age from 46 to 110.")
    table.make(steps.set_birthday, parent, sheet=parent, born=date(1941, 1, 1))
    assert table.fresh(parent).age_on(table.saga.now) == 46


@pytest.mark.parametrize("year", [1975, 1990])
def test_not_even_god_makes_a_lover_under_age(table, year):
    one = at_step(table, bound(table, LOVERS, LANDLORD)[0], Step.BIRTHDAY)
    assert table.refusal(steps.set_birthday, sheet=one, born=date(year, 1, 1), waive=True).field


def test_touched_by_an_angel_has_brawn_8_brains_1_11_hp_and_no_truck(table, pair):
    one = pair[0]
    bought(table, one, being=6, brawn=6, bounce=1, brains=3, boast=1, bible=1)
    at_step(table, one, Step.VIBE)
    table.make(steps.pick_vibe, one, sheet=one, vibe=Vibe.ANGEL)
    one = at_step(table, one, None)
    assert [one.attributes[Attribute.BRAWN], one.attributes[Attribute.BRAINS]] == [8, 1]
    assert (one.hp, one.vehicles) == (11, [])


def test_a_first_name_that_ends_in_a_hyphen_rolls_a_suffix(table, pair):
    one = pair[0]
    with_name_dice(table, one, [1, 1, 1, 2])
    assert table.refusal(steps.pick_name, one, sheet=one, first=12, last=12).field == "last"
    table.make(steps.pick_name, one, sheet=one, first=11, last=12, dice={"Name Suffix": [1]})
    assert (table.fresh(one).name, table.fresh(one).roots.woman) == ("Darla-Jean Pruitt", True)


def test_a_spouse_is_offered_the_family_surname(table):
    one, other = bound(table, MARRIED, LANDLORD)
    for sheet in one, other:
        with_name_dice(table, sheet, [1, 2, 1, 3])
    table.make(steps.pick_name, one, sheet=one, first=12, last=31, own="Earl Hightower")
    table.make(steps.pick_name, other, sheet=other, first=13, last=steps.FAMILY_NAME)
    assert table.fresh(other).name == "Loretta Hightower"


def test_one_goal_is_about_a_bond_and_one_about_the_problem_and_both_are_secret(table, pair):
    other = at_step(table, pair[1], None)
    one = at_step(table, pair[0], Step.GOALS)
    assert table.seen_by(table.seat_of(other)).get(Sheet, one.id).roots.draft.suggested_goals == []
    assert table.refusal(steps.set_goals, one, sheet=one, bond=" ").field == "bond"
    table.make(steps.set_goals, one, sheet=one)
    bond, problem = table.fresh(one).goals
    assert other.name.split()[0] in bond.text
    assert problem.text in {places.home(table.saga).goal, *PROBLEM_GOALS.texts}
    assert problem.text not in table.told(other)


@pytest.mark.parametrize("drives", [True, False])
def test_a_character_starts_with_a_vehicle_if_it_suits(table, pair, drives):
    one = pair[0]
    bought(table, one)
    with_name_dice(table, one, [1, 2, 3, 4])
    at_step(table, one, Step.VEHICLE)
    table.make(steps.pick_vehicle, one, sheet=one, drives=drives)
    assert len(table.fresh(one).vehicles) == drives


def test_a_latecomer_has_two_bonds_and_opening_pay_and_changes_no_ec(table):
    one, other = finished(table, SHERIFF, LANDLORD)
    table.make(start_session)
    late = latecomer(table, [6, 1, 5, 2])
    table.make(first_bonds.tie_new_bond, late, sheet=late, bond=BURIED, other=one)
    table.make(first_bonds.tie_new_bond, late, sheet=late, bond=52, other=other)
    late = at_step(table, late, None)
    assert "comes to town" in table.told()
    assert (late.purse.tier, late.purse.wealth) == (2 + 3, 5)
    assert [table.fresh(sheet).purse.tier for sheet in (one, other)] == [5, 5]


def test_a_new_bond_can_be_with_someone_nobody_has_met(table):
    finished(table, SHERIFF, LANDLORD)
    late = latecomer(table, [1, 5, 1, 1])
    table.make(first_bonds.tie_new_bond, late, sheet=late, bond=GRANDPARENT, cast=1)
    table.make(first_bonds.tie_new_bond, late, sheet=late, bond=PARENT, cast=1)
    assert len(table.saga.npcs(Sheet)) == 2
    check_that_bonds_fit(table.saga)


def test_a_new_character_cannot_be_the_grandchild_of_a_25_year_old(table):
    one, _ = finished(table, SHERIFF, LANDLORD)
    table.put(one.model_copy(update={"born": date(1962, 1, 1)}))
    late = latecomer(table, [1, 5, 1, 1])
    tie = {"sheet": late, "bond": GRANDPARENT, "other": one, "cast": 1}
    assert table.refusal(first_bonds.tie_new_bond, late, **tie).reason == "No age would fit that."
    table.roll([6, 6, 6, 6], first_bonds.reroll_new_bonds, late, sheet=late)
    assert table.fresh(late).roots.draft.pool.left == [6, 6, 6, 6]


@pytest.mark.parametrize("change", [{"fate": "died"}, {"benched": True}])
def test_a_player_starts_again_only_after_a_death_or_with_a_prisoner_benched(table, change):
    one, _ = finished(table, SHERIFF, LANDLORD)
    seat = table.saga.get(Seat, one.owner)
    assert not new_character.is_wanted(table.seen_by(seat))
    assert "not on offer" in table.refusal(new_character.make_character, seat, seat=seat).reason
    table.put(one.model_copy(update=change))
    assert new_character.is_wanted(table.seen_by(seat))
    table.make(new_character.make_character, seat, seat=seat, name="Junior Odom")
    [junior] = table.seen_by(seat).mine(Sheet)
    assert (junior.name, len(bonds.ties_of(table.saga, junior))) == ("Junior Odom", 2)


@pytest.mark.parametrize("seed", range(15))
def test_latecomers_left_to_chance_fit_the_families_that_they_join(seed):
    table = MemoryTable.begun("southern_gothic", seed)
    finished(table, PARENT, MARRIED, BURIED)
    for number in range(6):
        table.make(new_character.make_character, seat=table.seat(f"Late {number}"))
    check_that_bonds_fit(table.saga)


def test_an_unfinished_character_cannot_be_fought_tested_robbed_or_tried(table):
    table.make(bond_pool.found_in_a_hurry)
    table.make(new_character.start_character, seat=table.seat("Late"))
    [late], otis = table.saga.party(Sheet), npc(table)
    table.make(fight_moves.start_fight)
    assert not table.saga.get(Fight).fighters
    assert table.refusal(attacks.attack, sheet=otis, target=late).field == "target"
    assert table.refusal(theft.steal, sheet=otis, victim=late).field == "victim"
    assert (
        table.refusal(attribute_tests.call_test, sheets=[late], attribute="Brawn").field == "sheets"
    )
    assert table.refusal(trial.accuse, sheet=late).field == "sheet"
