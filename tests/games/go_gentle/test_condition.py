from datetime import date, datetime

import pytest

from games.common.timekeeping import end_day, jump_ahead, set_clock, step_clock
from games.go_gentle.condition import sleep_it_off, steady
from games.go_gentle.sheet import Power
from tests.games.go_gentle.people import hero, npc


@pytest.fixture
def medic(table):
    return hero(table, "Tobias", Medicine=6, powers=[Power(name="Calm")])


@pytest.mark.parametrize(("by_power", "removed"), [(True, 5), (False, 1)])
def test_a_total_of_21_against_condition_6(table, medic, by_power, removed):
    ada, power = hero(table, condition=6), medic.powers[0] if by_power else None
    table.roll([5, 5, 5], steady, medic, target=ada, traits=medic.traits, power=power)
    assert "21 vs 16" in table.told()
    assert table.fresh(ada).condition == 6 - removed


@pytest.mark.parametrize(("faces", "left"), [([1, 1, 1], 2), ([4, 4, 4], 2), ([6, 6, 6], 0)])
def test_steadying_never_adds_any_or_goes_below_none(table, medic, faces, left):
    ada = hero(table, condition=2)
    table.roll(faces, steady, medic, target=ada, power=medic.powers[0])
    assert table.fresh(ada).condition == left


def test_steadying_yourself_suffers_your_own_penalty(table):
    ada = hero(table, condition=2)
    table.roll([6, 6, 5], steady, ada, target=ada)
    assert "15 vs 12" in table.told()
    assert table.fresh(ada).condition == 1


def test_age_does_not_raise_the_target_number(table, medic):
    table.make(steady, medic, target=hero(table, condition=1, born=date(1930, 1, 1)))
    assert "vs 11" in table.told()


def test_a_nights_rest_clears_condition_penalty_for_everyone(table):
    sheets = hero(table, condition=9, damage=30, out=True), npc(table, condition=4)
    table.make(step_clock, step="midnight")
    assert [table.fresh(sheet).condition for sheet in sheets] == [9, 4]
    table.make(end_day)
    assert [table.fresh(sheet).condition for sheet in sheets] == [0, 0]
    assert not table.fresh(sheets[0]).out


@pytest.mark.parametrize(("hours", "left"), [(3, 5), (4, 0)])
def test_staying_up_past_sunrise_is_no_rest(table, hours, left):
    ada = hero(table, condition=5)
    table.make(set_clock, moment=datetime(2008, 5, 1, 5))
    table.make(jump_ahead, amount=hours, unit="hours")
    assert table.fresh(ada).condition == left


def test_the_gm_can_let_one_character_sleep_it_off(table):
    ada, bram = hero(table, condition=5), hero(table, "Bram", condition=5)
    table.make(sleep_it_off, sheet=ada)
    assert (table.fresh(ada).condition, table.fresh(bram).condition) == (0, 5)
