"""Dates on the calendar that belong to one character."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from typing import ClassVar

from games.engine import Event, Locked, Play, calendar
from games.southern_gothic.model.sheet import Sheet


class Fated(Event, kind="southern_gothic.Fated"):
    """Due to befall one character. They are not its owner, who could always see it."""

    # Whether everyone who knows them knows of it.
    is_public: ClassVar[bool] = True

    who: Locked[str] = ""

    def happen(self, play: Play) -> None:
        if sheet := play.find(Sheet, self.who):
            self.befall(play, sheet)

    def befall(self, play: Play, sheet: Sheet) -> None:
        super().happen(play)

    def called_off(self, play: Play) -> None:
        if sheet := play.find(Sheet, self.who):
            self.spare(play, sheet)

    def spare(self, play: Play, sheet: Sheet) -> None:
        """What becomes of them if God calls it off."""


def call_off(play: Play, sheet: Sheet, kind: type[Fated] = Fated) -> None:
    for event in play.all(kind):
        if event.who == sheet.id:
            play.remove(event)


@contextmanager
def dated(play: Play, moment: datetime) -> Iterator[None]:
    """For what is worked out at the end of a stretch of days, but happened on one of them."""
    earlier = len(play.lines)
    yield
    for line in play.lines[earlier:]:
        line.at = moment


def struck_ago(play: Play, count: int, hour: time) -> datetime:
    """When the clock struck this hour, `count` times ago."""
    return calendar.next_time(play.now, hour) - count * calendar.DAY
