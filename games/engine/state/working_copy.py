"""A Saga in the middle of being changed."""

from collections.abc import Iterable
from itertools import count
from typing import TypeVar

from games.engine.chronicle.traces import Change
from games.engine.digests import digest
from games.engine.records.documents import Item, Part, Record, Row, Seen, family_of
from games.engine.records.families import Seat
from games.engine.state.setting import Setting
from games.engine.state.state import State
from games.engine.state.store import Store
from games.engine.state.visibility import shared_copy

R = TypeVar("R", bound=Record)
RANKS_PER_ENTRY = 1_000_000


class WorkingCopy(State):
    def __init__(
        self, game: Setting, store: Store, seat: Seat, *, whole: bool, key: str, number: int
    ) -> None:
        super().__init__(game, store, seat, whole=whole)
        self._key = key
        self._ids = count()
        self._ranks = count(number * RANKS_PER_ENTRY)
        # The row that each document has been found to make, since checking one is slow.
        self._written: dict[str, Row] = {}

    def new_id(self) -> str:
        # Drawn from the tap's key: a replay makes the same ids, and no id counts the secrets.
        return digest(self._key, str(next(self._ids)))

    def add(self, record: R) -> R:
        if record.id:
            self.find(Record, record.id)
        else:
            record.id = f"{record.family}-{self.new_id()}"
            self.stored[record.id] = None
        record.rank = next(self._ranks)
        if record.is_private and record.audience is None:
            record.audience = [record.owner] if record.owner else []
        self._records[record.family][record.id] = record
        return record

    def begin(self, record: R) -> R:
        """Add the only record of its kind, which `find(kind)` then gives."""
        record.id = record.only_id()
        return self.add(record)

    def keep(self, kind: type[R]) -> R:
        """Like `the`, for a move that means to change it."""
        return self.find(kind) or self.begin(kind())

    def remove(self, record: Record) -> None:
        self._records[record.family][record.id] = None

    def remove_all(self, kind: type[Record], *, owner: str | None = None) -> None:
        for record in self.all(kind, owner=owner):
            self.remove(record)

    def restore(self, id: str, row: Row | None) -> None:
        """Put a record back as it was, in place so that a move's own inputs stay good."""
        current, earlier = self.find(Record, id), self._read(row)
        if current and earlier and type(current) is type(earlier):
            current.__dict__.update(earlier.__dict__)
        else:
            self._records[family_of(id)][id] = earlier

    def rows(self) -> dict[str, Row | None]:
        """Every record that has been looked at, as it stands now."""
        return {id: self._write(id, row) for id, row in self.stored.items()}

    def has_changed(self) -> bool:
        return any(self._write(id, row) != row for id, row in self.stored.items())

    def changes(self, ids: Iterable[str] | None = None) -> list[Change]:
        """To these records, or else to any."""
        stored = {id: self.stored[id] for id in (self.stored if ids is None else ids)}
        found = (Change(id, before, self._write(id, before)) for id, before in stored.items())
        return [change for change in found if change.before != change.after]

    def _write(self, id: str, before: Row | None) -> Row | None:
        record = self._records[family_of(id)][id]
        if record is None:
            return before if id in self.unreadable else None
        document = record.as_document()
        if before and document == before.document:
            return before
        if document not in self._written:
            self._number_items(record)
            document = record.as_document()
            self._written[document] = self._checked(record, document, before)
        return self._written[document]

    def _checked(self, record: Record, document: str, before: Row | None) -> Row:
        """Whatever is saved must load again. A row that was only upgraded is left as it is."""
        row = Row(record.id, record.kind, "", "", 0, document).read().as_row()
        if row.document == document:
            # One copy of it, since a long move writes thousands.
            row = row._replace(document=document)
        if before is None or record.id in self.unreadable:
            return row
        _, was = shared_copy(before, Seen.GM)
        return before if was.as_row() == row else row

    def _number_items(self, part: Part) -> None:
        for inner in part.parts():
            if isinstance(inner, Item) and not inner.id:
                inner.id = self.new_id()
            self._number_items(inner)
