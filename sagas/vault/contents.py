"""What there is for one seat to take away: the pages that it knows, and the recaps."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from games.common import recaps
from games.common.sessions import Session
from games.engine import Brief, State, Subject, digest
from sagas.models import Saga
from sagas.seats import Sitting

PAGES_AT_ONCE = 100


class Recap(NamedTuple):
    session: Session
    text: str


def pages_of(state: State) -> list[Brief]:
    """Oldest first. The GM's copy leaves out the notebooks that players have not shared."""
    listed = reversed(state.pages.listed())
    return [p for p in listed if not (state.is_gm and p.sort == "notebook" and p.audience)]


def read(sitting: Sitting, pages: Iterable[Brief]) -> Iterator[tuple[State, Subject]]:
    """Each as the seat sees it. A state keeps all that it has read, so each reads only some."""
    waiting = iter(pages)
    while some := list(islice(waiting, PAGES_AT_ONCE)):
        state = sitting.state()
        yield from ((state, page) for one in some if (page := state.find(Subject, one.id)))


def recaps_of(state: State) -> list[Recap]:
    found = [Recap(session, _told(state, session)) for session in state.all(Session)]
    return [recap for recap in found if recap.text.strip()]


def mark_of(saga: int) -> str:
    """Tells this Saga's files from those of any other, on any Haint."""
    return digest(str(Saga.objects.get(pk=saga).created))


def _told(state: State, session: Session) -> str:
    own = recaps.private_part(state, session)
    paragraphs = [
        recaps.recap(state, session),
        session.left_off and f"**Where we left off:** {session.left_off}",
        own and f"**Just for you**\n\n{own}",
    ]
    return "\n\n".join(filter(None, paragraphs))
