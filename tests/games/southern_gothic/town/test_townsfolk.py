from itertools import pairwise

import pytest

from games.common import improvising, memories, pages
from games.southern_gothic.model import bonds
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Grace
from games.southern_gothic.town import circles, killer, names, townsfolk
from games.testing import MemoryTable
from tests.games.southern_gothic.town_helpers import BURIED, MARRIED, check_that_bonds_fit, finished


def check_a_closed_circle(saga, size):
    people = saga.npcs(Sheet)
    assert len({sheet.name for sheet in people}) == size
    for at, sheet in enumerate(people):
        ties = bonds.ties_of(saga, sheet)
        assert {other.id for _, other in ties} == {people[at - 1].id, people[(at + 1) % size].id}
        assert sheet.purse.tier == sum(tie.tier for tie, _ in ties)
        assert all([sheet.born, sheet.job, sheet.goals, sheet.gear[0].damage])
        assert 5 <= sheet.hp == sheet.max_hp <= 10
        assert sheet.grace is not Grace.ANTI_CHRIST
        for tie, other in ties:
            assert not tie.shares_a_surname or names.surname(sheet) == names.surname(other)
    check_that_bonds_fit(saga)


@pytest.mark.parametrize("seed", range(24))
def test_a_circle_is_10_to_15_people_whose_bonds_ages_and_surnames_fit(seed):
    table, size = MemoryTable.begun("southern_gothic", seed), 10 + seed % 6
    table.make(circles.make_circle, size=size)
    check_a_closed_circle(table.saga, size)


@pytest.mark.parametrize("size", [9, 16])
def test_a_circle_of_another_size_is_refused(table, size):
    assert table.refusal(circles.make_circle, size=size).field == "size"


def test_the_default_twelve_are_a_closed_circle_and_come_once(table):
    table.make(circles.make_regulars)
    check_a_closed_circle(table.saga, 12)
    assert table.refusal(circles.make_regulars).waivable


def test_players_see_townsfolk_but_not_their_goals_nor_hidden_ones(table):
    ana = table.seat("Ana")
    table.make(circles.make_circle, hidden=True)
    table.make(townsfolk.make_townsperson, name="Floyd Dill", hidden=False)
    seen = table.seen_by(ana)
    assert [(sheet.name, sheet.goals) for sheet in townsfolk.listed(seen)] == [("Floyd Dill", [])]
    assert (seen.all(bonds.RolledBond), table.told(ana)) == ([], "")


def test_a_bond_comes_to_light_once_both_its_ends_have(table):
    ana = table.seat("Ana")
    table.make(circles.make_circle, hidden=True)
    for known, sheet in enumerate(table.saga.npcs(Sheet)[:3]):
        table.make(pages.reveal_page, subject=sheet)
        assert len(table.seen_by(ana).all(bonds.RolledBond)) == known


def test_townsfolk_bound_to_a_character_fit_them_and_leave_their_ec(table):
    one, _ = finished(table, MARRIED, BURIED)
    for _ in range(20):
        table.make(townsfolk.make_townsperson, bound_to=one)
    check_that_bonds_fit(table.saga)
    assert table.fresh(one).purse.tier == one.purse.tier


@pytest.mark.parametrize("seed", range(3))
def test_townsfolk_in_a_row_are_each_a_person_with_a_goal_of_their_own(seed):
    table = MemoryTable.begun("southern_gothic", seed)
    for maker in [townsfolk.make_townsperson, improvising.improvise_person, killer.make_killer] * 4:
        table.make(maker)
    people = table.saga.npcs(Sheet)
    assert all(sheet.born and sheet.job and sheet.audience == [] for sheet in people)
    for trait in "name", "look", "manner", "want", "secret":
        assert len({getattr(sheet, trait) for sheet in people} - {""}) == 12
    assert len({sheet.goals[0].text for sheet in people}) == 12


def test_nobody_bound_to_one_person_has_the_goal_of_the_one_before(table):
    one, _ = finished(table, MARRIED, BURIED)
    for _ in range(40):
        table.make(townsfolk.make_townsperson, bound_to=one)
    goals = [sheet.goals[0].text for sheet in table.saga.npcs(Sheet)]
    assert all(goal != following for goal, following in pairwise(goals))


def test_an_improvised_woman_is_known_by_her_name(table):
    for name in "Darla-Sue Gantt", "Otis Gantt":
        table.make(improvising.improvise_person, name=name)
    assert [sheet.roots.woman for sheet in table.saga.npcs(Sheet)] == [True, False]


def test_someone_met_by_a_bond_is_kept_for_the_recap(table):
    one, _ = finished(table, MARRIED, BURIED)
    table.make(townsfolk.make_townsperson, bound_to=one)
    [memory] = table.seen_by(table.seat_of(one)).all(memories.Memory)
    assert memory.subject == table.made(Sheet)[0].id


def test_hidden_people_push_nobody_off_a_players_list(table):
    ana = table.seat("Ana")
    table.make(circles.make_regulars, hidden=False)
    for _ in range(5):
        table.make(circles.make_circle, hidden=True)
    assert len(townsfolk.listed(table.seen_by(ana))) == 12


def a_killer(table, hp=4):
    dice = {"Killer": [1], "Killer #2": [3], "Killer #3": [9], "The Killer's HP": [hp]}
    table.make(killer.make_killer, dice=dice)
    return killer.at_large(table.saga)[0]


@pytest.mark.parametrize(("die", "hp"), [(1, 12), (10, 21)])
def test_the_killer_has_11_plus_d10_hp(table, die, hp):
    _, sheet = a_killer(table, die)
    assert (sheet.hp, sheet.max_hp) == (hp, hp)


def test_the_killers_three_dice_go_in_any_order_and_a_weapon_keeps_its_damage(table):
    legend, sheet = a_killer(table)
    assert [(thing.name, thing.damage) for thing in sheet.gear] == [("Chainsaw", "d8")]
    table.make(killer.arrange_killer, legend=legend, order=1)
    legend, sheet = killer.at_large(table.saga)[0]
    assert [(thing.name, thing.damage) for thing in sheet.gear] == [("Pinking shears", "d4")]
    assert ("butcher" in legend.identity, "feed sack" in legend.clothing) == (True, True)


def test_a_revealed_killers_hp_and_identity_stay_gods():
    def seen(hp):
        table = MemoryTable.begun("southern_gothic")
        ana, (_, sheet) = table.seat("Ana"), a_killer(table, hp)
        assert (table.told(ana), table.seen_by(ana).npcs(Sheet)) == ("", [])
        table.put(sheet.model_copy(update={"audience": None}))
        assert killer.at_large(table.seen_by(ana)) == []
        return table.seen_by(ana).get(Sheet, sheet.id)

    assert seen(1) == seen(10)


def test_a_fallen_killer_comes_back_at_full_hp(table):
    _, sheet = a_killer(table)
    assert "not on offer" in table.refusal(killer.killer_returns, sheet=sheet).reason
    table.put(sheet.model_copy(update={"hp": 0, "fate": "dead, or so it seems"}))
    table.make(killer.killer_returns, sheet=sheet)
    assert (table.fresh(sheet).hp, table.fresh(sheet).fate) == (15, "")
