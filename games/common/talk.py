"""Free rolls, notes and whispers."""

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
    aside,
    beside,
    move,
    quote,
    split_dice,
    total,
)


@move("Roll or note", by=PLAYERS)
def say(play: Play, text: Annotated[Prose, Ask("A roll such as 2d6+3, or a note")]) -> None:
    with beside("text"):
        notation, rest = split_dice(text.removeprefix("/roll ").removeprefix("/r "))
        roll = play.roll(notation, notation) if notation else None
    if not roll:
        play.title = play.seat.name
        play.say(text)
        return
    play.title = f"{play.seat.name} rolls {notation}"
    play.say(roll, aside("="), total(roll.total), rest)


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
