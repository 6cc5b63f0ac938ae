"""Making a new Saga from an export. The whole file is checked before anything is written."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import IO, Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from pydantic import Base64Bytes, BaseModel, TypeAdapter, ValidationError

from games import catalog
from games.engine import GM_SEAT, REACH, Entry, Game, family_of
from games.engine.chronicle.traces import Change, Trace
from games.engine.records.documents import Row, Unreadable
from games.engine.refusals import Refusal
from sagas import models
from sagas.archive import deleting, exports, lines
from sagas.models.records import families
from sagas.models.saga import GRACE
from sagas.storage import chronicle, portraits, search
from sagas.storage.store import SavedStore

# A file may unpack to the greater of these. A Saga shrinks about ten times.
MOST_UNPACKED = 3_000_000_000
MOST_TIMES_LARGER = 100
BATCH = 500
ID = re.compile(r"[a-z]+-[\w-]{1,80}", re.ASCII)


class SagaHeader(lines.Header):
    game: str


class RecordLine(BaseModel):
    kind: str
    record: dict[str, Any]


class UnreadableRecord(BaseModel):
    unreadable_record: Row


class PortraitLine(BaseModel):
    portrait: str
    image: Base64Bytes

    @property
    def id(self) -> str:
        return self.portrait


class EntryLine(BaseModel):
    entry: Entry
    trace: Trace | None = None

    @property
    def id(self) -> str:
        return self.entry.id


class UnreadableEntry(BaseModel):
    unreadable_entry: str
    told: str

    @property
    def id(self) -> str:
        return self.unreadable_entry


Parsed = Row | PortraitLine | EntryLine | UnreadableEntry
OtherLine = RecordLine | PortraitLine | UnreadableRecord | UnreadableEntry
OTHER_LINE: TypeAdapter[OtherLine] = TypeAdapter(OtherLine)


def import_saga(file: IO[bytes], gm: User) -> models.Saga:
    game, entries = _check(file)
    # Written in batches, so that other tables can play on. Until the last one it counts as long
    # deleted, and so is swept away if the server stops half way.
    long_ago = timezone.now() - GRACE + deleting.DAY
    saga = models.Saga.objects.create(game=game.package, deleted=long_ago)
    try:
        parsed = _read(file)[1]
        while batch := list(islice(parsed, BATCH)):
            _write(saga, batch, undo_from=entries - REACH + 1)
    except BaseException:
        deleting.destroy(saga)
        raise
    portraits.sweep(saga.pk)
    saga.gm, saga.deleted = gm, None
    saga.save()
    return saga


def _check(file: IO[bytes]) -> tuple[Game, int]:
    """Gives its game, and how many entries it has."""
    lines.require_whole(_lines(file))
    game, parsed = _read(file)
    ids: set[str] = set()
    entries = 0
    for one in parsed:
        if one.id in ids or not ID.fullmatch(one.id):
            raise Refusal(lines.DAMAGED)
        ids.add(one.id)
        entries += isinstance(one, EntryLine | UnreadableEntry)
    if GM_SEAT not in ids:
        raise Refusal(lines.DAMAGED)
    return game, entries


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    return lines.read(file, "Saga", max(MOST_UNPACKED, MOST_TIMES_LARGER * file.seek(0, 2)))


def _read(file: IO[bytes]) -> tuple[Game, Iterator[Parsed]]:
    found = _lines(file)
    try:
        game = catalog.load(SagaHeader.model_validate_json(next(found)).game)
    except (ValidationError, catalog.NotInstalled):
        raise Refusal("That Saga is of a game that this Haint does not have.") from None
    return game, (_parsed(line, game, number) for number, line in enumerate(found, 2))


def _parsed(line: bytes, game: Game, number: int) -> Parsed:
    try:
        if line.startswith(b'{"entry"'):
            return EntryLine.model_validate_json(line)
        read = OTHER_LINE.validate_json(line)
        if isinstance(read, UnreadableRecord):
            return _as_it_was(read.unreadable_record)
        return _row(read, game) if isinstance(read, RecordLine) else read
    except (ValidationError, LookupError, Unreadable):
        raise Refusal(f"That file is damaged: line {number:,} cannot be read.") from None


def _row(line: RecordLine, game: Game) -> Row:
    document = exports.portable(line.kind, line.record)
    record = Row("", line.kind, "", "", 0, document).read()
    if family_of(record.id) != record.family or line.kind not in game.kinds:
        raise LookupError(record.id)
    return record.as_row()._replace(document=document)


def _as_it_was(row: Row) -> Row:
    fits = all(len(column) <= 100 for column in (row.kind, row.owner, row.shelf))
    if family_of(row.id) not in families() or not fits or abs(row.rank) >= 2**63:
        raise LookupError(row.id)
    return Row(*(one.replace("\0", "") if isinstance(one, str) else one for one in row))  # type: ignore[arg-type]


@transaction.atomic
def _write(saga: models.Saga, batch: list[Parsed], undo_from: int) -> None:
    SavedStore(saga.pk).save(Change(row.id, None, row) for row in batch if isinstance(row, Row))
    models.Portrait.objects.bulk_create(
        models.Portrait(saga=saga, ref=line.portrait, image=line.image)
        for line in batch
        if isinstance(line, PortraitLine)
    )
    told = [line for line in batch if isinstance(line, EntryLine | UnreadableEntry)]
    rows, entries = [], []
    for number, line in enumerate(told, saga.last_entry + 1):
        if isinstance(line, EntryLine):
            entry = line.entry
            rows.append(
                chronicle.row_of(number, entry, line.trace if number >= undo_from else None)
            )
        else:
            entry = chronicle.entry_of(line.id, number, "")
            rows.append(chronicle.row_of(number, entry, None)._replace(told=line.told.strip("\0")))
        entries.append((number, entry))
    chronicle.insert(saga.pk, rows)
    search.index(saga.pk, entries)
    saga.last_entry += len(told)
