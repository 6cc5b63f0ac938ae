from datetime import datetime

import pytest

from games.common.editing import adjust
from games.common.timekeeping import (
    Reminded,
    end_day,
    jump_ahead,
    note_reminder,
    remind,
    set_clock,
    step_clock,
    stop_jump,
)
from games.go_gentle.harm.condition_penalty import sleep_it_off
from tests.games.go_gentle.people import hero, npc


def test_a_nights_rest_clears_condition_penalty_for_everyone(table):
    sheets = (
        hero(table, condition_penalty=9, damage=30, out_of_action=True),
        npc(table, condition_penalty=4),
    )
    table.make(step_clock, step="midnight")
    assert [table.fresh(sheet).condition_penalty for sheet in sheets] == [9, 4]
    table.make(end_day)
    assert [table.fresh(sheet).condition_penalty for sheet in sheets] == [0, 0]
    assert not table.fresh(sheets[0]).out_of_action


@pytest.mark.parametrize(("hours", "left"), [(3, 5), (4, 0)])
def test_staying_up_past_sunrise_is_no_rest(table, hours, left):
    ada = hero(table, condition_penalty=5)
    table.make(set_clock, moment=datetime(2008, 5, 1, 5))
    table.make(jump_ahead, amount=hours, unit="hours")
    assert table.fresh(ada).condition_penalty == left


def test_the_gm_can_let_one_character_sleep_it_off(table):
    ada, bram = hero(table, condition_penalty=5), hero(table, "Bram", condition_penalty=5)
    table.make(sleep_it_off, sheet=ada)
    assert (table.fresh(ada).condition_penalty, table.fresh(bram).condition_penalty) == (0, 5)


def a_night_broken_at(table, hour):
    table.make(remind, title="Glass breaks", due=datetime(2008, 4, 30, hour))
    table.make(end_day)
    return table.made(Reminded)[0]


def test_a_night_that_is_stopped_early_is_no_rest(table):
    ada = hero(table, condition_penalty=5)
    a_night_broken_at(table, 3)
    table.make(stop_jump)
    assert table.fresh(ada).condition_penalty == 5


@pytest.mark.parametrize(("hour", "left"), [(2, 0), (3, 6)])
def test_whoever_is_shaken_in_the_night_needs_four_more_hours(table, hour, left):
    ada, sleeper = hero(table, condition_penalty=5), hero(table, "Bram", condition_penalty=5)
    broken = a_night_broken_at(table, hour)
    table.make(adjust, record=ada, field="condition_penalty", by=1)
    table.make(note_reminder, prompt=broken)
    assert [table.fresh(one).condition_penalty for one in (ada, sleeper)] == [left, 0]


def test_a_night_earlier_in_a_jump_does_not_clear_a_later_penalty(table):
    ada = hero(table)
    table.make(remind, title="A knock", due=datetime(2008, 5, 1, 7))
    table.make(jump_ahead, amount=2, unit="days")
    [knock] = table.made(Reminded)
    table.make(adjust, record=ada, field="condition_penalty", by=4)
    table.make(note_reminder, prompt=knock)
    assert table.fresh(ada).condition_penalty == 4


def test_a_rest_inside_a_jump_is_dated_on_its_first_morning(table):
    hero(table, condition_penalty=5)
    rested, *_ = table.make(jump_ahead, amount=1, unit="years").entry.lines
    assert rested.at == datetime(2008, 4, 30, 6)
