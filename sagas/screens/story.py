"""Looking back: recaps, the timeline, and searching the chronicle."""

from itertools import groupby, islice
from typing import Any

from games.common import recaps
from games.common.sessions import Session
from games.documents import Record
from games.inputs import LONGEST_LINE
from games.records import Character
from sagas import chronicle, words
from sagas.screens.screen import Screen
from sagas.screens.tabs import shared

MOMENTS_A_PAGE = 100
NEARBY_SESSIONS = 4


@shared("story", "Previously")
def story_tab(screen: Screen) -> dict[str, Any]:
    state, chosen = screen.state, screen.subject
    if not isinstance(chosen, Session):
        # Just after a session starts, it is the one before that people want to hear about.
        chosen = state.get(Session, Session.id_for(state.session))
        if state.session and not recaps.recap(state, chosen):
            chosen = state.get(Session, Session.id_for(state.session - 1))
    numbers = range(chosen.number - NEARBY_SESSIONS, chosen.number + NEARBY_SESSIONS + 1)
    nearby = (state.find(Session, Session.id_for(n)) for n in sorted({0, *numbers, state.session}))
    return {
        "session": chosen,
        "recap": recaps.recap(state, chosen),
        "sessions": [*filter(None, nearby)],
    }


@shared("timeline", "Timeline", listed=False, under="story")
def timeline_tab(screen: Screen) -> dict[str, Any]:
    viewer, before = screen.state.viewer, screen.request.GET.get("before", "")
    notable = chronicle.heard_by(screen.sitting.saga, viewer, before).filter(notable=True)
    # An entry's milestone may be a secret line, so the page is filled from what is left.
    told = (entry for entry in chronicle.read(notable, viewer) if entry.moments)
    entries = list(islice(told, MOMENTS_A_PAGE + 1))
    shown = entries[:MOMENTS_A_PAGE]
    return {
        "years": [(year, list(within)) for year, within in groupby(shown, lambda e: e.at.year)],
        "earlier": shown[-1].id if entries[MOMENTS_A_PAGE:] else "",
    }


@shared("search", "Search the chronicle", listed=False, under="story")
def search_tab(screen: Screen) -> dict[str, Any]:
    state, query = screen.state, screen.request.GET
    session = state.find(Session, query.get("session", ""))
    page = words.search(
        screen.sitting.saga,
        state.viewer,
        query.get("q", "")[:LONGEST_LINE],
        state.find(Record, query.get("person", "")),
        session.number if session else None,
        query.get("before", ""),
    )
    older = query.copy()
    older["before"] = page.entries[-1].id if page.more else ""
    return {
        "page": page,
        "older": older.urlencode(),
        "people": [*state.players, *state.all(Character)],
        "sessions": state.all(Session)[::-1],
    }
