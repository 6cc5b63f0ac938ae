"""The index of pages in the database. It is rebuilt from the records, and so is in no backup."""

import json
from collections.abc import Iterable, Sequence
from itertools import islice

from django.db import transaction
from pydantic import TypeAdapter

from games import catalog
from games.engine import Brief
from games.engine.chronicle.traces import Change
from games.engine.records.documents import Row
from games.engine.state import index
from games.engine.state.index import Lookup
from sagas.models import Saga
from sagas.models.records import families
from sagas.storage import full_text, sql

TERMS = "sagas_page_terms"
KEY = "(SELECT id FROM sagas_pages WHERE saga = %s AND ref = %s)"
BATCH = 200
BRIEFS = TypeAdapter(list[Brief])


def indexing(saga: int, changes: Iterable[Change]) -> list[sql.Write]:
    briefs, terms, gone = [], [], []
    for id, _, after in filter(index.is_altered_by, changes):
        if found := index.indexed(after):
            briefs.append((saga, id, found.brief.rank, json.dumps(found.brief)))
            terms.append((saga, id, full_text.spelled(saga, found.terms)))
        else:
            gone.append((saga, id))
    upsert = (
        "INSERT INTO sagas_pages (saga, ref, rank, brief) VALUES (%s, %s, %s, %s)"
        " ON CONFLICT (saga, ref) DO UPDATE SET rank = excluded.rank, brief = excluded.brief"
    )
    return [sql.Write(upsert, briefs), full_text.writing(TERMS, terms, KEY), *_deleting(gone)]


def find(saga: int, lookup: Lookup) -> list[Brief]:
    query = full_text.both(
        full_text.either(full_text.term(saga, term) for term in group) for group in lookup.groups
    )
    matching = f"SELECT rowid FROM {TERMS} WHERE {full_text.matches(TERMS)}"
    if lookup.ids_only:
        found = sql.fetch(f"SELECT ref FROM sagas_pages WHERE id IN ({matching})", query)
        return [Brief(id, "") for (id,) in found]
    limit = f" LIMIT {lookup.last:d}" if lookup.last else ""
    select = f"SELECT brief FROM sagas_pages WHERE id IN ({matching}) ORDER BY rank DESC{limit}"
    return BRIEFS.validate_json(f"[{','.join(brief for (brief,) in sql.fetch(select, query))}]")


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


def _deleting(pages: Sequence[Sequence[object]]) -> list[sql.Write]:
    return [
        sql.Write(f"DELETE FROM {TERMS} WHERE rowid = {KEY}", pages),
        sql.Write("DELETE FROM sagas_pages WHERE saga = %s AND ref = %s", pages),
    ]
