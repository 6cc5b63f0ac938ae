"""Reading a Saga: each record is fetched when first asked for, and only once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cache, partial
from itertools import islice
from typing import Any, TypeVar

from games.engine.records.documents import Record, Row, Unreadable, family_of
from games.engine.records.families import (
    Attendance,
    Bond,
    Character,
    Clock,
    OwnNote,
    Scene,
    Seat,
    Subject,
)
from games.engine.refusals import Missing
from games.engine.state import masking
from games.engine.state.pages import Pages
from games.engine.state.setting import Setting, Wording
from games.engine.state.store import Listing, Store
from games.engine.state.visibility import Viewer
from games.engine.tables.table import OwnTable, Table, TableRow

R = TypeVar("R", bound=Record)
C = TypeVar("C", bound=Character)
S = TypeVar("S", bound=Subject)
T = TypeVar("T", bound=TableRow)

SCREENFUL = 40
MOST_AHEAD = 200
# In a character's document, where any quotation mark within a text is escaped.
BIRTHDAY = re.compile(r'"born": ?"([\d-]+)"')


class State:
    """A Saga as `seat` sees it. Only a move being made for real gets it `whole`."""

    may_change = True

    def __init__(self, game: Setting, store: Store, seat: Seat, *, whole: bool = False) -> None:
        self.game = game
        self.store = store
        self.whole = whole
        self.viewer = self.viewer_for(seat)
        # Each record that was asked for, as the store had it.
        self.stored: dict[str, Row | None] = {}
        self.listed: dict[Listing, list[str]] = {}
        # These read as missing, and stay in the store untouched.
        self.unreadable: set[str] = set()
        self._records: defaultdict[str, dict[str, Record | None]] = defaultdict(dict)
        self._tables: dict[str, Table[Any]] = {}

    @property
    def seat(self) -> Seat:
        return self.viewer.seat

    @property
    def is_gm(self) -> bool:
        return self.viewer.is_gm

    @property
    def wording(self) -> Wording:
        game = self.game
        return game.own_wording(self) if game.own_wording else Wording(game.gm, game.session)

    def viewer_for(self, seat: Seat) -> Viewer:
        # It holds the store and not this, so that a state is freed without the cycle collector.
        return Viewer(seat, partial(_played_by, self.store, seat))

    def find(self, kind: type[R], id: str | None = None) -> R | None:
        """The record with this id, or with no id the only one of its kind, such as the fight."""
        id = kind.only_id() if id is None else id
        if id and id not in self.stored:
            self._load(id, self.store.row(id))
        record = self._records[family_of(id)].get(id)
        return record if isinstance(record, kind) else None

    def fetch_ahead(self, kind: type[Record], ids: Iterable[str]) -> None:
        """In one query, for records that `find` is about to be asked for one by one."""
        wanted = frozenset(islice((id for id in ids if id not in self.stored), MOST_AHEAD))
        if wanted:
            self.store.rows(Listing(kind.family, ids=wanted))

    def get(self, kind: type[R], id: str | None = None) -> R:
        record = self.find(kind, id)
        if record is None:
            raise Missing
        return record

    def is_under_way(self, kind: type[Scene]) -> bool:
        """Of a scene that all can see. A panel that asks only this outlasts what happens in it."""
        return self.find(kind) is not None

    def the(self, kind: type[R]) -> R:
        """The only one of its kind to read, with its defaults if the Saga has none yet."""
        return self.find(kind) or kind(id=kind.only_id())

    def all(
        self,
        kind: type[R],
        *,
        owner: str | None = None,
        shelf: str | None = None,
        last: int | None = None,
    ) -> list[R]:
        """Records of this kind or a kind of it, oldest first."""
        kinds = None if kind.__base__ is Record else _kinds_of(kind, len(Record.kinds))
        listing = Listing(kind.family, kinds, owner, shelf, last)
        if owner and (everyones := listing._replace(owner=None, last=None)) in self.listed:
            listing = everyones
        ids, seen = self._fetch(listing), self._records[kind.family].get
        # A list that came up short would tell a player how many are secret.
        while last and len(ids) == listing.last and sum(bool(seen(id)) for id in ids) < last:
            listing = listing._replace(last=2 * len(ids))
            ids = self._fetch(listing)
        found = [
            record
            # What a long move has removed is dropped first, and at no cost in Python.
            for record in filter(None, self._records[kind.family].values())
            if (owner is None or record.owner == owner)
            and isinstance(record, kind)
            and (shelf is None or record.shelf == shelf)
        ]
        return sorted(found, key=self._rank)[-(last or 0) :]

    def bonds_of(self, character: Character) -> list[Bond]:
        self._fetch(Listing(Bond.family, naming=character.id))
        loaded = self._records[Bond.family].values()
        found = [bond for bond in loaded if isinstance(bond, Bond) and character.id in bond.ends]
        return sorted(found, key=self._rank)

    def newest(self, kind: type[S], words: str = "", *, shelf: str | None = None) -> list[S]:
        """A screenful, newest first: the latest, or those whose name or summary has these words."""
        wanted = words.casefold().split()
        listed = self.all(kind, shelf=shelf, last=None if wanted else SCREENFUL)
        found = [s for s in listed if all(w in f"{s} {s.summary}".casefold() for w in wanted)]
        return found[::-1][:SCREENFUL]

    def party(self, kind: type[C]) -> list[C]:
        return self.all(kind, shelf="party")

    def present(self, kind: type[C]) -> list[C]:
        """Those of the party whose players are here."""
        return [sheet for sheet in self.party(kind) if not self.is_absent(sheet)]

    def npcs(self, kind: type[C]) -> list[C]:
        return self.all(kind, shelf="npcs")

    def eldest_npcs(self, kind: type[C]) -> Iterator[C]:
        """Those stored with a birthday, eldest first. Each is read only as it is reached."""
        rows = self.store.rows(Listing(kind.family, shelf="npcs"))
        born = {row.id: found[1] for row in rows if (found := BIRTHDAY.search(row.document))}
        return filter(None, (self.find(kind, id) for id in sorted(born, key=born.__getitem__)))

    @property
    def pages(self) -> Pages:
        return Pages(self.store, self.viewer)

    def newest_pages(self, *sorts: str, words: str = "", last: int = SCREENFUL) -> list[Subject]:
        """For a form to suggest, found as `pages.listed` finds them."""
        ids = [one.id for one in self.pages.listed(*sorts, words=words, last=last)]
        self.fetch_ahead(Character, (id for id in ids if family_of(id) == Character.family))
        return [page for id in ids if (page := self.find(Subject, id))]

    def as_read(self, text: str) -> str:
        """With no comments, and each link to a page that this seat does not know as its words."""
        return text if self.is_gm else masking.text(self.pages, text)

    def mine(self, kind: type[C]) -> list[C]:
        """The characters that this seat plays now."""
        return self.all(kind, owner=self.seat.id, shelf="party")

    @property
    def players(self) -> list[Seat]:
        return self.all(Seat, shelf="player")

    def is_absent(self, who: Character | Seat) -> bool:
        attendance = self.find(Attendance)
        return attendance is not None and (who.owner or who.id) in attendance.absent

    @property
    def now(self) -> datetime:
        return self.the(Clock).now

    @property
    def session(self) -> int:
        return self.the(Clock).session

    def table(self, table: Table[T]) -> Table[T]:
        """The Saga's own version of a table, or else the game's."""
        if table.key not in self._tables:
            own = self.find(OwnTable, OwnTable.id_for(table.key))
            self._tables[table.key] = table.replaced_by(own) if own else table
        return self._tables[table.key]

    def _fetch(self, listing: Listing) -> list[str]:
        if listing not in self.listed:
            rows = self.store.rows(listing)
            self.listed[listing] = [row.id for row in rows]
            for row in rows:
                if row.id not in self.stored:
                    self._load(row.id, row)
        return self.listed[listing]

    def _load(self, id: str, row: Row | None) -> None:
        self.stored[id] = row
        self._records[family_of(id)][id] = self._read(row)

    def _read(self, row: Row | None) -> Record | None:
        if row is None:
            return None
        try:
            return row.read() if self.whole else self._as_seen(row)
        except Unreadable:
            self.unreadable.add(row.id)
            self.store.report(row)
            return None

    def _as_seen(self, row: Row) -> Record | None:
        if self.is_gm:
            return self.viewer.record(row, to_change=self.may_change)
        if not (row.kind == OwnNote.kind and self.viewer.is_one_of([row.owner])):
            row = masking.row(self.pages, row)
        record = self.viewer.record(row, to_change=self.may_change)
        return record and record.as_known(lambda id: bool(self.find(Subject, id)))

    def _rank(self, record: Record) -> int:
        # A player's copy has its rank blanked, since gaps in ranks would count the secrets.
        row = self.stored[record.id]
        return row.rank if row else record.rank


def _played_by(store: Store, seat: Seat) -> list[str]:
    return [row.id for row in store.rows(Listing(Character.family, owner=seat.id))]


@cache
def _kinds_of(kind: type[Record], known: int) -> frozenset[str]:
    """`known` counts all kinds, so that the answer is renewed when another game loads."""
    return frozenset(name for name, other in Record.kinds.items() if issubclass(other, kind))
