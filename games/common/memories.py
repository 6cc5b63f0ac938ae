"""Who was met, what was handed out and which clues were found, kept for the session's recap."""

from typing import Literal

from games.common.sessions import Session
from games.engine import Character, Fact, Locked, Markdown, Open, Place, Play, State, Subject

Sort = Literal["met", "heard of", "handout", "clue"]


class Memory(Fact, kind="Memory"):
    sort: Open[Locked[Sort]]
    session: Open[Locked[int]]
    # A page is kept by its id, so that the recap follows a rename, and drops one hidden again.
    subject: Open[Locked[str]] = ""
    text: Open[Locked[Markdown]] = ""

    def __str__(self) -> str:
        return f"Clue: {self.text}" if self.sort == "clue" else "A memory"

    @property
    def address(self) -> tuple[str, str]:
        return "story", Session.id_for(self.session)

    @property
    def shelf(self) -> str:
        return str(self.session)


def of_session(state: State, number: int) -> list[Memory]:
    return state.all(Memory, shelf=str(number))


def remember(play: Play, subject: Subject) -> None:
    play.add(Memory(sort="met", session=play.session, subject=subject.id))


def meet(play: Play, subject: Subject) -> None:
    """Tell the table of a page that has just been revealed."""
    remember(play, subject)
    if isinstance(subject, Character):
        play.title = f"They meet {subject}"
        if subject.look or subject.manner:
            play.say(subject.look, subject.manner)
    elif isinstance(subject, Place):
        play.title = f"They come to {subject}"
    else:
        play.title = f"They learn of {subject}"


def hear_of(play: Play, subject: Subject) -> None:
    """As from a pin on a map, which does not mean that they have been there."""
    play.add(Memory(sort="heard of", session=play.session, subject=subject.id))
    play.title = f"They learn of {subject}"


def hand_out(play: Play, subject: Subject) -> None:
    """It is remembered by whoever hears of the move, so call `keep_between` first."""
    play.add(
        Memory(sort="handout", session=play.session, subject=subject.id, audience=play.audience)
    )
