"""The index that the chronicle is searched by: FTS5 on SQLite, a GIN index on PostgreSQL.

It holds every word, secret or not, so it only finds candidates. What a seat may see of each is
matched again in `find`. It is rebuilt from the entries, and so is in no backup or export.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from django.db import transaction
from django.db.models.expressions import RawSQL

from games.engine import Entry, Record
from games.engine.state.visibility import Viewer
from games.engine.text.words import MOST_WANTED, is_a_start, of
from sagas import models
from sagas.storage import chronicle, full_text, page_index, sql

# One key holds both the Saga and the entry's number, so that a Saga is a range of keys.
SAGA = 2**32
TABLE = "sagas_words"
BATCH = 900
# To fill a page.
LIKELY_ENOUGH = 80


def index(saga: int, entries: Iterable[tuple[int, Entry]]) -> None:
    sql.run(indexing(saga, entries))


def indexing(saga: int, entries: Iterable[tuple[int, Entry]]) -> sql.Write:
    words = [(saga * SAGA + n, full_text.spelled(saga, _indexed(entry))) for n, entry in entries]
    return full_text.writing(TABLE, words)


def mend() -> None:
    """Index each Saga that is not, as after a restore. Each is indexed whole or not at all."""
    for saga in models.Saga.objects.filter(last_entry__gt=0).values_list("pk", flat=True):
        page_index.mend(saga)
        if sql.fetch("SELECT 1 FROM sagas_words WHERE rowid = %s", saga * SAGA + 1):
            continue
        entries = models.StoredEntry.objects.filter(saga=saga)
        with transaction.atomic():
            rows = entries.values_list("ref", "number", "told").iterator(BATCH)
            while batch := list(islice(rows, BATCH)):
                index(saga, [(row[1], chronicle.entry_of(*row)) for row in batch])


def forget(saga: int, up_to: int = SAGA - 1) -> None:
    delete = "DELETE FROM sagas_words WHERE rowid BETWEEN %s AND %s"
    sql.run(sql.Write(delete, [(saga * SAGA, saga * SAGA + up_to)]))


def find(
    saga: int, viewer: Viewer, text: str, person: Record | None, session: int | None, before: str
) -> chronicle.Stretch:
    """Entries that have every word of `text`, and are by or name `person`."""
    entries = chronicle.heard_by(saga, viewer, before)
    if session is not None:
        entries = entries.filter(session=session)
    wanted = of(text)[:MOST_WANTED]
    also = [of(person.id)[-1:], of(str(person))[:MOST_WANTED]] if person else [[]]
    if not (ways := [wanted + more for more in also if wanted + more]):
        return chronicle.page(entries, viewer)

    numbers = entries.values_list("number", flat=True)
    newest, oldest = numbers.first(), numbers.last()
    found = (
        entry
        for batch in (_candidates(saga, ways, oldest, newest) if newest and oldest else ())
        for entry in chronicle.read(entries.filter(number__in=_listed(batch)), viewer)
        # The index knows secret lines and who made each move. A player knows only what it says.
        if viewer.is_gm or any(_says(entry, way) for way in ways)
    )
    page = list(islice(found, chronicle.PAGE + 1))
    return chronicle.Stretch(page[: chronicle.PAGE], more=len(page) > chronicle.PAGE)


def _listed(numbers: list[int]) -> RawSQL:
    """The ORM takes longer to prepare each value of a list than the database does to find it."""
    return RawSQL(sql.slots(numbers), numbers)


def _says(entry: Entry, wanted: list[str]) -> bool:
    said = f" {' '.join(of(entry.text))} "
    return all((f" {word}" if is_a_start(word) else f" {word} ") in said for word in wanted)


def _indexed(entry: Entry) -> set[str]:
    return {*of(f"{entry.public_title} {entry.text}"), *_of_ids(entry.actor, entry.seat)}


@lru_cache(maxsize=1000)
def _of_ids(*ids: str) -> list[str]:
    return [word for id in ids for word in of(id)[-1:]]


def _candidates(saga: int, ways: list[list[str]], oldest: int, newest: int) -> Iterator[list[int]]:
    matches = full_text.matches(TABLE)
    query = full_text.either(
        full_text.both(full_text.term(saga, word + "*" * is_a_start(word)) for word in way)
        for way in ways
    )
    select = f"SELECT rowid FROM sagas_words WHERE {matches} AND rowid BETWEEN %s AND %s"
    first, last = saga * SAGA + oldest, saga * SAGA + newest
    # Asking costs much the same for few as for many, since every word that starts so is gathered.
    while keys := sql.fetch(f"{select} ORDER BY rowid DESC LIMIT {BATCH}", query, first, last):
        numbers = [key % SAGA for (key,) in keys]
        yield from filter(None, [numbers[:LIKELY_ENOUGH], numbers[LIKELY_ENOUGH:]])
        if len(keys) < BATCH:
            return
        last = keys[-1][0] - 1
