"""Previously on: what each session is remembered for."""

import re
from typing import Annotated

from games.common.sessions import Session
from games.engine import (
    ANYONE,
    GM,
    GM_ONLY,
    Ask,
    Entry,
    Play,
    Prose,
    State,
    digest,
    move,
    require_unchanged,
    spell_date,
)

MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+]|(?<=[0-9])[.)](?= )")


def recap(state: State, session: Session) -> str:
    """The same for everyone, since the GM reads it aloud and posts it to the group."""
    return session.recap or _drawn_up(state, session)


def _drawn_up(state: State, session: Session) -> str:
    """The session's milestones and pinned moments, as Markdown, under each day they fell on."""
    days: dict[str, list[str]] = {}
    for entry in filter(
        None, map(state.viewer_for(ANYONE).entry, state.store.notable(session.number))
    ):
        for at, text in entry.moments:
            days.setdefault(spell_date(at), []).append(f"- {plain(text)}\n")
    return "\n".join(f"**{day}**\n\n{''.join(moments)}" for day, moments in days.items())


def plain(text: str) -> str:
    """As Markdown that shows just this text."""
    return MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


@move("Edit the recap", by=GM)
def write_recap(
    play: Play,
    session: Session,
    text: Annotated[Prose, Ask("Recap", initial=lambda play, session: recap(play, session))] = "",
    was: Annotated[str, Ask(hidden=True, initial=lambda session: digest(session.recap))] = "",
) -> None:
    """In Markdown, for all the players to read. Empty it to go back to Haint's own."""
    play.button = "Save"
    require_unchanged(was, digest(session.recap), session.recap, field="text")
    session.recap = text
    play.title = f"The recap of {session.name} is ready"


@move("Pin", by=GM, final=True)
def pin(play: Play, entry: Entry) -> None:
    play.amended[entry.id] = entry.model_copy(update={"pinned": not entry.pinned})
    play.keep_between(GM_ONLY)
    play.title = "Unpinned" if entry.pinned else "Pinned for the recap"
    play.say(entry.title)
