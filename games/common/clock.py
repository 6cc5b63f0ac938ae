"""Moving the Saga's clock, and the GM's reminders on it."""

from datetime import datetime, timedelta
from typing import Annotated, Literal

from games import calendar
from games.asking import Ask
from games.calendar import Jump, Unit
from games.moves import GM, move
from games.play import GM_ONLY, Play
from games.records import Clock, Event, Prompt
from games.state import State

Step = Literal["10 minutes", "an hour", "sundown", "midnight", "morning"]
STEPS = {"10 minutes": timedelta(minutes=10), "an hour": timedelta(hours=1)}
HOURS = {"sundown": calendar.SUNDOWN, "midnight": calendar.MIDNIGHT, "morning": calendar.SUNRISE}
MOST_FORESEEN = 5


class Reminded(Prompt):
    @property
    def holds_time(self) -> bool:
        return True


class Reminder(Event):
    stops: Annotated[bool, Ask("Stop the clock for it")] = False

    def happen(self, play: Play) -> None:
        super().happen(play)
        if self.stops:
            play.add(Reminded(title=self.title))


def is_running(play: State) -> bool:
    return not play.find(Jump)


def _is_waiting(play: State) -> bool:
    return bool(play.find(Jump))


def _tomorrow(play: State) -> datetime:
    return play.now + calendar.DAY


@move("Step the clock", by=GM, when=is_running)
def step_clock(play: Play, step: Step) -> None:
    play.title = "Time passes"
    now = play.now
    target = now + STEPS[step] if step in STEPS else calendar.next_time(now, HOURS[step])
    calendar.pass_time(play, target)


@move("End the day", by=GM, when=is_running)
def end_day(play: Play) -> None:
    """The clock runs on to the next sunrise."""
    play.title = "The day ends"
    calendar.pass_time(play, calendar.next_time(play.now, calendar.SUNRISE))


@move("Jump ahead", by=GM, when=is_running)
def jump_ahead(
    play: Play,
    amount: Annotated[int, Ask("How many", low=1, high=1000)] = 1,
    unit: Unit = "days",
) -> None:
    play.title = f"{amount} {unit} pass" if amount > 1 else f"One {unit[:-1]} passes"
    jump_to(play, calendar.later(play.now, amount, unit), unit)


@move("Go to a date", by=GM, when=is_running)
def go_to_date(play: Play, moment: Annotated[datetime, Ask("When", initial=_tomorrow)]) -> None:
    """A month or more away counts as a jump of months."""
    play.title = "Time passes"
    jump_to(play, moment, "months" if moment >= calendar.later(play.now, 1, "months") else "days")


@move("Set the clock", by=GM, when=is_running)
def set_clock(
    play: Play, moment: Annotated[datetime, Ask("When", initial=lambda play: play.now)]
) -> None:
    """Forwards or back. Nothing falls due and no daily rule applies."""
    play.keep(Clock).now = moment
    play.override = True
    play.say(f"It is {calendar.spell(moment)}.")


@move("Go on", by=GM, when=_is_waiting)
def resume_jump(play: Play) -> None:
    play.title = "Time passes"
    calendar.go_on(play, play.get(Jump))


@move("Stop here", by=GM, when=_is_waiting)
def stop_jump(play: Play) -> None:
    jump = play.get(Jump)
    jump.target = play.now
    play.title = "The jump ends early"
    calendar.go_on(play, jump)


@move("Add a reminder", by=GM)
def remind(
    play: Play,
    title: Annotated[str, Ask("What")],
    due: Annotated[datetime, Ask("When", initial=_tomorrow)],
    secret: Annotated[bool, Ask("Keep it from the players")] = True,
    stops: Annotated[bool, Ask("Stop the clock for it")] = True,
) -> None:
    play.require(due > play.now, "That time has passed already.", field="due")
    play.keep_between(GM_ONLY if secret else None)
    play.add(Reminder(title=title, due=due, stops=stops, audience=play.audience))
    play.title = "On the calendar"
    play.say(f"{title}: {calendar.spell(due)}")


@move("Call off", by=GM)
def call_off(play: Play, event: Event) -> None:
    play.remove(event)
    play.keep_between(event.audience)
    play.title = "Called off"
    play.say(event.title)


@move("Noted", by=GM)
def note_reminder(play: Play, prompt: Reminded) -> None:
    play.title = f"Noted: {prompt.title}"
    play.keep_between(GM_ONLY)


def jump_to(play: Play, target: datetime, unit: Unit) -> None:
    """Pass the time, or in rehearsal say what it would bring."""
    if play.rehearsal and target > play.now:
        play.button = f"Jump to {calendar.spell_date(target)}"
        play.game.time_ahead(play, Jump(origin=play.now, target=target, unit=unit))
        if due := [event.title for event in calendar.coming(play, target)]:
            more = f", and {len(due) - MOST_FORESEEN} more" if due[MOST_FORESEEN:] else ""
            play.foresee(f"On the way: {'; '.join(due[:MOST_FORESEEN])}{more}.")
        return
    calendar.pass_time(play, target, unit)
