"""Noting what was read from a store, to tell later whether a move has changed any of it."""

import sys
from typing import NamedTuple

from games.engine import Brief, Entry, Store, family_of
from games.engine.chronicle.traces import Trace
from games.engine.records.documents import Row
from games.engine.state.index import Lookup
from games.engine.state.store import Listing
from sagas.storage.chronicle import ANY_NAME, BRIEFS, INDEX, News

MOST_NAMES_NOTED = 30


class Read(NamedTuple):
    ids: tuple[str, ...] = ()
    listings: tuple[Listing, ...] = ()
    recaps: bool = False


class Changed:
    """All that some entries changed, gathered once for the many panels that ask about it."""

    def __init__(self, news: list[News]) -> None:
        self._ids: set[str] = set()
        # The kind, owner and shelf of each changed record, before and after.
        self.families: dict[str, set[tuple[str, str, str]]] = {}
        for item in news:
            for id, kind, owner, shelf in item.stirred.records:
                self._ids.add(id)
                self.families.setdefault(family_of(id), set()).add((kind, owner, shelf))
        self._recaps = any(item.entry.is_notable or item.stirred.amended for item in news)

    @property
    def is_nothing(self) -> bool:
        """As after a plain roll, which only adds to the chronicle."""
        return not (self._ids or self._recaps)

    def outdates(self, read: Read) -> bool:
        if (read.recaps and self._recaps) or not self._ids.isdisjoint(read.ids):
            return True
        for listing in read.listings:
            for kind, owner, shelf in self.families.get(listing.family, ()):
                if listing.holds(kind, owner, shelf):
                    return True
        return False


class Reading:
    """A store that notes all that was read from it, which is all that a view depends on."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.ids: set[str] = set()
        self.listings: set[Listing] = set()
        self.recaps = False

    def so_far(self) -> Read:
        ids = tuple(map(sys.intern, map(str, self.ids)))
        return Read(ids, tuple(self.listings), self.recaps)

    def row(self, id: str) -> Row | None:
        self.ids.add(id)
        return self.store.row(id)

    def rows(self, listing: Listing) -> list[Row]:
        if listing.ids is None:
            self.listings.add(listing)
        else:
            self.ids |= listing.ids
        return self.store.rows(listing)

    def briefs(self, lookup: Lookup) -> list[Brief]:
        if 0 < len(names := lookup.names) <= MOST_NAMES_NOTED:
            self.ids |= {ANY_NAME, *names}
        else:
            self.ids.add(INDEX if lookup.looks_in_text else BRIEFS)
        return self.store.briefs(lookup)

    def entry(self, id: str) -> Entry | None:
        return self.store.entry(id)

    def trace(self, id: str) -> Trace | None:
        return self.store.trace(id)

    def since(self, id: str) -> list[tuple[Entry, Trace]]:
        return self.store.since(id)

    def notable(self, session: int) -> list[Entry]:
        self.recaps = True
        return self.store.notable(session)

    def report(self, row: Row) -> None:
        self.store.report(row)
