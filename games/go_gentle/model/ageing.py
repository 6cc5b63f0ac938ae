"""The age penalty, which follows from the birthday and so is never stored."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from games.engine import Jump, Play, Span, calendar, signed
from games.go_gentle.model.sheet import Sheet

FIRST_FELT = 30
DECADE = 10


def age(sheet: Sheet, now: datetime) -> int | None:
    return calendar.age(sheet.born, now) if sheet.born else None


def age_penalty(sheet: Sheet, now: datetime) -> int:
    years = age(sheet, now) or 0
    return max(0, (years - FIRST_FELT) // DECADE + 1)


def first_age_with(penalty: int) -> int:
    return FIRST_FELT + (penalty - 1) * DECADE


def foresee_birthdays(play: Play, jump: Jump) -> None:
    for sheet, penalty in _feeling_older(play, jump.origin, jump.target):
        years = age(sheet, jump.target)
        play.foresee(f"{sheet} will be {years}, with an age penalty of {signed(-penalty)}.")


def mark_birthdays(play: Play, span: Span) -> None:
    for sheet, penalty in _feeling_older(play, span.start, span.end):
        years = first_age_with(penalty)
        news = f"{sheet} turns {years}, with an age penalty of {signed(-penalty)}."
        play.say(news, milestone=True, at=_birthday(sheet.born, years) if sheet.born else None)


def _feeling_older(play: Play, start: datetime, end: datetime) -> Iterator[tuple[Sheet, int]]:
    for sheet in play.party(Sheet):
        penalty = age_penalty(sheet, end)
        if penalty > age_penalty(sheet, start):
            yield sheet, penalty


def _birthday(born: date, years: int) -> datetime:
    # Counted from the first of the month, so that 29 February can run over into March.
    return datetime(born.year + years, born.month, 1) + timedelta(days=born.day - 1)
