"""Dates: adding to them, ages, and how they are spelt."""

from datetime import date, datetime, time, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta

from games.engine.refusals import Refusal

YEARS = range(1, 9000)
Unit = Literal["minutes", "hours", "days", "weeks", "months", "years"]

SUNRISE = time(6)
SUNDOWN = time(20)
MIDNIGHT = time(0)
DAY = timedelta(days=1)


def later(moment: datetime, amount: int, unit: Unit) -> datetime:
    """Adding months keeps the day, or else takes the month's last."""
    try:
        found = moment + relativedelta(**{unit: amount})  # type: ignore[arg-type]
    except (OverflowError, ValueError):
        found = datetime.max
    if found.year not in YEARS:
        raise Refusal(f"The calendar ends in the year {YEARS[-1]}.")
    return found


def next_time(moment: datetime, hour: time) -> datetime:
    today = datetime.combine(moment, hour)
    return today if today > moment else today + DAY


def age(born: date, on: date) -> int:
    """A birthday of 29 February falls on 1 March in other years."""
    return on.year - born.year - ((on.month, on.day) < (born.month, born.day))


def is_night(moment: datetime) -> bool:
    return not SUNRISE <= moment.time() < SUNDOWN


def sky(moment: datetime) -> str:
    """Dusk is the two hours round sunrise, too."""
    if any(-1 <= moment.hour - edge.hour < 1 for edge in (SUNRISE, SUNDOWN)):
        return "dusk"
    return "night" if is_night(moment) else "day"


def spell_date(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def spell(moment: datetime) -> str:
    return f"{moment:%A} {spell_date(moment)}, {moment:%H:%M}"


def spell_from(now: datetime, moment: datetime) -> str:
    """As briefly as is clear: "today 20:00", "2 November"."""
    days = (moment.date() - now.date()).days
    if days in {0, 1}:
        return f"{'tomorrow' if days else 'today'} {moment:%H:%M}"
    return f"{moment.day} {moment:%B}" if moment.year == now.year else spell_date(moment)
