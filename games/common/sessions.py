"""Starting a session, and who is there for it."""

from datetime import date, datetime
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
    State,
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
    # The keys of the draft's sentences that those words stand for. With None, they stand for all.
    covered: Open[Locked[list[str] | None]] = None
    # By the key of a sentence of the draft: whether it goes in, and the GM's words for it.
    ticked: Open[Locked[dict[str, bool]]] = {}
    reworded: Open[Locked[dict[str, str]]] = {}
    left_off: Open[Annotated[str, Ask("Where you left off")]] = ""
    wrapped: Open[Locked[bool]] = False
    opens_with_recap: Open[Locked[bool]] = False
    # By the players' calendar, not the Saga's.
    played_on: Open[Locked[date | None]] = None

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


def numbered(state: State, number: int) -> Session:
    """One that is damaged still has its entries."""
    id, name = Session.id_for(number), f"{state.wording.session} {number}"
    return state.find(Session, id) or Session(id=id, number=number, began=state.now, name=name)


def current(state: State) -> Session:
    return numbered(state, state.session)


def settle_prompts(play: Play) -> None:
    """As a session ends: dismiss those that have missed their moment, and name the rest."""
    dismiss_all(play, [prompt for prompt in play.all(Prompt) if prompt.lapses])
    for prompt in play.all(Prompt):
        play.say(aside(f"Still waiting: {prompt.title}"), to=prompt.audience)


# An input, so that a replay of the move has the same day.
Today = Annotated[date | None, Ask(hidden=True, initial=lambda: date.today())]
Present = Annotated[list[Seat], Ask("Who is here", initial=lambda play: play.players)]


@move("Start a session", by=GM)
def start_session(play: Play, present: Present = [], today: Today = None) -> None:
    has_a_past = bool(play.session) or current(play).wrapped
    clock = play.keep(Clock)
    clock.session += 1
    here = {seat.id for seat in present}
    play.keep(Attendance).absent = [seat.id for seat in play.players if seat.id not in here]
    name = f"{play.wording.session} {clock.session}"
    session = Session(
        id=Session.id_for(clock.session), number=clock.session, began=clock.now, name=name
    )
    session.played_on, session.opens_with_recap = today, has_a_past
    play.add(session)
    play.title, play.button = f"{name} begins", f"Start {name}"
    settle_prompts(play)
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
