"""A Saga's entries in the database."""

import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from django.db.models import Q, QuerySet, Subquery
from pydantic import BaseModel

from games.chronicle import Entry, Trace
from games.secrets import Viewer
from games.store import Outcome
from sagas import models, sql

EVERYONE = "*"
PAGE = 30


class Stirred(BaseModel):
    """What a live screen must know of an entry to tell whether it needs redrawing."""

    # The id, kind, owner and shelf of each changed record, before and after.
    records: set[tuple[str, str, str, str]]
    amended: list[str]


NOTHING_STIRRED = Stirred(records=set(), amended=[])


class News(NamedTuple):
    number: int
    entry: Entry
    stirred: Stirred


class Page(NamedTuple):
    entries: list[Entry]
    more: bool


def append(saga: int, number: int, outcome: Outcome) -> None:
    stirred = Stirred(
        records={row[:4] for change in outcome.changes for row in change[1:] if row},
        amended=[earlier.id for earlier in outcome.amended],
    )
    insert(saga, [(number, outcome.entry, outcome.trace)], stirred)
    for earlier in outcome.amended:
        found = models.Entry.objects.filter(saga=saga, ref=earlier.id)
        found.update(told=earlier.model_dump_json(), notable=earlier.is_notable)


def insert(
    saga: int, entries: Iterable[tuple[int, Entry, Trace]], stirred: Stirred = NOTHING_STIRRED
) -> None:
    sql.run(
        "INSERT INTO sagas_entry"
        " (saga_id, number, ref, audience, session, notable, told, stirred, trace)"
        " VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)",
        (
            (
                *(saga, number, entry.id),
                EVERYONE if entry.audience is None else " ".join(entry.audience),
                *(entry.session, entry.is_notable),
                *(entry.model_dump_json(), stirred.model_dump_json()),
                zlib.compress(trace.model_dump_json().encode(), level=1),
            )
            for number, entry, trace in entries
        ),
    )


def find(saga: int, id: str) -> Entry | None:
    if not id.isprintable():
        return None
    found = sql.fetch("SELECT told FROM sagas_entry WHERE saga_id = %s AND ref = %s", saga, id)
    return Entry.model_validate_json(found[0][0]) if found else None


def since(saga: int, id: str, most: int) -> list[tuple[Entry, Trace]]:
    entries = models.Entry.objects.filter(saga=saga, number__gte=_number_of(saga, id))
    return [unpack(*row) for row in entries.order_by("number").values_list("told", "trace")[:most]]


def unpack(told: str, trace: bytes | memoryview) -> tuple[Entry, Trace]:
    return Entry.model_validate_json(told), Trace.model_validate_json(zlib.decompress(trace))


def news(saga: int, after: int, most: int) -> list[News]:
    found = sql.fetch(
        "SELECT number, told, stirred FROM sagas_entry"
        " WHERE saga_id = %s AND number > %s ORDER BY number LIMIT %s",
        *(saga, after, most),
    )
    return [
        News(number, Entry.model_validate_json(told), Stirred.model_validate_json(stirred))
        for number, told, stirred in found
    ]


def notable(saga: int, session: int) -> list[Entry]:
    entries = models.Entry.objects.filter(saga=saga, session=session, notable=True)
    told = entries.order_by("number").values_list("told", flat=True)
    return [Entry.model_validate_json(one) for one in told]


def heard_by(saga: int, viewer: Viewer, before: str = "") -> QuerySet[models.Entry]:
    """Newest first. This only narrows the search: `read` has the last word on what is seen."""
    entries = models.Entry.objects.filter(saga=saga).order_by("-number")
    if before and before.isprintable():
        entries = entries.filter(number__lt=_number_of(saga, before))
    if viewer.is_gm:
        return entries
    heard = Q(audience=EVERYONE)
    for id in viewer.seat.id, *viewer.characters:
        heard |= Q(audience__contains=id)
    return entries.filter(heard)


def read(entries: QuerySet[models.Entry], viewer: Viewer, batch: int = 100) -> Iterator[Entry]:
    """In batches, since a reader seldom wants more than the first and some entries are unseen."""
    rest = entries
    while rows := list(rest.values_list("number", "told")[:batch]):
        yield from filter(None, (viewer.entry(Entry.model_validate_json(told)) for _, told in rows))
        onward = "number__lt" if entries.query.standard_ordering else "number__gt"
        rest = entries.filter(**{onward: rows[-1][0]}) if len(rows) == batch else entries.none()


def page(entries: QuerySet[models.Entry], viewer: Viewer) -> Page:
    found = list(islice(read(entries, viewer, PAGE + 10), PAGE + 1))
    return Page(found[:PAGE], more=len(found) > PAGE)


def _number_of(saga: int, id: str) -> Subquery:
    return Subquery(models.Entry.objects.filter(saga=saga, ref=id).values("number"))
