"""Making a new Saga from an export. It appears whole, or not at all."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import IO, Any

from django.contrib.auth.models import User
from django.db import IntegrityError
from django.utils import timezone
from pydantic import Base64Bytes, BaseModel, TypeAdapter, ValidationError

from games import catalog
from games.engine import GM_SEAT, REACH, Entry, Game, family_of
from games.engine.chronicle.traces import Change, Trace
from games.engine.records.documents import Row, Unreadable
from games.engine.refusals import Refusal
from sagas import models
from sagas.archive import batches, deleting, exports, lines
from sagas.models.records import families
from sagas.models.saga import GRACE
from sagas.pictures import sweeping
from sagas.storage import chronicle, search, sql
from sagas.storage.store import SavedStore

# A file may unpack to the greater of these. A Saga shrinks about ten times.
MOST_UNPACKED = 3_000_000_000
MOST_TIMES_LARGER = 100
BATCH_LINES, BATCH_BYTES = 1000, 1_000_000
LONGEST_PAUSE = timedelta(minutes=30)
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


def import_saga(
    file: IO[bytes], gm: User, show: Callable[[int, int], None] = lambda done, of: None
) -> models.Saga:
    """`show` hears how many of its lines are done, and may raise an error to stop it."""
    game = _game_of(file)
    count, entries = _count(file, show)
    saga = models.Saga.objects.create(game=game.package, deleted=_about_to_be_swept())
    try:
        filler = Filler(saga, game, undo_from=entries - REACH + 1)
        numbered = enumerate(_lines(file), 1)
        next(numbered)
        for batch in batches.of(numbered, BATCH_LINES, _weight, BATCH_BYTES):
            filler.add(batch)
            show(batch[-1][0], count)
        if GM_SEAT not in filler.records:
            raise Refusal(lines.DAMAGED)
        sweeping.sweep(saga.pk)
        saga.gm, saga.deleted = gm, None
        saga.save()
    except BaseException:
        deleting.erase(saga)
        raise
    return saga


class Filler:
    """Writes an export's lines into a Saga that nobody can open yet."""

    def __init__(self, saga: models.Saga, game: Game, undo_from: int) -> None:
        self.records: set[str] = set()
        self._saga = saga
        self._game = game
        self._undo_from = undo_from
        self._writer = batches.Writer()

    def add(self, numbered: list[tuple[int, bytes]]) -> None:
        """All that is slow is done before the write lock is taken."""
        saga = self._saga
        parsed = [_parsed(line, self._game, number) for number, line in numbered]
        rows = [one for one in parsed if isinstance(one, Row)]
        for row in rows:
            if row.id in self.records:
                raise Refusal(lines.DAMAGED)
            self.records.add(row.id)
        pictures = [
            models.Picture(saga=saga, ref=one.portrait, image=one.image)
            for one in parsed
            if isinstance(one, PortraitLine)
        ]
        told = [self._told(one) for one in parsed if isinstance(one, EntryLine | UnreadableEntry)]
        writes = [
            *SavedStore(saga.pk).saving([Change(row.id, None, row) for row in rows]),
            chronicle.inserting(saga.pk, [row for row, _ in told]),
            search.indexing(saga.pk, [(row.number, entry) for row, entry in told]),
        ]
        try:
            with self._writer.turn():
                models.Saga.objects.filter(pk=saga.pk).update(deleted=_about_to_be_swept())
                models.Picture.objects.bulk_create(pictures)
                sql.run(*writes)
        except IntegrityError:
            raise Refusal(lines.DAMAGED) from None

    def _told(self, line: EntryLine | UnreadableEntry) -> tuple[chronicle.EntryRow, Entry]:
        self._saga.last_entry += 1
        number = self._saga.last_entry
        if isinstance(line, EntryLine):
            trace = line.trace if number >= self._undo_from else None
            return chronicle.row_of(number, line.entry, trace), line.entry
        entry = chronicle.entry_of(line.id, number, "")
        return chronicle.row_of(number, entry, None)._replace(told=line.told.strip("\0")), entry


def _weight(numbered: tuple[int, bytes]) -> int:
    """A record's words go into the index too, which takes far longer than storing it."""
    line = numbered[1]
    return 10 * len(line) + 5000 if line.startswith(b'{"kind"') else len(line)


def _about_to_be_swept() -> datetime:
    """Until it is whole a Saga counts as long deleted, in case the power fails half way."""
    return timezone.now() - GRACE + LONGEST_PAUSE


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    return lines.read(file, "Saga", max(MOST_UNPACKED, MOST_TIMES_LARGER * file.seek(0, 2)))


def _game_of(file: IO[bytes]) -> Game:
    try:
        return catalog.load(SagaHeader.model_validate_json(next(_lines(file))).game)
    except (ValidationError, catalog.NotInstalled):
        raise Refusal("That Saga is of a game that this Haint does not have.") from None


def _count(file: IO[bytes], show: Callable[[int, int], None]) -> tuple[int, int]:
    """Its lines, and the entries among them. This also finds a file that was cut short."""
    count = entries = 0
    for count, line in enumerate(_lines(file), 1):
        entries += line.startswith((b'{"entry"', b'{"unreadable_entry"'))
        if count % BATCH_LINES == 0:
            show(0, count)
    return count, entries


def _parsed(line: bytes, game: Game, number: int) -> Parsed:
    try:
        parsed = _read(line, game)
        if not ID.fullmatch(parsed.id):
            raise LookupError(parsed.id)
    except (ValidationError, LookupError, Unreadable):
        raise Refusal(f"That file is damaged: line {number:,} cannot be read.") from None
    return parsed


def _read(line: bytes, game: Game) -> Parsed:
    if line.startswith(b'{"entry"'):
        return EntryLine.model_validate_json(line)
    read = OTHER_LINE.validate_json(line)
    if isinstance(read, UnreadableRecord):
        return _as_it_was(read.unreadable_record)
    return _row(read, game) if isinstance(read, RecordLine) else read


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
