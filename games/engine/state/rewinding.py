"""A Saga as it stood at an earlier entry, and as it would stand without some of its changes."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic_core import from_json

from games.engine.chronicle.entries import Entry
from games.engine.chronicle.traces import Change, Reversal, Trace
from games.engine.records import differences
from games.engine.records.differences import ABSENT, Difference, Path
from games.engine.records.documents import Row, Unreadable, family_of
from games.engine.refusals import Refusal
from games.engine.state.index import Lookup, indexed
from games.engine.state.store import Listing, Store
from games.engine.text.names import Brief

KIND = "@kind"


class MadeEntry(NamedTuple):
    """An entry, with each record that it changed as that stood just before and after."""

    entry: Entry
    trace: Trace
    changes: list[Change]


def rewind(
    store: Store, history: Sequence[tuple[Entry, Trace]]
) -> tuple[list[MadeEntry], dict[str, Row | None]]:
    """Those entries with their changes, and the rows that were different before the first."""
    rows: dict[str, Row | None] = {}
    made = [
        MadeEntry(entry, trace, reverse(store, rows, trace.reversals))
        for entry, trace in reversed(history)
    ]
    return made[::-1], rows


def reverse(
    store: Store, rows: dict[str, Row | None], reversals: Iterable[Reversal]
) -> list[Change]:
    changes = []
    for reversal in reversals:
        after = rows[reversal.id] if reversal.id in rows else store.row(reversal.id)
        rows[reversal.id] = before = reversal.applied_to(after)
        changes.append(Change(reversal.id, before, after))
    return changes


def differences_of(change: Change) -> list[Difference]:
    """Both sides are upgraded first, so that changes from different releases can be compared."""
    return list(differences.between(_document(change.before), _document(change.after)))


class TakenBack:
    """Changes to leave out, field by field, so that whatever else has happened since can stay."""

    def __init__(self) -> None:
        self.fields: dict[str, dict[Path, Difference]] = {}

    def add(self, changes: Iterable[Change]) -> None:
        """In the order that they were made."""
        for change in changes:
            fields = self.fields.setdefault(change.id, {})
            for found in differences_of(change):
                if change.before and not found.path and found.before is ABSENT:
                    raise Refusal("That cannot be undone: what it changed can no longer be read.")
                fields[found.path] = fields.get(found.path, found)._replace(after=found.after)

    def overlaps(self, changes: Iterable[Change]) -> bool:
        return any(
            differences.overlap(found.path, path)
            for change in changes
            if change.id in self.fields
            for found in differences_of(change)
            for path in self.fields[change.id]
        )

    def from_row(self, id: str, row: Row | None) -> Row | None:
        # Two changes to one number may add up to more than its field allows.
        for counting in True, False:
            document = _document(row)
            fields = reversed(self.fields[id].values())
            for found in sorted(fields, key=lambda found: differences.is_order(found.path)):
                now = differences.value_at(document, found.path)
                value = _without(found, now, counting=counting)
                document = differences.with_value(document, found.path, value)
            with suppress(Unreadable):
                return _row(id, document)
        return row


class Supposed:
    """A store with other rows in place of some, and no entries after the one asked about."""

    def __init__(self, store: Store, rows: dict[str, Row | None], without: TakenBack) -> None:
        self._store = store
        self._rows = rows
        self._without = without

    def row(self, id: str) -> Row | None:
        if id not in self._rows:
            return self._store.row(id)
        if id in self._without.fields:
            return self._without.from_row(id, self._rows[id])
        return _tidied(self._rows[id])

    def rows(self, listing: Listing) -> list[Row]:
        stored = self._store.rows(listing._replace(last=None))
        others = (self.row(id) for id in self._rows if family_of(id) == listing.family)
        return listing.among(
            [*(r for r in stored if r.id not in self._rows), *filter(None, others)]
        )

    def briefs(self, lookup: Lookup) -> list[Brief]:
        stored = self._store.briefs(lookup._replace(last=None))
        found = [one for one in stored if one.id not in self._rows]
        found += lookup.among(indexed(self.row(id)) for id in self._rows)
        return sorted(found, key=lambda brief: -brief.rank)[: lookup.last]

    def entry(self, id: str) -> Entry | None:
        entry = self._store.entry(id)
        return entry and entry.model_copy(update={"undone": False})

    def trace(self, id: str) -> Trace | None:
        return self._store.trace(id)

    def since(self, id: str) -> list[tuple[Entry, Trace]]:
        entry, trace = self.entry(id), self.trace(id)
        return [(entry, trace)] if entry and trace else []

    def notable(self, session: int) -> list[Entry]:
        return self._store.notable(session)

    def report(self, row: Row) -> None:
        pass


def _without(found: Difference, now: Any, *, counting: bool) -> Any:
    if now == found.after or found.before is ABSENT or differences.is_order(found.path):
        return found.before
    if counting and all(type(number) is int for number in (now, found.before, found.after)):
        return now + found.before - found.after
    return now


def _document(row: Row | None) -> Any:
    with suppress(Unreadable):
        if row:
            return from_json(row.read().as_document(), cache_strings="keys") | {KIND: row.kind}
    return ABSENT


def _tidied(row: Row | None) -> Row | None:
    """With its columns worked out again from its document."""
    with suppress(Unreadable):
        return row and row.read().as_row()
    return None


def _row(id: str, document: Any) -> Row | None:
    if document is ABSENT:
        return None
    fields = {name: value for name, value in document.items() if name != KIND}
    return Row(id, document[KIND], "", "", 0, json.dumps(fields)).read().as_row()
