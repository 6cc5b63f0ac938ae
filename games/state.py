"""Reading a Saga: each record is fetched when first asked for, and only once."""

from collections import defaultdict
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from games.documents import Record, Row
from games.records import Attendance, Bond, Character, Clock, Faction, Note, Place, Seat, Subject
from games.refusals import Missing
from games.secrets import Viewer
from games.store import Listing, Store, family_of
from games.tables import OwnTable, Table, TableRow

if TYPE_CHECKING:
    from games.game import Game

R = TypeVar("R", bound=Record)
C = TypeVar("C", bound=Character)
S = TypeVar("S", bound=Subject)
T = TypeVar("T", bound=TableRow)

SCREENFUL = 40


class State:
    """A Saga as `seat` sees it. Only a move being made for real gets it `whole`."""

    may_change = True

    def __init__(self, game: "Game", store: Store, seat: Seat, *, whole: bool = False) -> None:
        self.game = game
        self.store = store
        self.whole = whole
        self.viewer = self.viewer_for(seat)
        # Each record that was asked for, as the store had it.
        self.stored: dict[str, Row | None] = {}
        self._listed: dict[Listing, list[str]] = {}
        self._records: defaultdict[str, dict[str, Record | None]] = defaultdict(dict)
        self._tables: dict[str, Table[Any]] = {}

    @property
    def seat(self) -> Seat:
        return self.viewer.seat

    @property
    def is_gm(self) -> bool:
        return self.viewer.is_gm

    def viewer_for(self, seat: Seat) -> Viewer:
        played = Listing(Character.family, owner=seat.id)
        return Viewer(seat, lambda: [row.id for row in self.store.rows(played)])

    def find(self, kind: type[R], id: str | None = None) -> R | None:
        """The record with this id, or with no id the only one of its kind, such as the fight."""
        id = only_id(kind) if id is None else id
        if id and id not in self.stored:
            self._load(id, self.store.row(id))
        record = self._records[family_of(id)].get(id)
        return record if isinstance(record, kind) else None

    def get(self, kind: type[R], id: str | None = None) -> R:
        record = self.find(kind, id)
        if record is None:
            raise Missing
        return record

    def the(self, kind: type[R]) -> R:
        """The only one of its kind to read, with its defaults if the Saga has none yet."""
        return self.find(kind) or kind(id=only_id(kind))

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
        ids, seen = self._fetch(listing), self._records[kind.family].get
        # A list that came up short would tell a player how many are secret.
        while last and len(ids) == listing.last and sum(bool(seen(id)) for id in ids) < last:
            listing = listing._replace(last=2 * len(ids))
            ids = self._fetch(listing)
        found = [
            record
            for record in self._records[kind.family].values()
            if isinstance(record, kind)
            and (owner is None or record.owner == owner)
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

    def npcs(self, kind: type[C]) -> list[C]:
        return self.all(kind, shelf="npcs")

    def subjects(self) -> list[Subject]:
        """Everything that has a page."""
        return [*self.all(Character), *self.all(Place), *self.all(Faction), *self.all(Note)]

    def mine(self, kind: type[C]) -> list[C]:
        """The characters that this seat plays now."""
        return self.all(kind, owner=self.seat.id, shelf="party")

    @property
    def players(self) -> list[Seat]:
        return self.all(Seat, shelf="player")

    def is_absent(self, who: Character | Seat) -> bool:
        return (who.owner or who.id) in self.the(Attendance).absent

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
        if listing not in self._listed:
            rows = self.store.rows(listing)
            self._listed[listing] = [row.id for row in rows]
            for row in rows:
                if row.id not in self.stored:
                    self._load(row.id, row)
        return self._listed[listing]

    def _load(self, id: str, row: Row | None) -> None:
        self.stored[id] = row
        self._records[family_of(id)][id] = self._read(row)

    def _read(self, row: Row | None) -> Record | None:
        if row is None or self.whole:
            return row.read() if row else None
        record = self.viewer.record(row, to_change=self.may_change)
        # A Bond with someone secret would give them away.
        if isinstance(record, Bond) and not self.is_gm:
            return record if all(self.find(Character, end) for end in record.ends) else None
        return record

    def _rank(self, record: Record) -> int:
        # A player's copy has its rank blanked, since gaps in ranks would count the secrets.
        row = self.stored[record.id]
        return row.rank if row else record.rank


class Drawn(State):
    """For screens, which only read, and so can share their records."""

    may_change = False


def only_id(kind: type[Record]) -> str:
    return f"{kind.family}-{kind.__name__}"


@cache
def _kinds_of(kind: type[Record], known: int) -> frozenset[str]:
    """`known` counts all kinds, so that the answer is renewed when another game loads."""
    return frozenset(name for name, other in Record.kinds.items() if issubclass(other, kind))
