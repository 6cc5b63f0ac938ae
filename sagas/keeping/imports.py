"""Making a new Saga from an export. The whole file is checked before anything is written."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import IO, Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from pydantic import Base64Bytes, BaseModel, TypeAdapter, ValidationError

import games
from games.chronicle import FORMAT, Change, Entry, Trace
from games.documents import Record, Row
from games.records import GM_SEAT, Clock, Seat, Title
from games.refusals import Refusal
from games.state import only_id
from games.store import family_of
from sagas import chronicle, models, words
from sagas.keeping import lines, shelving
from sagas.models.saga import GRACE
from sagas.store import SavedStore

MOST_UNPACKED = 3_000_000_000
BATCH = 500
ID = re.compile(r"[a-z]+-[\w-]{1,80}", re.ASCII)


class SagaHeader(lines.Header):
    game: str


class RecordLine(BaseModel):
    kind: str
    record: dict[str, Any]


class PortraitLine(BaseModel):
    portrait: str
    image: Base64Bytes

    @property
    def id(self) -> str:
        return self.portrait


class EntryLine(BaseModel):
    entry: Entry
    trace: Trace

    @property
    def id(self) -> str:
        return self.entry.id


Piece = Row | PortraitLine | EntryLine
OTHER_LINE: TypeAdapter[RecordLine | PortraitLine] = TypeAdapter(RecordLine | PortraitLine)


def import_saga(file: IO[bytes], gm: User) -> models.Saga:
    game = _check(file)
    # Written in batches, so that other tables can play on. Until the last one it counts as long
    # deleted, and so is swept away if the server stops half way.
    saga = models.Saga.objects.create(game=game, deleted=timezone.now() - GRACE + shelving.DAY)
    try:
        pieces = _read(file)[1]
        while batch := list(islice(pieces, BATCH)):
            _write(saga, batch)
    except BaseException:
        shelving.destroy(saga)
        raise
    saga.gm, saga.deleted = gm, None
    saga.save()
    return saga


def _check(file: IO[bytes]) -> str:
    lines.require_whole(lines.read(file, "Saga", FORMAT, MOST_UNPACKED))
    game, pieces = _read(file)
    ids: set[str] = set()
    for id in (piece.id for piece in pieces):
        if id in ids or not ID.fullmatch(id):
            raise Refusal(lines.DAMAGED)
        ids.add(id)
    if not ids >= {GM_SEAT, only_id(Title), only_id(Clock), "session-0"}:
        raise Refusal(lines.DAMAGED)
    return game


def _read(file: IO[bytes]) -> tuple[str, Iterator[Piece]]:
    found = lines.read(file, "Saga", FORMAT, MOST_UNPACKED)
    try:
        game = SagaHeader.model_validate_json(next(found)).game
        games.load(game)
    except (ValidationError, LookupError):
        raise Refusal("That Saga is of a game that this Haint does not have.") from None
    return game, (_piece(line, game, number) for number, line in enumerate(found, 2))


def _piece(line: bytes, game: str, number: int) -> Piece:
    try:
        if line.startswith(b'{"entry"'):
            return EntryLine.model_validate_json(line)
        read: RecordLine | PortraitLine = OTHER_LINE.validate_json(line)
        return _row(read, game) if isinstance(read, RecordLine) else read
    except (ValidationError, LookupError):
        raise Refusal(f"That file is damaged: line {number:,} cannot be read.") from None


def _row(line: RecordLine, game: str) -> Row:
    record = Record.kinds[line.kind].model_validate(line.record)
    if family_of(record.id) != record.family or line.kind.rpartition(".")[0] not in {"", game}:
        raise LookupError(record.id)
    if isinstance(record, Seat):
        record.devices = []
    return record.as_row()


@transaction.atomic
def _write(saga: models.Saga, batch: list[Piece]) -> None:
    SavedStore(saga.pk).save(Change(row.id, None, row) for row in batch if isinstance(row, Row))
    models.Portrait.objects.bulk_create(
        models.Portrait(saga=saga, ref=line.portrait, image=line.image)
        for line in batch
        if isinstance(line, PortraitLine)
    )
    told = [line for line in batch if isinstance(line, EntryLine)]
    numbered = list(enumerate(told, saga.last_entry + 1))
    chronicle.insert(saga.pk, [(number, line.entry, line.trace) for number, line in numbered])
    words.index(saga.pk, [(number, line.entry) for number, line in numbered])
    saga.last_entry += len(told)
