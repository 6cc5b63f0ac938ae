"""Starting a session, and who is there for it."""

from datetime import datetime
from typing import Annotated

from games.engine import (
    GM,
    Ask,
    Attendance,
    Character,
    Clock,
    Fact,
    Locked,
    Markdown,
    Open,
    Own,
    Play,
    Prompt,
    Record,
    Seat,
    aside,
    dismiss_all,
    move,
)


class Session(Record, kind="Session"):
    family = "session"

    number: Open[Locked[int]]
    began: Open[Locked[datetime]]
    name: Open[Annotated[str, Ask("Title", low=1)]]
    # The GM's words. While there are none, the recap is drawn from the chronicle.
    recap: Open[Markdown] = ""

    @property
    def address(self) -> tuple[str, str]:
        return "story", self.id

    @staticmethod
    def id_for(number: int) -> str:
        return f"session-{number}"


class Fortunes(Fact, kind="Fortunes"):
    """How its owner stood as a session began."""

    session: Own[Locked[int]] = 0
    numbers: Own[Locked[dict[str, int]]] = {}


Present = Annotated[list[Seat], Ask("Who is here", initial=lambda play: play.players)]


@move("Start a session", by=GM)
def start_session(play: Play, present: Present = []) -> None:
    clock = play.keep(Clock)
    clock.session += 1
    here = {seat.id for seat in present}
    play.keep(Attendance).absent = [seat.id for seat in play.players if seat.id not in here]
    name = f"{play.game.session} {clock.session}"
    play.add(
        Session(id=Session.id_for(clock.session), number=clock.session, began=clock.now, name=name)
    )
    play.title, play.button = f"{name} begins", f"Start {name}"
    dismiss_all(play, [prompt for prompt in play.all(Prompt) if prompt.lapses])
    for prompt in play.all(Prompt):
        play.say(aside(f"Still waiting: {prompt.title}"), to=prompt.audience)
    play.game.session_begins(play)
    for character in play.party(Character):
        numbers = character.fortunes()
        play.add(Fortunes(owner=character.id, audience=[], session=clock.session, numbers=numbers))


@move("Mark here or away", by=GM)
def mark_presence(play: Play, seat: Seat, here: bool = True) -> None:
    attendance = play.keep(Attendance)
    attendance.absent = [id for id in attendance.absent if id != seat.id] + (
        [] if here else [seat.id]
    )
    play.title = f"{seat.name} is {'here' if here else 'away'}"
