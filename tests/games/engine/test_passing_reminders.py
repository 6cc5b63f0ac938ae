from dataclasses import replace
from datetime import timedelta

import pytest

from games.common.timekeeping import jump_ahead, remind
from games.engine import Event, Refusal
from games.engine.moves import events
from games.testing import MemoryTable


@pytest.fixture
def table():
    table = MemoryTable("southern_gothic", 1)
    table.legs = []

    def time_passes(play, span):
        table.legs.append(span)
        play.say("The days go by", at=span.start + timedelta(days=2, hours=12))

    table.game = replace(table.game, time_passes=time_passes)
    return table


def remind_on(table, *days, stops=False):
    for day in days:
        table.make(
            remind, title=f"Day {day}", due=table.saga.now + timedelta(days=day), stops=stops
        )


def test_reminders_that_do_not_stop_the_clock_are_told_in_order_within_one_leg(table):
    remind_on(table, 4, 1, 3, 2, 9)
    start = table.saga.now
    lines = table.make(jump_ahead, amount=5).entry.lines
    said = [line.words[0].text for line in lines[:5]]
    assert said == ["Day 1", "Day 2", "The days go by", "Day 3", "Day 4"]
    assert (lines[0].at, lines[0].audience) == (start + timedelta(days=1), [])
    assert len(table.legs) == 1
    assert [event.title for event in table.saga.all(Event)] == ["Day 9"]


def test_one_that_stops_the_clock_leaves_the_later_ones_to_come(table):
    remind_on(table, 1, 4)
    remind_on(table, 3, stops=True)
    table.make(jump_ahead, amount=5)
    assert [event.title for event in table.saga.all(Event)] == ["Day 4"]


def test_too_many_in_one_jump_are_refused(table, monkeypatch):
    monkeypatch.setattr(events, "MOST_EVENTS_AT_ONCE", 2)
    remind_on(table, 1, 2, 3)
    with pytest.raises(Refusal, match="shorter jump"):
        table.make(jump_ahead, amount=5)
