"""A Saga's entries in the database."""

import zlib
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet, Subquery
from pydantic import BaseModel, ValidationError

from games.engine import GM_SEAT, REACH, Entry, Outcome, Scene, family_of
from games.engine.chronicle.traces import Change, Trace
from games.engine.records.documents import UNCACHED
from games.engine.state import index
from games.engine.state.visibility import Viewer
from sagas import models
from sagas.storage import sql

EVERYONE = "*"
# Stands among the records that an entry stirred for the index of pages.
INDEX = "index"
# This for the part of the index that has the pages' briefs, which changes much less often.
BRIEFS = "briefs"
# This for the names of more pages than are worth listing.
ANY_NAME = "names"
MOST_NAMES = 12
# And this for which scenes are under way.
UNDER_WAY = "under way"
PAGE = 30
TRACES_AT_ONCE = 20
ENTRY = "ref, number, told"


class Stirred(BaseModel):
    """What a live screen must know of an entry to tell whether it needs redrawing."""

    model_config = UNCACHED

    # The id, kind, owner and shelf of each changed record, before and after.
    records: set[tuple[str, str, str, str]]
    amended: list[str]


NOTHING_STIRRED = Stirred(records=set(), amended=[])


class EntryRow(NamedTuple):
    number: int
    ref: str
    audience: str
    session: int
    notable: bool
    told: str
    stirred: str
    trace: bytes


class News(NamedTuple):
    number: int
    entry: Entry
    stirred: Stirred


class Stretch(NamedTuple):
    entries: list[Entry]
    more: bool


def stirred_by(outcome: Outcome) -> Stirred:
    stirred = Stirred(
        records={row[:4] for change in outcome.changes for row in change[1:] if row},
        amended=[earlier.id for earlier in outcome.amended],
    )
    if any(map(index.is_altered_by, outcome.changes)):
        stirred.records.add((INDEX, "", "", ""))
        stirred.records.update((id, "", "", "") for id in _relisted(outcome.changes))
    came_or_went = (id for id, before, after in outcome.changes if not (before and after))
    if Scene.family in map(family_of, came_or_went):
        stirred.records.add((UNDER_WAY, "", "", ""))
    return stirred


def _relisted(changes: Iterable[Change]) -> set[str]:
    """With the terms of those pages' names, so that a note which names none is left alone."""
    names: set[str] = set()
    for change in changes:
        names.update(name for brief in index.relisted_by(change) for name in brief.keys)
        if len(names) > MOST_NAMES:
            return {BRIEFS, ANY_NAME}
    return {BRIEFS, *index.terms(index.NAME, names)} if names else set()


def appending(saga: int, news: News, outcome: Outcome) -> list[sql.Write]:
    """The entry that it puts out of undo's reach loses its trace."""
    number, entry, stirred = news
    return [
        inserting(saga, [row_of(number, entry, outcome.trace, stirred)]),
        sql.Write(
            "UPDATE sagas_storedentry SET told = %s, notable = %s WHERE saga_id = %s AND ref = %s",
            [(e.model_dump_json(), e.is_notable, saga, e.id) for e in outcome.amended],
        ),
        sql.Write(
            "UPDATE sagas_storedentry SET trace = %s WHERE saga_id = %s AND number = %s",
            [(b"", saga, number - REACH)] if number > REACH else [],
        ),
    ]


def row_of(
    number: int, entry: Entry, trace: Trace | None, stirred: Stirred = NOTHING_STIRRED
) -> EntryRow:
    is_heard_by_all = entry.audience is None or any(line.aloud for line in entry.lines)
    return EntryRow(
        number,
        entry.id,
        EVERYONE if is_heard_by_all else " ".join(entry.audience or ()),
        entry.session,
        entry.is_notable,
        entry.model_dump_json(),
        stirred.model_dump_json(),
        zlib.compress(trace.model_dump_json(exclude_defaults=True).encode(), 1) if trace else b"",
    )


def insert(saga: int, rows: Iterable[EntryRow]) -> None:
    sql.run(inserting(saga, rows))


def inserting(saga: int, rows: Iterable[EntryRow]) -> sql.Write:
    return sql.Write(
        f"INSERT INTO sagas_storedentry (saga_id, {', '.join(EntryRow._fields)})"
        f" VALUES (%s, {sql.slots(EntryRow._fields)})",
        [(saga, *row) for row in rows],
    )


