"""Whispers, and dismissing a prompt."""

from typing import Annotated

from games.common import gms, notebook
from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Entry,
    Mine,
    Missing,
    Notice,
    Play,
    Prompt,
    Prose,
    Seat,
    State,
    Whisper,
    fields_of,
    move,
    quote,
    spell_date,
)


def _listeners(play: State) -> list[Seat]:
    return [seat for seat in (*gms.everyone(play), *play.players) if seat.id != play.seat.id]


@move("Whisper", by=PLAYERS)
def whisper(
    play: Play,
    to: Annotated[Seat, Ask(options=_listeners)],
    text: Annotated[Prose, Ask("Message")],
) -> None:
    """Only the two of you and the GM can read it."""
    play.keep_between([play.seat, to])
    play.title = f"{play.seat.name} whispers to {play.wording.in_a_sentence(to.name)}"
    play.say(quote(text))
    play.add(Whisper(owner=to.id, entry=play.entry, sender=play.seat.id))


def entry_of(play: State, notice: Notice) -> Entry | None:
    """As this seat reads it."""
    entry = play.store.entry(notice.entry)
    return entry and play.viewer.entry(entry)


def sender_of(play: State, heard: Whisper) -> Seat | None:
    """If they are still there to answer."""
    return next((seat for seat in _listeners(play) if seat.id == heard.sender), None)


@move("Reply", by=PLAYERS, when=sender_of)
def reply(play: Play, heard: Mine[Whisper], text: Annotated[Prose, Ask("Message")]) -> None:
    """Only the two of you and the GM can read it."""
    _mark_read(play, heard)
    whisper(play, play.get(Seat, heard.sender), text)


@fields_of(reply, "common/reply.html")
def reply_form(play: State, heard: Whisper | None) -> tuple[str, str] | None:
    """Who whispered and what, since the form covers their card."""
    entry = entry_of(play, heard) if heard else None
    return (entry.by, entry.said) if entry else None


@move("Keep in my notes", by=PLAYERS, when=lambda play: not play.is_gm, final=True, small=True)
def keep_whisper(play: Play, heard: Mine[Whisper]) -> None:
    _mark_read(play, heard)
    entry = entry_of(play, heard)
    if entry is None:
        raise Missing
    heading = f"**{entry.by} whispered, {spell_date(entry.at)}**"
    page = notebook.keep(play, f"{heading}\n\n{entry.said}")
    play.say(f"It is under Notes, on the page “{page}”.")
    play.keep_between([play.seat])
    play.title = f"{play.seat.name} keeps a whisper"


@move("Got it", by=PLAYERS, final=True)
def put_away(play: Play, notice: Mine[Notice]) -> None:
    """Nobody is shown an entry for it, and it stands in the way of no undo."""
    play.quiet = True
    play.keep_between([notice.owner])
    if isinstance(notice, Whisper):
        _mark_read(play, notice)
    for other in play.all(type(notice), owner=notice.owner):
        if other.about == notice.about and other.rank <= notice.rank:
            play.remove(other)


def _mark_read(play: Play, heard: Whisper) -> None:
    play.remove(heard)
    if entry := play.store.entry(heard.entry):
        play.amended[entry.id] = entry.model_copy(update={"is_read": True})


@move("Dismiss", by=GM, small=True)
def dismiss(play: Play, prompt: Prompt) -> None:
    play.keep_between(prompt.audience)
    play.title = "Dismissed"
    play.say(prompt.title)
    # What comes of it is as public as an answer would have been.
    with play.aloud("Play goes on"), play.among(prompt.kept_between):
        prompt.dismissed(play)
