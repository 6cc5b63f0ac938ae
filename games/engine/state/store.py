"""What the rules need of a database, and one that lives in memory."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from games.engine.chronicle.entries import Entry
from games.engine.chronicle.traces import REACH, Change, Trace
from games.engine.records.documents import Row, family_of
from games.engine.state.index import Indexed, Lookup, indexed
from games.engine.text.names import Brief


class Listing(NamedTuple):
    family: str
    kinds: frozenset[str] | None = None
    owner: str | None = None
    shelf: str | None = None
    # Only the newest so many.
    last: int | None = None
    # Only those whose document has this id in it.
    naming: str = ""
    # Only these.
    ids: frozenset[str] | None = None

    def holds(self, kind: str, owner: str, shelf: str) -> bool:
        return (
            (self.kinds is None or kind in self.kinds)
            and self.owner in {None, owner}
            and self.shelf in {None, shelf}
        )

    def among(self, rows: Iterable[Row]) -> list[Row]:
        rows = rows if self.ids is None else [row for row in rows if row.id in self.ids]
        found = [
            r for r in rows if self.holds(r.kind, r.owner, r.shelf) and self.naming in r.document
        ]
        return sorted(found, key=lambda row: row.rank)[-(self.last or 0) :]


class Outcome(NamedTuple):
    """What a move wants saved."""

    entry: Entry
    trace: Trace
    changes: list[Change]
    # Earlier entries that it struck out, restored or pinned.
    amended: list[Entry]
    # The tab, and the record on it, that the mover's screen should turn to.
    turn_to: tuple[str, str] | None = None


class Store(Protocol):
    def row(self, id: str) -> Row | None: ...

    def rows(self, listing: Listing) -> list[Row]:
        """Oldest first."""

    def briefs(self, lookup: Lookup) -> list[Brief]:
        """From the index of pages, newest first."""

    def entry(self, id: str) -> Entry | None: ...

    def trace(self, id: str) -> Trace | None:
        """That entry's, while undo reaches it."""

    def since(self, id: str) -> list[tuple[Entry, Trace]]:
        """That entry and those after it, or nothing if undo does not reach that far."""

    def notable(self, session: int) -> list[Entry]:
        """The session's standing entries that are pinned or hold a milestone."""

    def report(self, row: Row) -> None:
        """Note that this row cannot be read, so that the GM can be told."""


class MemoryStore:
    def __init__(self) -> None:
        self.families: defaultdict[str, dict[str, Row]] = defaultdict(dict)
        self.entries: dict[str, tuple[Entry, Trace]] = {}
        self.unreadable: list[Row] = []
        self._index: dict[str, tuple[Row, Indexed | None]] = {}

    def row(self, id: str) -> Row | None:
        return self.families[family_of(id)].get(id)

    def rows(self, listing: Listing) -> list[Row]:
        return listing.among(self.families[listing.family].values())

    def briefs(self, lookup: Lookup) -> list[Brief]:
        rows = [row for family in self.families.values() for row in family.values()]
        for row in rows:
            if row.id not in self._index or self._index[row.id][0] is not row:
                self._index[row.id] = row, indexed(row)
        return lookup.among(self._index[row.id][1] for row in rows)

    def entry(self, id: str) -> Entry | None:
        return self.entries[id][0].model_copy() if id in self.entries else None

    def trace(self, id: str) -> Trace | None:
        return self.entries[id][1] if id in self.entries else None

    def since(self, id: str) -> list[tuple[Entry, Trace]]:
        found = list(self.entries.values())[list(self.entries).index(id) :]
        return [(entry.model_copy(), trace) for entry, trace in found] * (len(found) <= REACH)

    def notable(self, session: int) -> list[Entry]:
        return [e for e, _ in self.entries.values() if e.session == session and e.is_notable]

    def report(self, row: Row) -> None:
        self.unreadable.append(row)

    def save(self, outcome: Outcome) -> None:
        for id, _, after in outcome.changes:
            if after:
                self.families[family_of(id)][id] = after
            else:
                del self.families[family_of(id)][id]
        for entry in outcome.amended:
            self.entries[entry.id] = entry, self.entries[entry.id][1]
        self.entries[outcome.entry.id] = outcome.entry, outcome.trace
