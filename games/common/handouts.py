"""Handing a page to the players, so that it opens on their phones."""

from typing import Annotated

from games.common import memories, stage
from games.common.pictures import AnyPage
from games.engine import (
    GM,
    GM_ONLY,
    PLAYERS,
    Ask,
    Entry,
    Locked,
    Open,
    Play,
    Prompt,
    Refusal,
    Seat,
    State,
    Subject,
    move,
)


class Handout(Prompt, kind="Handout"):
    subject: Open[Locked[str]]


@move("Hand out", by=GM)
def hand_out_page(
    play: Play,
    subject: AnyPage,
    to: Annotated[list[Seat], Ask(low=1, initial=lambda play: play.players)] = [],
) -> None:
    """It opens on their phones, and they can find it again among the pages."""
    if not to:
        raise Refusal("Nobody has a seat yet.")
    seats = {seat.id for seat in to}
    everyone = seats >= {seat.id for seat in play.players}
    if subject.audience is not None:
        play.show(subject, None if everyone else sorted({*subject.audience, *seats}))
    play.keep_between(None if everyone else to)
    play.title = f"A handout: {subject}"
    memories.hand_out(play, subject)
    for earlier in _waiting(play, subject):
        if earlier.owner in seats:
            play.remove(earlier)
    for seat in to:
        play.add(Handout(owner=seat.id, title=play.title, subject=subject.id))


@move("Got it", by=PLAYERS, final=True, small=True)
def read_handout(play: Play, prompt: Handout) -> None:
    play.keep_between([prompt.owner])
    play.title, play.quiet = "Handout read", True


@move("Put it away", by=GM, when=lambda play, subject: _waiting(play, subject), small=True)
def put_handout_away(play: Play, subject: AnyPage) -> None:
    """It closes on every phone, and stays among their pages."""
    for handout in _waiting(play, subject):
        play.remove(handout)
    play.keep_between(GM_ONLY)
    play.title = f"{subject} is put away"


def withdraw(play: Play, subject: Subject) -> None:
    """Off every phone and the TV, for a page that is being hidden or deleted."""
    for handout in _waiting(play, subject):
        play.remove(handout)
    if play.the(stage.Stage).page == subject.id:
        play.keep(stage.Stage).page = ""


def given_to_everyone(saga: State, entry: Entry) -> str | None:
    """The id of the page, if this entry handed one to every player and undo still reaches it."""
    trace = saga.store.trace(entry.id) if entry.audience is None and not entry.undone else None
    kept = (saga.find(memories.Memory, one.id) for one in (trace.reversals if trace else ()))
    return next((one.subject for one in kept if one and one.sort == "handout"), None)


def _waiting(play: State, subject: Subject) -> list[Handout]:
    return [handout for handout in play.all(Handout) if handout.subject == subject.id]
