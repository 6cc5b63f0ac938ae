"""Wrapping up: what each session is remembered for, by everyone and by each player."""

from typing import Annotated

from games.common import recap_drafts, sessions
from games.common.recap_drafts import Sentence, plain
from games.common.sessions import Session, Today
from games.common.threads import Thread
from games.engine import (
    ANYONE,
    GM,
    GM_ONLY,
    Ask,
    Entry,
    Fact,
    Locked,
    Markdown,
    Own,
    Play,
    Prose,
    Refusal,
    Seat,
    State,
    Title,
    comments,
    digest,
    markdown,
    move,
    require_unchanged,
)

__all__ = ["as_markdown", "plain", "private_part", "publish_recap", "recap"]

Key = Annotated[str, Ask(hidden=True)]


class PrivatePart(Fact, kind="PrivatePart"):
    """What the GM adds to one session's recap for its owner alone."""

    is_private = True

    session: Own[Locked[int]] = 0
    text: Own[Markdown] = ""

    def __str__(self) -> str:
        return "A private part of a recap"

    @property
    def address(self) -> tuple[str, str]:
        return "story", Session.id_for(self.session)

    @staticmethod
    def id_for(session: Session, seat: Seat) -> str:
        return f"{PrivatePart.family}-{digest(session.id, seat.id)}"


def as_anyone(state: State) -> State:
    return State(state.game, state.store, ANYONE)


def draft(state: State, session: Session) -> list[Sentence]:
    """What everyone knows of the session, but for what the GM's own text has covered."""
    if session.recap and session.covered is None:
        return []
    covered = set(session.covered or ()) if session.recap else set()
    found = recap_drafts.sentences(as_anyone(state), session.number)
    return [
        one._replace(words=session.reworded[one.key], opening="")
        if one.key in session.reworded
        else one
        for one in found
        if one.key not in covered and not (one.day and str(one) in session.recap)
    ]


def is_in(session: Session, sentence: Sentence) -> bool:
    return session.ticked.get(sentence.key, sentence.starts_in)


def recap(state: State, session: Session) -> str:
    """The same for everyone, since the GM reads it aloud and posts it to the group."""
    drafted = recap_drafts.told(one for one in draft(state, session) if is_in(session, one))
    return "\n\n".join(filter(None, [session.recap, drafted]))


def still_open(state: State, session: Session) -> list[str]:
    """The threads that everyone knows of, while the session is recent enough to have them."""
    is_recent = session.number >= state.session - 1
    return [markdown.plain(one.name) for one in as_anyone(state).all(Thread)] if is_recent else []


def private_draft(state: State, session: Session) -> str:
    """What this seat knows of the session and the others do not."""
    public = recap_drafts.sentences(as_anyone(state), session.number)
    known = {(one.words, one.opening) for one in public}
    own = recap_drafts.sentences(state, session.number)
    return recap_drafts.told(
        one for one in own if one.starts_in and (one.words, one.opening) not in known
    )


def private_part(state: State, session: Session) -> str:
    """For a player's own seat."""
    if state.viewer.role != "player":
        return ""
    written = state.find(PrivatePart, PrivatePart.id_for(session, state.seat))
    return "\n\n".join(
        filter(None, [written.text if written else "", private_draft(state, session)])
    )


def as_markdown(state: State, number: int) -> str:
    """For posting to the group, so whoever asks, it holds only what they all know."""
    public = as_anyone(state)
    session = sessions.numbered(public, number)
    threads = "\n".join(f"- {plain(name)}" for name in still_open(public, session))
    paragraphs = [
        f"# {plain(public.the(Title).name)}: {plain(session.name)}",
        markdown.plain(recap(public, session)),
        session.left_off and f"**Where we left off:** {plain(markdown.plain(session.left_off))}",
        threads and f"**Still open**\n\n{threads}",
    ]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _sentence(play: State, session: Session, key: str) -> Sentence:
    for sentence in draft(play, session):
        if sentence.key == key:
            return sentence
    raise Refusal("That line is no longer in the draft.")


@move("Tick a line of the recap", by=GM, final=True)
def tick_sentence(play: Play, session: Session, key: Key, keep: bool = True) -> None:
    _sentence(play, session, key)
    session.ticked[key] = keep
    _unannounced(play)


