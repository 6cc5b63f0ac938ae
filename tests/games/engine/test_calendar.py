from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.common import timekeeping
from games.common.talk import dismiss
from games.engine import Jump, Prompt, Span, calendar
from games.testing import MemoryTable

START = datetime(1987, 6, 1, 8)


@pytest.fixture
def table():
    table = MemoryTable.begun("southern_gothic")
    assert table.saga.now.date() == START.date()
    table.make(timekeeping.set_clock, moment=START)
    return table


def test_adding_months_keeps_the_day_or_the_months_last():
    assert calendar.later(datetime(1988, 1, 31), 1, "months") == datetime(1988, 2, 29)


def test_29_february_counts_as_1_march_in_other_years():
    born = date(1960, 2, 29)
    assert [calendar.age(born, on) for on in (date(1987, 2, 28), date(1987, 3, 1))] == [26, 27]


@given(st.integers(0, 5000), st.integers(0, 5000))
def test_a_span_counts_each_sunrise_once_however_it_is_cut(first, second):
    middle = START + timedelta(minutes=10 * first)
    end = middle + timedelta(minutes=10 * second)
    legs = [Span(*ends, Jump()) for ends in ((START, middle), (middle, end), (START, end))]
    one, other, whole = (leg.count(calendar.SUNRISE) for leg in legs)
    assert one + other == whole


def test_events_happen_in_date_order(table):
    for title, days in ("Second", 2), ("First", 1), ("Too late", 9):
        table.make(timekeeping.remind, title=title, due=START + timedelta(days), stops=False)
    table.make(timekeeping.jump_ahead, amount=1, unit="weeks")
    assert "First Second It is Monday 8 June 1987" in table.told()


def test_a_jump_waits_for_a_person_and_goes_on_once_that_is_settled(table):
    table.make(timekeeping.remind, title="The levee", due=datetime(1990, 3, 4))
    table.make(timekeeping.jump_ahead, amount=5, unit="years")
    assert table.saga.now == datetime(1990, 3, 4)
    table.make(timekeeping.note_reminder, prompt=table.made(Prompt)[0])
    assert table.saga.now == datetime(1992, 6, 1, 8)
    assert not table.saga.find(Jump)


def test_a_secret_reminder_stays_secret_as_it_comes_due(table):
    ana = table.seat("Ana")
    table.make(timekeeping.remind, title="The levee")
    table.make(timekeeping.jump_ahead, amount=2, unit="days")
    assert "levee" in table.told()
    assert "levee" not in table.told(ana)


def test_the_rest_of_a_jump_is_told_to_all_though_a_secret_move_set_it_going(table):
    ana = table.seat("Ana")
    table.make(timekeeping.remind, title="The levee")
    table.make(
        timekeeping.remind, title="The fair", due=START + timedelta(3), secret=False, stops=False
    )
    table.make(timekeeping.jump_ahead, amount=5, unit="days")
    table.make(dismiss, prompt=table.made(Prompt)[0])
    assert table.told(ana) == "Time passes The fair It is Saturday 6 June 1987, 08:00."


def test_the_calendar_has_an_end(table):
    table.make(timekeeping.set_clock, moment=datetime(8500, 1, 1))
    assert (
        "ends in the year 8999"
        in table.refusal(timekeeping.jump_ahead, amount=999, unit="years").reason
    )
