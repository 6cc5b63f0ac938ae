"""The clock and what is coming due, which any game's screen can show."""

from games.common import progress, timekeeping
from games.common.progress import ProgressClock
from games.common.timekeeping import Step
from games.engine import (
    Button,
    Screen,
    ask,
    calendar,
    coming,
    link,
    markdown,
    on_offer,
    panel,
    tap,
    ui,
    view,
)

MOST_BESIDE_A_GAME = 6
STEP_LABELS: dict[Step, str] = {
    "10 minutes": "+10 minutes",
    "an hour": "+1 hour",
    "sundown": "Sundown",
    "midnight": "Midnight",
}


def ways_on(saga: Screen) -> list[Button | None]:
    steps = [tap(saga, timekeeping.step_clock, text, step=s) for s, text in STEP_LABELS.items()]
    jumps = ask(saga, timekeeping.jump_ahead), ask(saga, timekeeping.go_to_date)
    return [*steps, tap(saga, timekeeping.end_day), *jumps]


@ui.panel
def clock(saga: Screen) -> ui.Content:
    by_hand = ui.quiet(ask(saga, timekeeping.set_clock))
    return ui.card(f"The clock · {saga.now:%H:%M}", ui.row(ways_on(saga), by_hand))


@view
class Due:
    title: str
    tag: str
    when: str
    call_off: Button | None


@view
class Filling:
    name: str
    tag: str
    filled: int
    segments: int
    back: Button | None
    tick: Button | None
    put_away: Button | None


@view
class ComingDue:
    events: tuple[Due, ...]
    clocks: tuple[Filling, ...]
    more: int
    calendar: str
    adding: tuple[Button, ...]


@panel("common/coming_due.html")
def coming_due(saga: Screen) -> ComingDue:
    events = coming(saga)
    shown = events if saga.address.tab == "calendar" else events[:MOST_BESIDE_A_GAME]
    return ComingDue(
        events=tuple(
            Due(
                markdown.plain(event.title),
                saga.wording.gm_only if event.audience == [] else "",
                calendar.spell_from(saga.now, event.due),
                tap(saga, timekeeping.call_off, event=event),
            )
            for event in shown
        ),
        clocks=tuple(_filling(saga, one) for one in saga.all(ProgressClock)),
        more=len(events) - len(shown),
        calendar=link("calendar"),
        adding=on_offer(ask(saga, timekeeping.remind), ask(saga, progress.start_progress)),
    )


def _filling(saga: Screen, one: ProgressClock) -> Filling:
    return Filling(
        name=markdown.plain(one.name),
        tag=saga.wording.gm_only if one.audience == [] else "",
        filled=one.filled,
        segments=one.segments,
        back=tap(saga, progress.tick_progress, clock=one, by=-1) if one.filled else None,
        tick=tap(saga, progress.tick_progress, clock=one) if one.filled < one.segments else None,
        put_away=tap(saga, progress.end_progress, clock=one),
    )
