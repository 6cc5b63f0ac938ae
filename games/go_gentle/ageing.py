"""The age penalty, which follows from the birthday and so is never stored."""

from collections.abc import Iterator
from datetime import datetime

from games.engine import Jump, Play, calendar, signed
from games.go_gentle.sheet import Sheet

FIRST_FELT = 30
DECADE = 10


def age(sheet: Sheet, now: datetime) -> int | None:
    return calendar.age(sheet.born, now) if sheet.born else None


def age_penalty(sheet: Sheet, now: datetime) -> int:
    years = age(sheet, now) or 0
    return max(0, (years - FIRST_FELT) // DECADE + 1)


def foresee_birthdays(play: Play, jump: Jump) -> None:
    for sheet, years, penalty in _feeling_older(play, jump):
        play.foresee(f"{sheet} will be {years}, with an age penalty of {signed(-penalty)}.")


def mark_birthdays(play: Play, jump: Jump) -> None:
    for sheet, years, penalty in _feeling_older(play, jump):
        news = f"{sheet} is {years} now, with an age penalty of {signed(-penalty)}."
        play.say(news, milestone=True)


def _feeling_older(play: Play, jump: Jump) -> Iterator[tuple[Sheet, int | None, int]]:
    for sheet in play.party(Sheet):
        penalty = age_penalty(sheet, jump.target)
        if penalty > age_penalty(sheet, jump.origin):
            yield sheet, age(sheet, jump.target), penalty