def _as_drafted(play: State, session: Session, key: str) -> str:
    return next((str(one) for one in draft(play, session) if one.key == key), "")


@move("Reword", by=GM)
def reword_sentence(
    play: Play,
    session: Session,
    key: Key,
    text: Annotated[Prose, Ask("In your words", initial=_as_drafted)] = "",
) -> None:
    """Empty it to go back to Haint's words."""
    _sentence(play, session, key)
    session.reworded.pop(key, None)
    if text:
        session.reworded[key], session.ticked[key] = comments.without(text), True
    play.keep_between(GM_ONLY)
    play.title, play.button = "A line of the recap is reworded", "Save"


@move("Edit the recap", by=GM)
def rewrite_recap(play: Play, session: Session) -> None:
    """The draft becomes your own text. Whatever happens or is pinned later is added under it."""
    _take_over(play, session)
    _unannounced(play)
    play.turn_to("write", session)


@move("Start again from the draft", by=GM, when=lambda session: session.recap)
def redraft_recap(play: Play, session: Session) -> None:
    """Undo brings your text back."""
    session.recap, session.covered = "", None
    play.keep_between(GM_ONLY)
    play.title = f"The recap of {session.name} is a draft again"


def _written(play: State, session: Session, seat: Seat) -> str:
    part = play.find(PrivatePart, PrivatePart.id_for(session, seat))
    return part.text if part else ""


def _fingerprint(play: State, session: Session, seat: Seat) -> str:
    return digest(_written(play, session, seat))


@move("Write a private part", by=GM)
def write_private_part(
    play: Play,
    session: Session,
    seat: Annotated[Seat, Ask("For", only=lambda seat: seat.role == "player")],
    text: Annotated[Prose, Ask("Just for them", initial=_written)] = "",
    was: Annotated[str, Ask(hidden=True, initial=_fingerprint)] = "",
) -> None:
    """Only this player reads it, under the recap."""
    now = _written(play, session, seat)
    require_unchanged(was, digest(now), now, field="text")
    id = PrivatePart.id_for(session, seat)
    part = play.find(PrivatePart, id) or play.add(PrivatePart(id=id, owner=seat.id))
    part.session, part.text = session.number, text
    play.keep_between(GM_ONLY)
    play.title, play.button = f"{seat}'s part of the recap is saved", "Save"


def _left_off(play: State) -> str:
    return sessions.current(play).left_off


@move("Publish the recap", by=GM)
def publish_recap(
    play: Play,
    left_off: Annotated[
        str,
        Ask("Where you left off", "It opens the next session, for everyone.", initial=_left_off),
    ] = "",
    today: Today = None,
) -> None:
    """This ends the session. The next one opens with the recap on every phone and the TV."""
    session = play.get(Session, Session.id_for(play.session))
    play.title = f"The recap of {session.name} is ready"
    play.button = "Publish it again" if session.wrapped else "Publish the recap"
    _take_over(play, session)
    session.left_off = left_off
    if not session.wrapped:
        session.wrapped, session.played_on = True, today
    if left_off:
        play.say(f"Where we left off: {left_off}")
    sessions.settle_prompts(play)
    play.turn_to("story", session)


@move("Pin", by=GM, final=True, small=True)
def pin(play: Play, entry: Entry) -> None:
    session = play.find(Session, Session.id_for(entry.session))
    if session and session.recap and session.covered is None:
        # A recap that was written whole covers all that came before this pin.
        _cover(play, session)
    play.amended[entry.id] = entry.model_copy(update={"pinned": not entry.pinned})
    play.keep_between(GM_ONLY)
    play.title = "Unpinned" if entry.pinned else "Pinned for the recap"
    play.say(entry.title)


def _take_over(play: Play, session: Session) -> None:
    session.recap = recap(play, session)
    _cover(play, session)


def _cover(play: Play, session: Session) -> None:
    session.covered = [one.key for one in recap_drafts.sentences(as_anyone(play), session.number)]


def _unannounced(play: Play) -> None:
    play.keep_between(GM_ONLY)
    play.quiet = True
