"""What is read to the table, and stays on each phone until it is put away: Previously, or a
quotation from the GM's note.
"""

from typing import Annotated

from games.common import recaps, sessions
from games.common.sessions import Session
from games.engine import GM_ONLY, PLAYERS, Ask, Fact, Locked, Open, Play, State, family_of, move


class ReadOut(Fact, kind="ReadOut"):
    """The last quotation that the GM read out."""

    text: Open[Locked[str]] = ""
    # Differs each time, so that reading the same words again shows them again.
    key: Open[Locked[str]] = ""
    session: Open[Locked[int]] = 0


class PutAway(Fact, kind="PutAway"):
    """What a player last put away, or a GM took off the TV: a session's id, a quotation's key."""

    recap: Open[Locked[str]] = ""
    quotation: Open[Locked[str]] = ""


# The GMs and the TV share one.
THE_TABLES = "fact-put-away"


def previous(state: State) -> Session | None:
    """The session whose recap this screen opens with, if it is still up."""
    if not _may_open(state):
        return None
    before = state.find(Session, Session.id_for(state.session - 1))
    if before and (before.left_off or recaps.recap(state, before)):
        return before
    return before if before and recaps.private_part(state, before) else None


def read_out(state: State) -> ReadOut | None:
    """The quotation that is up on this screen. Once the GM takes it down, it is up on none."""
    reading = state.find(ReadOut)
    if reading is None or reading.session != state.session:
        return None
    return None if _is_put_away(state, reading.key) else reading


def _may_open(state: State) -> bool:
    now = sessions.current(state)
    return now.opens_with_recap and not now.wrapped and not _is_put_away(state, now.id)


def _id(state: State) -> str:
    return f"{THE_TABLES}-{state.seat.id}" if state.viewer.role == "player" else THE_TABLES


def _is_put_away(state: State, key: str) -> bool:
    put_away = state.find(PutAway, _id(state))
    return bool(put_away and key in {put_away.recap, put_away.quotation})


@move("Carry on", by=PLAYERS, final=True)
def carry_on(play: Play, key: Annotated[str, Ask(hidden=True)]) -> None:
    """A GM's tap clears the TV too."""
    _put_away(play, key)
    play.keep_between(GM_ONLY)
    play.quiet = True


def make_way(play: Play) -> None:
    """Clear the TV, as the GM puts something else on it."""
    if reading := read_out(play):
        _put_away(play, reading.key)
    if _may_open(play):
        _put_away(play, sessions.current(play).id)


def _put_away(play: Play, key: str) -> None:
    id, audience = _id(play), None if play.is_gm else [play.seat.id]
    put_away = play.find(PutAway, id) or play.add(PutAway(id=id, audience=audience))
    if family_of(key) == Session.family:
        put_away.recap = key
    else:
        put_away.quotation = key
