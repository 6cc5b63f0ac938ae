"""The index of pages in the database. It is rebuilt from the records, and so is in no backup."""

import json
from collections.abc import Iterable, Sequence
from itertools import islice

from django.db import transaction
from pydantic import TypeAdapter

from games import catalog
from games.engine import Brief
from games.engine.chronicle.traces import Change
from games.engine.records.documents import UNCACHED, Row
from games.engine.state import index
from games.engine.state.index import Lookup
from sagas.models import Saga
from sagas.models.records import families
from sagas.storage import full_text, sql

TERMS = "sagas_page_terms"
KEY = "(SELECT id FROM sagas_pages WHERE saga = %s AND ref = %s)"
BATCH = 200
BRIEFS = TypeAdapter(list[Brief], config=UNCACHED)


def indexing(saga: int, changes: Iterable[Change]) -> list[sql.Write]:
    briefs, terms, gone = [], [], []
    for id, before, after in changes:
        was, now = index.gist(before), index.gist(after)
        if now and now != was:
            briefs.append((saga, id, now.brief.rank, now.brief.sort, json.dumps(now.brief)))
            if not (was and now.has_the_terms_of(was)):
                terms.append((saga, id, full_text.spelled(saga, index.terms_of(now))))
        elif was and not now:
            gone.append((saga, id))
    upsert = (
        "INSERT INTO sagas_pages (saga, ref, rank, sort, brief) VALUES (%s, %s, %s, %s, %s)"
        " ON CONFLICT (saga, ref) DO UPDATE"
        " SET rank = excluded.rank, sort = excluded.sort, brief = excluded.brief"
    )
    return [sql.Write(upsert, briefs), full_text.writing(TERMS, terms, KEY), *_deleting(gone)]


def find(saga: int, lookup: Lookup) -> list[Brief]:
    where, params = _conditions(saga, lookup)
    if lookup.ids_only:
        found = sql.fetch(f"SELECT ref FROM sagas_pages WHERE {where}", *params)
        return [Brief(id, "") for (id,) in found]
    limit = f" LIMIT {lookup.last:d}" if lookup.last else ""
    found = sql.fetch(
        f"SELECT brief FROM sagas_pages WHERE {where} ORDER BY rank DESC{limit}", *params
    )
    return BRIEFS.validate_json(f"[{','.join(brief for (brief,) in found)}]")


@transaction.atomic
def mend(saga: int) -> None:
    """Index a Saga that is not, as after an upgrade or a restore."""
    game = Saga.objects.get(pk=saga).game
    is_indexed = sql.fetch("SELECT 1 FROM sagas_pages WHERE saga = %s LIMIT 1", saga)
    if is_indexed or game not in catalog.folders():
        return
    kinds = [name for name, kind in catalog.load(game).kinds.items() if index.markdown_fields(kind)]
    for model in families().values():
        stored = model._default_manager.filter(saga=saga, kind__in=kinds)
        rows = stored.values_list("ref", *Row._fields[1:]).iterator(BATCH)
        while batch := [Row(*row) for row in islice(rows, BATCH)]:
            sql.run(*indexing(saga, (Change(row.id, None, row) for row in batch)))


def forget_some(saga: int) -> bool:
    """False once none of it is left."""
    found = sql.fetch(f"SELECT saga, ref FROM sagas_pages WHERE saga = %s LIMIT {BATCH}", saga)
    sql.run(*_deleting(found))
    return bool(found)


def _conditions(saga: int, lookup: Lookup) -> tuple[str, list[object]]:
    of_sorts = f" AND sort IN ({sql.slots(lookup.sorts)})" if lookup.sorts else ""
    if not lookup.groups:
        return f"saga = %s{of_sorts}", [saga, *lookup.sorts]
    # Each term names the Saga.
    query = full_text.both(
        full_text.either(full_text.term(saga, term) for term in group) for group in lookup.groups
    )
    return f"id {full_text.found_in(TERMS)}{of_sorts}", [query, *lookup.sorts]


def _deleting(pages: Sequence[Sequence[object]]) -> list[sql.Write]:
    return [
        sql.Write(f"DELETE FROM {TERMS} WHERE rowid = {KEY}", pages),
        sql.Write("DELETE FROM sagas_pages WHERE saga = %s AND ref = %s", pages),
    ]
