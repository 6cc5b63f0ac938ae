"""A Saga's records in the database, as the rules ask for them."""

from collections import defaultdict
from collections.abc import Iterable

from games.chronicle import Change, Entry, Trace
from games.documents import Row
from games.records import Title
from games.state import only_id
from games.store import Listing, family_of
from sagas import chronicle, sql
from sagas.models.records import Fact, families

COLUMNS = "ref, kind, owner, shelf, rank, document"


class SavedStore:
    """Remembers what it fetched, so it serves one request or one redraw and is then dropped."""

    def __init__(self, saga: int) -> None:
        self.saga = saga
        self._rows: dict[str, Row | None] = {}
        self._listings: dict[Listing, list[Row]] = {}

    def row(self, id: str) -> Row | None:
        if id not in self._rows:
            known = family_of(id) in families() and id.isascii() and id.isprintable()
            found = self._select(family_of(id), "AND ref = %s", id) if known else []
            self._rows[id] = found[0] if found else None
        return self._rows[id]

    def rows(self, listing: Listing) -> list[Row]:
        if listing not in self._listings:
            self._listings[listing] = found = self._list(listing)
            self._rows.update((row.id, row) for row in found)
        return self._listings[listing]

    def entry(self, id: str) -> Entry | None:
        return chronicle.find(self.saga, id)

    def since(self, id: str, most: int) -> list[tuple[Entry, Trace]]:
        return chronicle.since(self.saga, id, most)

    def notable(self, session: int) -> list[Entry]:
        return chronicle.notable(self.saga, session)

    def save(self, changes: Iterable[Change]) -> None:
        kept, removed = defaultdict(list), defaultdict(list)
        for id, _, after in changes:
            if after:
                kept[_table(family_of(id))].append((self.saga, *after))
            else:
                removed[_table(family_of(id))].append((self.saga, id))
        for table, rows in kept.items():
            sql.run(
                f"INSERT INTO {table} (saga_id, {COLUMNS}) VALUES ({sql.slots(rows[0])})"
                " ON CONFLICT (saga_id, ref) DO UPDATE SET kind = excluded.kind,"
                " owner = excluded.owner, shelf = excluded.shelf, rank = excluded.rank,"
                " document = excluded.document",
                rows,
            )
        for table, ids in removed.items():
            sql.run(f"DELETE FROM {table} WHERE saga_id = %s AND ref = %s", ids)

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
        if listing.naming:
            where += " AND document LIKE %s"
            params.append(f"%{listing.naming}%")
        limit = f" LIMIT {listing.last:d}" if listing.last else ""
        return self._select(listing.family, f"{where} ORDER BY rank DESC{limit}", *params)[::-1]

    def _select(self, family: str, rest: str, *params: str) -> list[Row]:
        select = f"SELECT {COLUMNS} FROM {_table(family)} WHERE saga_id = %s {rest}"
        return [Row(*row) for row in sql.fetch(select, self.saga, *params)]


def names_of(sagas: Iterable[int]) -> dict[int, str]:
    titles = Fact.objects.filter(saga__in=sagas, ref=only_id(Title))
    return {row.saga_id: Title.model_validate_json(row.document).name for row in titles}


def _table(family: str) -> str:
    return families()[family]._meta.db_table
