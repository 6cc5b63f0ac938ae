"""What the rules need of a database, and one that lives in memory."""

from collections import defaultdict
from typing import NamedTuple, Protocol

from games.chronicle import Change, Entry, Trace
from games.documents import Row


class Listing(NamedTuple):
    family: str
    kinds: frozenset[str] | None = None
    owner: str | None = None
    shelf: str | None = None
    # Only the newest so many.
    last: int | None = None
    # Only those whose document has this id in it.
    naming: str = ""

    def holds(self, kind: str, owner: str, shelf: str) -> bool:
        return (
            (self.kinds is None or kind in self.kinds)
            and self.owner in {None, owner}
            and self.shelf in {None, shelf}
        )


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

    def entry(self, id: str) -> Entry | None: ...

    def since(self, id: str, most: int) -> list[tuple[Entry, Trace]]:
        """That entry and those after it, up to `most` in all."""

    def notable(self, session: int) -> list[Entry]:
        """The session's standing entries that are pinned or hold a milestone."""


def family_of(id: str) -> str:
    return id.partition("-")[0]


class MemoryStore:
    def __init__(self) -> None:
        self.families: defaultdict[str, dict[str, Row]] = defaultdict(dict)
        self.entries: dict[str, tuple[Entry, Trace]] = {}

    def row(self, id: str) -> Row | None:
        return self.families[family_of(id)].get(id)

    def rows(self, listing: Listing) -> list[Row]:
        family = self.families[listing.family].values()
        found = [row for row in family if listing.holds(row.kind, row.owner, row.shelf)]
        found = [row for row in found if listing.naming in row.document]
        return sorted(found, key=lambda row: row.rank)[-(listing.last or 0) :]

    def entry(self, id: str) -> Entry | None:
        return self.entries[id][0].model_copy() if id in self.entries else None

    def since(self, id: str, most: int) -> list[tuple[Entry, Trace]]:
        start = list(self.entries).index(id)
        found = list(self.entries.values())[start : start + most]
        return [(entry.model_copy(), trace) for entry, trace in found]

    def notable(self, session: int) -> list[Entry]:
        return [e for e, _ in self.entries.values() if e.session == session and e.is_notable]

    def save(self, outcome: Outcome) -> None:
        for id, _, after in outcome.changes:
            if after:
                self.families[family_of(id)][id] = after
            else:
                del self.families[family_of(id)][id]
        for entry in outcome.amended:
            self.entries[entry.id] = entry, self.entries[entry.id][1]
        self.entries[outcome.entry.id] = outcome.entry, outcome.trace
