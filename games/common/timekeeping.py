"""Moving the Saga's clock, and the GM's reminders on it."""

from datetime import datetime, timedelta
from typing import Annotated, ClassVar, Literal

from games.engine import (
    GM,
    GM_ONLY,
    Ask,
    Clock,
    Event,
    Hidden,
    Jump,
    Play,
    Prompt,
    State,
    Unit,
    calendar,
    coming,
    dismiss_all,
    go_on,
    holding_time,
    move,
    pass_time,
    settle_the_day,
    wait_for,
)

Step = Literal["10 minutes", "an hour", "sundown", "midnight", "morning"]
STEPS = {"10 minutes": timedelta(minutes=10), "an hour": timedelta(hours=1)}
HOURS = {"sundown": calendar.SUNDOWN, "midnight": calendar.MIDNIGHT, "morning": calendar.SUNRISE}
MOST_FORESEEN = 5


class Reminded(Prompt, kind="Reminded"):
    holds_time: ClassVar[bool] = True
    lapses: ClassVar[bool] = True


class Reminder(Event, kind="Reminder"):
    stops: Annotated[bool, Ask("Stop the clock for it")] = False

    @property
    def is_only_news(self) -> bool:
        return not self.stops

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
    pass_time(play, target)


@move("End the day", by=GM, when=is_running)
def end_day(play: Play) -> None:
    """The clock runs on to the next sunrise."""
    arrived = pass_time(play, calendar.next_time(play.now, calendar.SUNRISE))
    play.title = "The day ends" if arrived else "Time passes"


@move("Jump ahead", by=GM, when=is_running)
def jump_ahead(
    play: Play,
    amount: Annotated[int, Ask("How many", low=1, high=1000)] = 1,
    unit: Unit = "days",
) -> None:
    whole_way = f"{amount} {unit} pass" if amount > 1 else f"One {unit[:-1]} passes"
    arrived = jump_to(play, calendar.later(play.now, amount, unit), unit)
    play.title = whole_way if arrived else "Time passes"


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
    """Any question that it waits for is dismissed."""
    play.title = "Time passes"
    waiting = holding_time(play)
    wait_for(play, [scene for scene in waiting if not isinstance(scene, Prompt)])
    dismiss_all(play, [prompt for prompt in waiting if isinstance(prompt, Prompt)])
    go_on(play, play.get(Jump))


@move("Stop here", by=GM, when=_is_waiting)
def stop_jump(play: Play) -> None:
    jump = play.get(Jump)
    jump.target = play.now
    play.title = "The jump ends early"
    go_on(play, jump)


@move("Add a reminder", by=GM)
def remind(
    play: Play,
    title: Annotated[str, Ask("What")],
    due: Annotated[datetime, Ask("When", initial=_tomorrow)],
    secret: Hidden = True,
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
    with play.aloud("Play goes on"), play.among(event.kept_between):
        event.called_off(play)


@move("Noted", by=GM, small=True)
def note_reminder(play: Play, prompt: Reminded) -> None:
    play.title = f"Noted: {prompt.title}"
    play.keep_between(GM_ONLY)


def jump_to(play: Play, target: datetime, unit: Unit) -> bool:
    """Pass the time, or in rehearsal say what it would bring. True if it all passed."""
    if play.rehearsal and target > play.now:
        # Everyone sees the clock move, so the form must offer no secrecy.
        play.keep_between(None)
        play.button = f"Jump to {calendar.spell_date(target)}"
        play.game.time_ahead(play, Jump(origin=play.now, target=target, unit=unit))
        if due := [event.title for event in coming(play, target)]:
            more = f", and {len(due) - MOST_FORESEEN} more" if due[MOST_FORESEEN:] else ""
            play.foresee(f"On the way: {'; '.join(due[:MOST_FORESEEN])}{more}.")
        settle_the_day(play, Jump(origin=play.now, target=target, unit=unit))
        return True
    return pass_time(play, target, unit)
