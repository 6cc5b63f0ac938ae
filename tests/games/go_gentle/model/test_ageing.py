from datetime import date, datetime

import pytest

from games.common.timekeeping import end_day, jump_ahead
from games.go_gentle.model.ageing import age_penalty
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.rolls.tasks import roll_task
from tests.games.go_gentle.people import hero


@pytest.mark.parametrize(("age", "penalty"), [(5, 0), (29, 0), (30, 1), (49, 2), (50, 3)])
def test_age_costs_one_at_thirty_and_one_more_each_decade(age, penalty):
    sheet = Sheet(name="Ada", born=date(2000 - age, 1, 1))
    assert age_penalty(sheet, datetime(2000, 6, 1)) == penalty


def test_no_birthday_means_no_age_penalty():
    assert age_penalty(Sheet(name="A guard"), datetime(2000, 6, 1)) == 0


@pytest.mark.parametrize(("ageless", "result"), [(False, "−3 age = 9 "), (True, "= 12 ")])
def test_age_can_be_left_out_of_a_roll(table, ageless, result):
    table.roll([4, 4, 4], roll_task, hero(table, born=date(1958, 1, 1)), ageless=ageless)
    assert result in table.told()


def test_the_penalty_arrives_on_the_birthday_and_no_rest_removes_it(table):
    ada = hero(table, born=date(1978, 4, 30))
    assert age_penalty(ada, table.saga.now) == 0
    table.make(end_day)
    assert "Ada turns 30, with an age penalty of −1." in table.told()
    table.make(end_day)
    assert "Ada" not in table.told()
    table.roll([4, 4, 4], roll_task, ada)
    assert "−1 age = 11" in table.told()


def test_the_gm_is_told_what_a_jump_would_cost(table):
    hero(table, born=date(1970, 1, 1))
    [forecast] = table.rehearse(jump_ahead, amount=12, unit="years").forecasts
    assert forecast.text == "Ada will be 50, with an age penalty of −3."


@pytest.mark.parametrize(
    ("born", "day"), [(date(1970, 3, 5), date(2020, 3, 5)), (date(1968, 2, 29), date(2018, 3, 1))]
)
def test_a_birthday_inside_a_jump_has_its_own_date(table, born, day):
    hero(table, born=born)
    lines = table.make(jump_ahead, amount=12, unit="years").entry.lines
    assert [line.at.date() for line in lines if "Ada turns 50" in str(line)] == [day]
