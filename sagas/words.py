"""The index that the chronicle is searched by: FTS5 on SQLite, a GIN index on PostgreSQL.

It holds every word, secret or not, so it only finds candidates. What a seat may see of each is
matched again in `search`. It is rebuilt from the entries, and so is in no backup or export.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice

from django.db import connection

from games.chronicle import Entry
from games.documents import Record
from games.secrets import Viewer
from sagas import chronicle, models, sql

# One key holds both the Saga and the entry's number, so that a Saga is a range of keys.
SAGA = 2**32
BATCH = 40
MOST_WORDS = 10
LONGEST_WORD = 40


def of(text: str) -> list[str]:
    """Without case or accents."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return [word[:LONGEST_WORD] for word in re.findall(r"[^\W_]+", bare)]


def index(saga: int, entries: Iterable[tuple[int, Entry]]) -> None:
    if connection.vendor == "sqlite":
        insert = "INSERT OR REPLACE INTO sagas_words (rowid, words) VALUES (%s, %s)"
    else:
        insert = (
            "INSERT INTO sagas_words VALUES (%s, array_to_tsvector(string_to_array(%s, ' ')))"
            " ON CONFLICT (rowid) DO UPDATE SET words = excluded.words"
        )
    sql.run(insert, ((saga * SAGA + n, " ".join(_words_in(entry))) for n, entry in entries))


def forget(saga: int) -> None:
    sql.run(
        "DELETE FROM sagas_words WHERE rowid BETWEEN %s AND %s",
        [(saga * SAGA, (saga + 1) * SAGA - 1)],
    )


def search(
    saga: int, viewer: Viewer, text: str, person: Record | None, session: int | None, before: str
) -> chronicle.Page:
    """Entries that have a word starting with each word of `text`, by or naming `person`."""
    entries = chronicle.heard_by(saga, viewer, before)
    if session is not None:
        entries = entries.filter(session=session)
    wanted = of(text)[:MOST_WORDS]
    ways = (
        [wanted + of(person.id)[-1:], wanted + of(str(person))[:MOST_WORDS]] if person else [wanted]
    )
    if not (ways := [way for way in ways if way]):
        return chronicle.page(entries, viewer)

    def matches(entry: Entry) -> bool:
        # The index knows who made each move, but a player may know only what the entry says.
        if viewer.is_gm:
            return True
        words = " " + " ".join(of(entry.text))
        return any(all(f" {start}" in words for start in way) for way in ways)

    numbers = entries.values_list("number", flat=True)
    newest, oldest = numbers.first(), numbers.last()
    found = (
        entry
        for batch in (_candidates(saga, ways, oldest, newest) if newest and oldest else ())
        for entry in chronicle.read(
            models.Entry.objects.filter(saga=saga, number__in=batch).order_by("-number"), viewer
        )
        if matches(entry)
    )
    page = list(islice(found, chronicle.PAGE + 1))
    return chronicle.Page(page[: chronicle.PAGE], more=len(page) > chronicle.PAGE)


def _words_in(entry: Entry) -> set[str]:
    return {*of(entry.text), *of(entry.actor)[-1:], *of(entry.seat)[-1:]}


def _candidates(saga: int, ways: list[list[str]], oldest: int, newest: int) -> Iterator[list[int]]:
    if connection.vendor == "sqlite":
        matches = "sagas_words MATCH %s"
        query = " OR ".join(" AND ".join(f'"{word}"*' for word in way) for way in ways)
    else:
        matches = "words @@ %s::tsquery"
        query = " | ".join(" & ".join(f"'{word}':*" for word in way) for way in ways)
    select = f"SELECT rowid FROM sagas_words WHERE {matches} AND rowid BETWEEN %s AND %s"
    first, last = saga * SAGA + oldest, saga * SAGA + newest
    while keys := sql.fetch(f"{select} ORDER BY rowid DESC LIMIT {BATCH}", query, first, last):
        yield [key % SAGA for (key,) in keys]
        last = keys[-1][0] - 1
