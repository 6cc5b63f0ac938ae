"""What is read to the table, and stays on each phone until it is put away: Previously, or a
quotation from the GM's note.
"""

from typing import Annotated

from games.common import recaps, sessions
from games.common.sessions import Session
from games.engine import GM_ONLY, PLAYERS, Ask, Fact, Locked, Open, Play, State, move

MOST_KEPT = 4


class ReadOut(Fact, kind="ReadOut"):
    """The last quotation that the GM read out."""

    text: Open[Locked[str]] = ""
    # Differs each time, so that reading the same words again shows them again.
    key: Open[Locked[str]] = ""
    session: Open[Locked[int]] = 0


class PutAway(Fact, kind="PutAway"):
    """The last few things that a player has put away, or that a GM has taken off the TV."""

    keys: Open[Locked[list[str]]] = []


# The GMs and the TV share one.
THE_TABLES = "fact-put-away"


def previous(state: State) -> Session | None:
    """The session whose recap this screen opens with, if it is still up."""
    now = sessions.current(state)
    if not now.opens_with_recap or now.wrapped or _is_put_away(state, now.id):
        return None
    before = state.find(Session, Session.id_for(now.number - 1))
    if before and (before.left_off or recaps.recap(state, before)):
        return before
    return before if before and recaps.private_part(state, before) else None


def read_out(state: State) -> ReadOut | None:
    """The quotation that is up on this screen. Once the GM takes it down, it is up on none."""
    reading = state.find(ReadOut)
    if reading is None or reading.session != state.session:
        return None
    return None if _is_put_away(state, reading.key) else reading


def _id(state: State) -> str:
    return f"{THE_TABLES}-{state.seat.id}" if state.viewer.role == "player" else THE_TABLES


def _is_put_away(state: State, key: str) -> bool:
    put_away = state.find(PutAway, _id(state))
    return bool(put_away and key in put_away.keys)


@move("Carry on", by=PLAYERS, final=True)
def carry_on(play: Play, key: Annotated[str, Ask(hidden=True)]) -> None:
    """A GM's tap clears the TV too."""
    id, audience = _id(play), None if play.is_gm else [play.seat.id]
    put_away = play.find(PutAway, id) or play.add(PutAway(id=id, audience=audience))
    put_away.keys = [*put_away.keys, key][-MOST_KEPT:]
    play.keep_between(GM_ONLY)
    play.quiet = True
