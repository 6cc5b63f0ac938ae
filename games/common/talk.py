"""Whispers, and dismissing a prompt."""

from typing import Annotated

from games.common import gms
from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Play,
    Prompt,
    Prose,
    Seat,
    State,
    move,
    quote,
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
    play.title = f"{play.seat.name} whispers to {to.name}"
    play.say(quote(text))


@move("Dismiss", by=GM)
def dismiss(play: Play, prompt: Prompt) -> None:
    play.keep_between(prompt.audience)
    play.title = "Dismissed"
    play.say(prompt.title)
    # What comes of it is as public as an answer would have been.
    with play.aloud("Play goes on"), play.among(prompt.kept_between):
        prompt.dismissed(play)