def entry_of(ref: str, number: int, told: str) -> Entry:
    """In place of one that is damaged, a word to the GM."""
    try:
        return Entry.model_validate_json(told)
    except ValidationError:
        title = f"Entry {number:,} is damaged, and cannot be read"
        unknown = {"move": "", "seat": GM_SEAT, "by": "", "at": datetime.min, "session": 0}
        return Entry.model_validate(
            {"id": ref, "title": title, "lines": [], "audience": [], "final": True, **unknown}
        )


def unpacked(trace: bytes | memoryview) -> bytes:
    try:
        return zlib.decompress(trace)
    except zlib.error:
        return b""


def trace_of(trace: bytes | memoryview) -> Trace | None:
    try:
        return Trace.model_validate_json(unpacked(trace))
    except (ValidationError, LookupError):
        return None


def traces(saga: int) -> Iterator[str]:
    """As text, to look in for whatever an undo could bring back."""
    recent = models.StoredEntry.objects.filter(saga=saga).order_by("-number")[:REACH]
    for packed in recent.values_list("trace", flat=True).iterator(TRACES_AT_ONCE):
        yield unpacked(packed).decode(errors="replace")


def find(saga: int, id: str) -> Entry | None:
    found = _select(saga, id, ENTRY)
    return entry_of(*found) if found else None


def find_trace(saga: int, id: str) -> Trace | None:
    found = _select(saga, id, "trace")
    return trace_of(found[0]) if found else None


def since(saga: int, id: str) -> list[tuple[Entry, Trace]]:
    rows = sql.fetch(
        f"SELECT {ENTRY}, trace FROM sagas_storedentry WHERE saga_id = %s AND number >="
        " (SELECT number FROM sagas_storedentry WHERE saga_id = %s AND ref = %s)"
        f" ORDER BY number LIMIT {REACH + 1}",
        *(saga, saga, id),
    )
    if not rows or len(rows) > REACH:
        return []
    found = [(entry_of(ref, n, told), trace_of(trace)) for ref, n, told, trace in rows]
    return [(entry, trace) for entry, trace in found if trace] if found[0][1] else []


def news(saga: int, after: int, most: int) -> list[News]:
    found = sql.fetch(
        f"SELECT {ENTRY}, stirred FROM sagas_storedentry"
        " WHERE saga_id = %s AND number > %s ORDER BY number LIMIT %s",
        saga,
        after,
        most,
    )
    return [
        News(number, entry_of(ref, number, told), Stirred.model_validate_json(stirred))
        for ref, number, told, stirred in found
    ]


def notable(saga: int, session: int) -> list[Entry]:
    entries = models.StoredEntry.objects.filter(saga=saga, session=session, notable=True)
    return [entry_of(*row) for row in entries.order_by("number").values_list(*ENTRY.split(", "))]


def heard_by(saga: int, viewer: Viewer, before: str = "") -> QuerySet[models.StoredEntry]:
    """Newest first. This only narrows the search: `read` has the last word on what is seen."""
    entries = models.StoredEntry.objects.filter(saga=saga).order_by("-number")
    if before and before.isprintable():
        entries = entries.filter(number__lt=_number_of(saga, before))
    if viewer.is_gm:
        return entries
    heard = Q(audience=EVERYONE)
    for id in viewer.ids:
        heard |= Q(audience__contains=id)
    return entries.filter(heard)


def read(
    entries: QuerySet[models.StoredEntry], viewer: Viewer, batch: int = 100
) -> Iterator[Entry]:
    """In batches, since a reader seldom wants more than the first and some entries are unseen."""
    rest = entries
    while rows := list(rest.values_list("ref", "number", "told")[:batch]):
        yield from filter(None, (viewer.entry(entry_of(*row)) for row in rows))
        onward = "number__lt" if entries.query.standard_ordering else "number__gt"
        rest = entries.filter(**{onward: rows[-1][1]}) if len(rows) == batch else entries.none()


def page(entries: QuerySet[models.StoredEntry], viewer: Viewer) -> Stretch:
    found = list(islice(read(entries, viewer, PAGE + 10), PAGE + 1))
    return Stretch(found[:PAGE], more=len(found) > PAGE)


def _select(saga: int, id: str, columns: str) -> tuple[Any, ...] | None:
    select = f"SELECT {columns} FROM sagas_storedentry WHERE saga_id = %s AND ref = %s"
    return next(iter(sql.fetch(select, saga, id)), None) if id.isprintable() else None


def _number_of(saga: int, id: str) -> Subquery:
    return Subquery(models.StoredEntry.objects.filter(saga=saga, ref=id).values("number"))
