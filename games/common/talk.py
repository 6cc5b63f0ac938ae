"""Free rolls, notes and whispers."""

from typing import Annotated

from games import dice
from games.asking import Ask, Prose
from games.chronicle import aside, quote, total
from games.moves import GM, PLAYERS, move
from games.play import Play
from games.records import GM_SEAT, Prompt, Seat
from games.refusals import beside
from games.state import State


@move("Roll or note", by=PLAYERS)
def say(play: Play, text: Annotated[Prose, Ask("A roll such as 2d6+3, or a note")]) -> None:
    with beside("text"):
        notation, rest = dice.split(text.removeprefix("/roll ").removeprefix("/r "))
        roll = play.roll(notation, notation) if notation else None
    if not roll:
        play.title = play.seat.name
        play.say(text)
        return
    play.title = f"{play.seat.name} rolls {notation}"
    play.say(roll, aside("="), total(roll.total), rest)


def _listeners(play: State) -> list[Seat]:
    return [seat for seat in (play.get(Seat, GM_SEAT), *play.players) if seat.id != play.seat.id]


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
