"""The Saga's clock: spans of time, ages, and running to a target past whatever falls due."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta

from games.asking import Locked
from games.documents import Record
from games.inputs import YEARS
from games.play import GM_ONLY, Play
from games.records import Clock, Event, Prompt, Scene
from games.refusals import Refusal
from games.state import State

Unit = Literal["minutes", "hours", "days", "weeks", "months", "years"]

SUNRISE = time(6)
SUNDOWN = time(20)
MIDNIGHT = time(0)
DAY = timedelta(days=1)
MOST_EVENTS_AT_ONCE = 5000


class Jump(Scene):
    """Time on its way to `target`. It is stored only while it waits for someone."""

    origin: Locked[datetime] = datetime.min
    target: Locked[datetime] = datetime.min
    unit: Locked[Unit] = "hours"

    @property
    def is_long(self) -> bool:
        return self.unit in {"months", "years"}


@dataclass(frozen=True)
class Span:
    """One leg of a jump, from one event to the next."""

    start: datetime
    end: datetime
    jump: Jump

    def count(self, hour: time) -> int:
        """How often the clock strikes this hour, after `start` and up to `end`."""
        return max(0, (self.end - next_time(self.start, hour)) // DAY + 1)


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


def coming(state: State, until: datetime = datetime.max) -> list[Event]:
    return sorted((e for e in state.all(Event) if e.due <= until), key=lambda event: event.due)


def pass_time(play: Play, target: datetime, unit: Unit = "hours") -> None:
    """Run the clock to `target`, or as far as the first thing that needs a person."""
    if play.find(Jump):
        raise Refusal("A time jump is waiting. Go on with it or stop it first.")
    if target <= play.now:
        raise Refusal(f"Choose a time after {spell(play.now)}.")
    go_on(play, play.begin(Jump(origin=play.now, target=target, unit=unit, audience=[])))


def go_on(play: Play, jump: Jump) -> None:
    clock = play.keep(Clock)
    # What was open before the clock moved does not stop it.
    earlier = {record.id for record in holding_time(play)}
    for _ in range(MOST_EVENTS_AT_ONCE):
        due = coming(play, jump.target)
        end = max(due[0].due, clock.now) if due else jump.target
        if end > clock.now:
            span = Span(clock.now, end, jump)
            clock.now = end
            play.game.time_passes(play, span)
            # The passing days may have called off an event, or set an earlier one.
            due = coming(play, end)
        if due:
            play.remove(due[0])
            due[0].happen(play)
        elif clock.now == jump.target:
            play.remove(jump)
            play.say(f"It is {spell(clock.now)}.")
            play.game.time_arrives(play, jump)
            return
        if waiting := [record for record in holding_time(play) if record.id not in earlier]:
            play.say(f"It is {spell(clock.now)}.")
            play.say(f"Time waits for: {waiting[0]}.", to=GM_ONLY)
            return
    raise Refusal("Too much falls due on the way. Take a shorter jump.")


def holding_time(state: State) -> list[Record]:
    return [record for record in (*state.all(Prompt), *state.all(Scene)) if record.holds_time]


def settled(play: Play) -> Jump | None:
    """The waiting jump, if this move settled the last thing that it waited for."""
    families = (Prompt.family, Scene.family)
    answered = any(
        row
        and id.startswith(families)
        and row.read().holds_time
        and not ((now := play.find(Record, id)) and now.holds_time)
        for id, row in play.stored.items()
    )
    jump = play.find(Jump) if answered or play.replayed else None
    return jump if jump and not holding_time(play) else None
