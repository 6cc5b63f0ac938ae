"""A Saga's records in the database, as the rules ask for them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress

from games.engine import FIRST_GM, MB, Brief, Entry, Seat, Title, cached, family_of
from games.engine.chronicle.traces import Change, Trace
from games.engine.records.documents import Row, Unreadable
from games.engine.state.index import Lookup
from games.engine.state.store import Listing
from sagas.models.records import StoredFact, families
from sagas.storage import chronicle, page_index, sql

# More than a large fight's screens read.
MOST_CARRIED = 300
# What an entry takes besides its words, as though in characters.
ENTRY_SIZE = 2000
COLUMNS = "ref, kind, owner, shelf, rank, document"


class SavedStore:
    """Remembers what it fetched, so it serves one moment of a Saga and is then dropped."""

    def __init__(self, saga: int) -> None:
        self.saga = saga
        # Of the documents that it remembers, in characters.
        self.size = 0
        self._rows: dict[str, Row | None] = {}
        self.unreadable: dict[str, Row] = {}
        self._listings: dict[Listing, list[Row]] = {}
        self._briefs: dict[Lookup, list[Brief]] = {}
        self._notable: dict[int, list[Entry]] = {}
        self._entries: dict[str, Entry | None] = {}
        self._traces: dict[str, Trace | None] = {}
        self._histories: dict[str, list[tuple[Entry, Trace]]] = {}

    def row(self, id: str) -> Row | None:
        if id not in self._rows:
            known = family_of(id) in families() and _could_be_stored(id)
            found = self._select(family_of(id), "AND ref = %s", id) if known else []
            self._rows[id] = self._remembered(found[0]) if found else None
        return self._rows[id]

    def rows(self, listing: Listing) -> list[Row]:
        if listing not in self._listings:
            self._listings[listing] = [*map(self._remembered, self._list(listing))]
        return self._listings[listing]

    def briefs(self, lookup: Lookup) -> list[Brief]:
        if lookup not in self._briefs:
            self._briefs[lookup] = page_index.find(self.saga, lookup)
        return self._briefs[lookup]

    def entry(self, id: str) -> Entry | None:
        if id not in self._entries:
            self._entries[id] = found = chronicle.find(self.saga, id)
            self.size += ENTRY_SIZE + len(found.text) if found else 0
        return self._entries[id]

    def trace(self, id: str) -> Trace | None:
        if id not in self._traces:
            self._traces[id] = chronicle.find_trace(self.saga, id)
        return self._traces[id]

    def since(self, id: str) -> list[tuple[Entry, Trace]]:
        if id not in self._histories:
            self._histories[id] = history = chronicle.since(self.saga, id)
            self._entries.update((entry.id, entry) for entry, _ in history)
            self._traces.update((entry.id, trace) for entry, trace in history)
        return list(self._histories[id])

    def report(self, row: Row) -> None:
        self.unreadable[row.id] = row

    def notable(self, session: int) -> list[Entry]:
        if session not in self._notable:
            self._notable[session] = chronicle.notable(self.saga, session)
        return self._notable[session]

    def after(self, changes: Sequence[Change] = ()) -> "SavedStore":
        """Another that remembers what this one does, as these changes leave it."""
        later, rows, listings = SavedStore(self.saga), self._rows.copy(), self._listings.copy()
        if max(len(rows), len(changes)) > MOST_CARRIED:
            return later
        later._rows = rows | {id: row for id, _, row in changes}
        gained = _size(row for _, _, row in changes) - _size(rows.get(id) for id, _, _ in changes)
        later.size = self.size + gained
        by_family: defaultdict[str, dict[str, Row | None]] = defaultdict(dict)
        for id, _, row in changes:
            by_family[family_of(id)][id] = row
        for listing, listed in listings.items():
            if not (changed := by_family.get(listing.family)):
                later._listings[listing] = listed
            elif not listing.last:
                kept = (row for row in listed if row.id not in changed)
                later._listings[listing] = listing.among([*kept, *filter(None, changed.values())])
        return later

    def save(self, changes: Iterable[Change]) -> None:
        sql.run(*self.saving(list(changes)))

    def saving(self, changes: Sequence[Change]) -> list[sql.Write]:
        writes = page_index.indexing(self.saga, changes)
        kept, removed = defaultdict(list), defaultdict(list)
        for id, _, after in changes:
            if after:
                kept[_table(family_of(id))].append((self.saga, *after))
            else:
                removed[_table(family_of(id))].append((self.saga, id))
        for table, rows in kept.items():
            upsert = (
                f"INSERT INTO {table} (saga_id, {COLUMNS}) VALUES ({sql.slots(rows[0])})"
                " ON CONFLICT (saga_id, ref) DO UPDATE SET kind = excluded.kind,"
                " owner = excluded.owner, shelf = excluded.shelf, rank = excluded.rank,"
                " document = excluded.document"
            )
            writes.append(sql.Write(upsert, rows))
        for table, ids in removed.items():
            writes.append(sql.Write(f"DELETE FROM {table} WHERE saga_id = %s AND ref = %s", ids))
        return writes

    def _remembered(self, row: Row) -> Row:
        """One copy of each row, however many listings hold it."""
        known = self._rows.get(row.id)
        if known and known == row:
            return known
        self._rows[row.id] = row
        self.size += len(row.document)
        return row

    def _list(self, listing: Listing) -> list[Row]:
        where, params = "", []
        for column, value in ("owner", listing.owner), ("shelf", listing.shelf):
            if value is not None:
                where += f" AND {column} = %s"
                params.append(value)
        if listing.kinds is not None:
            # Beside an owner or a shelf, `|| ''` keeps the planner off the wider index of kinds.
            kinds, column = sorted(listing.kinds), "kind || ''" if params else "kind"
            where += f" AND {column} IN ({sql.slots(kinds)})"
            params += kinds
        if listing.ids is not None:
            # No record has the empty id, which keeps the list from being empty.
            ids = ["", *filter(_could_be_stored, listing.ids)]
            where += f" AND ref IN ({sql.slots(ids)})"
            params += ids
        if listing.naming:
            where += " AND document LIKE %s"
            params.append(f"%{listing.naming}%")
        limit = f" LIMIT {listing.last:d}" if listing.last else ""
        return self._select(listing.family, f"{where} ORDER BY rank DESC{limit}", *params)[::-1]

    def _select(self, family: str, rest: str, *params: str) -> list[Row]:
        select = f"SELECT {COLUMNS} FROM {_table(family)} WHERE saga_id = %s {rest}"
        return [Row(*row) for row in sql.fetch(select, self.saga, *params)]


def names_of(sagas: Iterable[int]) -> dict[int, str]:
    names = {saga: f"Saga {saga}, whose name cannot be read" for saga in sagas}
    titles = StoredFact.objects.filter(saga__in=names, ref=Title.only_id())
    for saga, *row in titles.values_list("saga", *COLUMNS.split(", ")):
        with suppress(Unreadable):
            names[saga] = str(Row(*row).read())
    return names


@cached(MB // 2, lambda _, id, document: 6 * len(document))
def seat_from(id: str, document: str) -> Seat | None:
    """A GM is not locked out by a damaged seat, since their account lets them in."""
    try:
        seat = Row(id, Seat.kind, "", "", 0, document).read()
    except Unreadable:
        return FIRST_GM if id == FIRST_GM.id else None
    return seat if isinstance(seat, Seat) else None


def _could_be_stored(id: str) -> bool:
    return id.isascii() and id.isprintable()


def _size(rows: Iterable[Row | None]) -> int:
    return sum(len(row.document) for row in rows if row)


def _table(family: str) -> str:
    return families()[family]._meta.db_table
