"""Looking back: recaps, the timeline, and searching the chronicle."""

from itertools import groupby, islice

from django.db.models import Q
from markupsafe import Markup

from games.common import editing, recaps, sessions
from games.common.sessions import Session
from games.engine import (
    LONGEST_LINE,
    Button,
    Character,
    Named,
    Record,
    Title,
    link,
    panel,
    tap,
    view,
)
from sagas.screens import entries
from sagas.screens.previously import Telling, telling
from sagas.screens.screen import SeatScreen
from sagas.screens.tabs import shared
from sagas.storage import chronicle, search

# In the search's list. Anyone else's page has a button for it.
MOST_PEOPLE = 300
MOMENTS_A_PAGE = 100
NEARBY_SESSIONS = 4
# Plain notes are notable too, and can be many, so they are passed over before any is parsed.
ON_THE_TIMELINE = Q(notable=True) & (
    Q(told__contains='"milestone":true') | Q(told__contains='"pinned":true')
)
WAYS = (
    Named("Recaps", link("story")),
    Named("Timeline", link("timeline")),
    Named("Search", link("search")),
)


@view
class StoryRecap:
    saga: str
    name: str
    rename: Button | None
    telling: Telling
    as_markdown: str
    gm: str
    wrap_up: Named | None
    write: Button | None
    download: str
    every_entry: str
    here: str
    sessions: tuple[Named, ...]
    ways: tuple[Named, ...] = WAYS


@shared("story", "Previously")
@panel("tabs/story.html")
def story(saga: SeatScreen) -> StoryRecap:
    chosen = saga.subject
    if not isinstance(chosen, Session):
        # Just after a session starts, it is the one before that people want to hear about.
        chosen = sessions.current(saga)
        if saga.session and not recaps.recap(saga, chosen):
            chosen = sessions.numbered(saga, saga.session - 1)
    numbers = range(chosen.number - NEARBY_SESSIONS, chosen.number + NEARBY_SESSIONS + 1)
    nearby = (saga.find(Session, Session.id_for(n)) for n in sorted({0, *numbers, saga.session}))
    return StoryRecap(
        saga=saga.the(Title).name,
        name=chosen.name,
        rename=editing.opener(saga, chosen, "name"),
        telling=telling(saga, chosen),
        as_markdown=recaps.as_markdown(saga, chosen.number),
        gm=saga.wording.gm,
        wrap_up=Named("Choose what goes in", link("wrap-up", chosen)) if saga.is_gm else None,
        write=tap(saga, recaps.rewrite_recap, session=chosen),
        download=link("recap", str(chosen.number)),
        every_entry=link("search", session=chosen.id),
        here=link("story", chosen),
        sessions=tuple(Named(one.name, link("story", one)) for one in nearby if one)[::-1],
    )


@view
class Day:
    day: str
    recap: str
    has_secrets: bool
    moments: tuple[str, ...]


@view
class Timeline:
    years: tuple[tuple[int, tuple[Day, ...]], ...]
    earlier: str
    ways: tuple[Named, ...] = WAYS


@shared("timeline", "Timeline", listed=False, under="story")
@panel("tabs/timeline.html")
def timeline(saga: SeatScreen) -> Timeline:
    heard = chronicle.heard_by(saga.sitting.saga, saga.viewer, saga.query.get("before", ""))
    # An entry's milestone may be a secret line, so the page is filled from what is left.
    told = (e for e in chronicle.read(heard.filter(ON_THE_TIMELINE), saga.viewer) if e.moments)
    found = list(islice(told, MOMENTS_A_PAGE + 1))
    days = []
    for entry in found[:MOMENTS_A_PAGE]:
        recap = link("story", Session.id_for(entry.session))
        by_day = groupby(entry.moments, lambda moment: moment.at.date())
        for day, texts in reversed([(day, tuple(m.text for m in same)) for day, same in by_day]):
            days.append((day.year, Day(f"{day.day} {day:%B}", recap, entry.has_secrets, texts)))
    years = groupby(days, lambda pair: pair[0])
    return Timeline(
        years=tuple((year, tuple(day for _, day in same)) for year, same in years),
        earlier=link("timeline", before=found[-2].id) if found[MOMENTS_A_PAGE:] else "",
    )


@view
class Filter:
    name: str
    label: str
    any: str
    chosen: str
    options: tuple[tuple[str, str], ...]


@view
class Results:
    address: str
    words: str
    filters: tuple[Filter, ...]
    entries: tuple[Markup, ...]
    older: str
    ways: tuple[Named, ...] = WAYS


@shared("search", "Search the chronicle", listed=False, under="story")
@panel("tabs/search.html")
def results(saga: SeatScreen) -> Results:
    words, person, session = (saga.query.get(name, "") for name in ("q", "person", "session"))
    during = saga.find(Session, session)
    page = search.find(
        saga.sitting.saga,
        saga.viewer,
        words[:LONGEST_LINE],
        saga.find(Record, person),
        during.number if during else None,
        saga.query.get("before", ""),
    )
    newest = saga.pages.listed("npcs", "gone", last=MOST_PEOPLE)
    chosen = filter(None, [saga.find(Character, person)])
    people = {one.id: str(one) for one in (*saga.players, *saga.party(Character), *chosen)}
    people |= {one.id: one.name for one in newest}
    sessions = tuple((one.id, one.name) for one in reversed(saga.all(Session)))
    asked = {"q": words, "person": person, "session": session}
    return Results(
        address=link("search"),
        words=words,
        filters=(
            Filter("person", "Person", "Anyone", person, tuple(people.items())),
            Filter("session", saga.wording.session, "Any time", session, sessions),
        ),
        entries=tuple(entries.drawn(saga, entry, listed=True) for entry in page.entries),
        older=link("search", before=page.entries[-1].id, **asked) if page.more else "",
    )
