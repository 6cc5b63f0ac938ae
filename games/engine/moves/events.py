"""Running the clock to a target, past whatever falls due on the way."""

from datetime import datetime
from heapq import merge
from typing import Annotated, ClassVar

from games.engine.moves import prompts
from games.engine.moves.play import GM_ONLY, Play
from games.engine.moves.prompts import Prompt
from games.engine.records.asking import Ask, Locked
from games.engine.records.documents import Audience, Open, Record
from games.engine.records.families import Clock, Scene
from games.engine.refusals import Refusal
from games.engine.state.state import State
from games.engine.time.calendar import MIDNIGHT, SUNRISE, Unit, spell
from games.engine.time.jumps import Jump, Span

MOST_EVENTS_AT_ONCE = 5000
TOO_MUCH = "Too much falls due on the way. Take a shorter jump."


class Event(Record, kind="Event"):
    """Something due on the calendar. It is removed as it happens."""

    family = "event"
    # True of one that is everybody's, such as a lottery, even if a secret move scheduled it.
    is_common: ClassVar[bool] = False

    title: Open[Annotated[str, Ask("What", low=1, gm=True)]]
    due: Open[Annotated[datetime, Ask(gm=True)]]
    # The audience of the secret move that set it off, which its happening keeps.
    kept_between: Locked[Audience] = None

    @property
    def is_only_news(self) -> bool:
        """Whether its happening does nothing but say something."""
        return False

    @property
    def is_routine(self) -> bool:
        """Whether it is left out of the open threads, and is only on the calendar."""
        return False

    def happen(self, play: Play) -> None:
        play.say(self.title, to=self.audience)

    def called_off(self, play: Play) -> None:
        """Override this to leave a state that play can go on from, when it will never happen."""


def coming(state: State, until: datetime = datetime.max) -> list[Event]:
    return sorted((e for e in state.all(Event) if e.due <= until), key=lambda event: event.due)


def pass_time(play: Play, target: datetime, unit: Unit = "hours") -> bool:
    """Run the clock to `target`, or to the first thing that needs a person. True if it arrived."""
    if play.find(Jump):
        raise Refusal("A time jump is waiting. Go on with it or stop it first.")
    if target <= play.now:
        raise Refusal(f"Choose a time after {spell(play.now)}.")
    jump = Jump(origin=play.now, target=target, unit=unit, audience=[])
    settle_the_day(play, jump)
    return go_on(play, play.begin(jump))


def settle_the_day(play: Play, jump: Jump) -> None:
    """If the jump leaves the day behind, nothing of that day may be left hanging."""
    span = Span(play.now, jump.target, jump)
    if span.count(MIDNIGHT) or span.count(SUNRISE):
        prompts.dismiss_all(play, [prompt for prompt in play.all(Prompt) if prompt.lapses])
        urgent = [p for p in play.all(Prompt) if p.is_urgent and not p.holds_time]
        prompts.wait_for(play, [*holding_time(play), *urgent])


def go_on(play: Play, jump: Jump) -> bool:
    clock = play.keep(Clock)
    # What was open before the clock moved has had its chance to stop it.
    earlier = {record.id for record in holding_time(play)}
    for _ in range(MOST_EVENTS_AT_ONCE):
        due = _next_to_act(play, jump.target)
        end = max(due.due, clock.now) if due else jump.target
        is_a_leg = end > clock.now
        _run_to(play, end, jump)
        # The passing days may have called off an event, or set an earlier one.
        due = _next_to_act(play, end) if is_a_leg else due
        if due:
            _happen(play, due)
        elif clock.now == jump.target:
            play.remove(jump)
            play.say(f"It is {spell(clock.now)}.")
            play.game.time_arrives(play, jump)
            return True
        if waiting := [record for record in holding_time(play) if record.id not in earlier]:
            play.say(f"It is {spell(clock.now)}.")
            play.say(f"Time waits for: {waiting[0]}.", to=GM_ONLY)
            return False
    raise Refusal(TOO_MUCH)


def _next_to_act(play: Play, until: datetime) -> Event | None:
    acting = (e for e in play.all(Event) if e.due <= until and not e.is_only_news)
    return min(acting, key=lambda event: event.due, default=None)


def _run_to(play: Play, end: datetime, jump: Jump) -> None:
    """One leg. What is only news does not end one, so the daily rules run no oftener for it."""
    clock, first = play.keep(Clock), len(play.lines)
    start, news = clock.now, [event for event in coming(play, end) if event.is_only_news]
    if len(news) > MOST_EVENTS_AT_ONCE:
        raise Refusal(TOO_MUCH)
    for event in news:
        clock.now = max(event.due, start)
        _happen(play, event)
    clock.now, told = end, len(play.lines)
    if end > start:
        play.game.time_passes(play, Span(start, end, jump))
    days, said = play.lines[told:], play.lines[first:told]
    play.lines[first:] = merge(days, said, key=lambda line: line.at or end)


def _happen(play: Play, event: Event) -> None:
    play.remove(event)
    with play.among(event.kept_between):
        event.happen(play)


def holding_time(state: State) -> list[Record]:
    return [record for record in (*state.all(Prompt), *state.all(Scene)) if record.holds_time]


def settled(play: Play) -> Jump | None:
    """The waiting jump, if this move settled the last thing that it waited for."""
    families = (Prompt.family, Scene.family)
    answered = any(
        row
        and id.startswith(families)
        and id not in play.unreadable
        and not ((now := play.find(Record, id)) and now.holds_time)
        and row.read().holds_time
        for id, row in play.stored.items()
    )
    jump = play.find(Jump) if answered or play.rerun else None
    return jump if jump and not holding_time(play) else None
