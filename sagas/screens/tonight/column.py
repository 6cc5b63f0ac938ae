"""The column itself: the pinned note, the open threads, and what the GM needs right now."""

from games.common import improvising, progress, threads, timekeeping
from games.common import tonight as moves
from games.common.progress import ProgressClock
from games.common.threads import Thread
from games.engine import (
    Button,
    Named,
    Screen,
    Slot,
    ask,
    calendar,
    coming,
    editor_of,
    link,
    on_offer,
    panel,
    tap,
    view,
)
from sagas.screens.entries import in_words
from sagas.screens.tabs import shared
from sagas.screens.tonight import cards
from sagas.screens.tonight.scenes import scenes

MOST_DUE = 3


@view
class Column:
    title: Named | None
    who_sees: str
    edit: str
    choose: Button | None
    example: Button | None
    unpin: Button | None
    scenes: Slot
    fights: Slot
    threads: Slot
    improvised: Slot
    needs: tuple[Button, ...]


@shared("tonight", "Tonight", gm_only=True, listed=False)
@panel("evening/tonight.html")
def tonight(saga: Screen) -> Column:
    note = moves.pinned(saga)
    is_open = note and note.audience != [] and note.notes
    field = (
        "gm_notes" if note and note.gm_notes and len(note.gm_notes) > len(note.notes) else "notes"
    )
    has_notes = saga.pages.listed("note", last=1)
    return Column(
        title=Named(note.name, link("about", note)) if note else None,
        who_sees="The players can read this page" if is_open else "Only you see this",
        edit=editor_of(note, field, back=saga.address.tab or "table") if note else "",
        choose=ask(saga, moves.pin_note, "Another note" if note else "Pin a note")
        if has_notes
        else None,
        example=tap(saga, moves.start_plan),
        unpin=tap(saga, moves.unpin_note),
        scenes=scenes(),
        fights=cards.other_fights(),
        threads=open_threads(),
        improvised=cards.improvised(),
        needs=on_offer(
            tap(saga, improvising.improvise_person),
            tap(saga, improvising.improvise_name),
            tap(saga, improvising.improvise_place),
            tap(saga, improvising.improvise_twist),
        ),
    )


@view
class Loose:
    name: str
    note: str = ""
    close: Button | None = None


@view
class ClockBrief:
    name: str
    filled: int
    segments: int
    tick: Button | None
    put_away: Button | None


@view
class OpenThreads:
    threads: tuple[Loose, ...]
    clocks: tuple[ClockBrief, ...]
    more: Named | None
    adding: tuple[Button, ...]


@panel("evening/threads.html")
def open_threads(saga: Screen) -> OpenThreads:
    events = [one for one in coming(saga) if not one.is_routine]
    asked = (
        Loose(in_words(one.name), close=tap(saga, threads.close_thread, thread=one))
        for one in saga.all(Thread)
    )
    due = (
        Loose(in_words(one.title), calendar.spell_from(saga.now, one.due))
        for one in events[:MOST_DUE]
    )
    later = len(events) - MOST_DUE
    return OpenThreads(
        threads=(*asked, *due),
        clocks=tuple(_filling(saga, one) for one in saga.all(ProgressClock)),
        more=Named(f"{later} more on the calendar", link("calendar")) if later > 0 else None,
        adding=on_offer(
            ask(saga, threads.open_thread, "+ Thread"),
            ask(saga, timekeeping.remind, "+ Reminder"),
            ask(saga, progress.start_progress, "+ Clock"),
        ),
    )


def _filling(saga: Screen, clock: ProgressClock) -> ClockBrief:
    is_full = clock.filled == clock.segments
    return ClockBrief(
        name=in_words(clock.name),
        filled=clock.filled,
        segments=clock.segments,
        tick=None if is_full else tap(saga, progress.tick_progress, clock=clock),
        put_away=tap(saga, progress.end_progress, clock=clock) if is_full else None,
    )
