"""One Saga as a file: whole for its GM, or as much as a player may see."""

import json
from base64 import b64encode
from collections.abc import Iterator
from typing import IO, Any

from pydantic import ValidationError

from games import catalog
from games.common.writing import Version
from games.engine import Entry, OwnTable, Part, Record, Seat, Seen
from games.engine.records.documents import Row, Unreadable
from games.engine.state.store import Listing
from sagas.archive import lines
from sagas.models import Picture, Saga, StoredEntry
from sagas.models.records import families
from sagas.pictures.sweeping import unreachable
from sagas.seats import Sitting
from sagas.storage import chronicle
from sagas.storage.store import COLUMNS

NEW_LINE = "\n"
SEAT_FORMAT = 1


def write_saga(file: IO[bytes], saga: Saga) -> None:
    lines.write(file, _lines(saga))


def _lines(saga: Saga) -> Iterator[str]:
    """Whatever is damaged goes out as text, so that the rest imports and nothing more is lost."""
    # A job's process starts with no game loaded, and would take all of its records for damaged.
    game = catalog.load(saga.game)
    yield json.dumps({"haint": "Saga", "format": lines.FORMAT, "game": game.package})
    for model in families().values():
        rows = model._default_manager.filter(saga=saga).order_by("rank")
        for row in rows.values_list(*COLUMNS.split(", ")).iterator(100):
            yield _record_line(Row(*row))
    pictures = Picture.objects.filter(saga=saga).exclude(ref__in=unreachable(saga.pk))
    for ref, image in pictures.values_list("ref", "image").iterator(1):
        yield json.dumps({"portrait": ref, "image": b64encode(image).decode()})
    entries = StoredEntry.objects.filter(saga=saga).order_by("number")
    for ref, told, trace in entries.values_list("ref", "told", "trace").iterator(500):
        yield _entry_line(ref, told, trace)


def _record_line(row: Row) -> str:
    try:
        row.read()
    except Unreadable:
        return json.dumps({"unreadable_record": row})
    document = portable(row.kind, json.loads(row.document))
    return f'{{"kind": {json.dumps(row.kind)}, "record": {document}}}'


def portable(kind: str, fields: dict[str, Any]) -> str:
    """Not upgraded, since the entries' reversals lead back from a document as it was stored.

    A seat's devices are left out, or they would let the old phones into the copy.
    """
    kept = fields | {"devices": []} if kind == Seat.kind else fields
    return json.dumps(kept, ensure_ascii=False, separators=(",", ":"))


def _entry_line(ref: str, told: str, packed: bytes | memoryview) -> str:
    try:
        Entry.model_validate_json(told)
    except ValidationError:
        return json.dumps({"unreadable_entry": ref, "told": told})
    trace = packed and chronicle.trace_of(packed)
    undo = trace.model_dump_json(exclude_defaults=True) if trace else "null"
    # A trace too long to import is left out, and with it only the undoing of that move.
    undo = undo if len(undo.encode()) < lines.LONGEST_LINE // 2 else "null"
    return f'{{"entry": {told.replace(NEW_LINE, " ")}, "trace": {undo}}}'


def write_seat(file: IO[bytes], sitting: Sitting) -> None:
    """Plain JSON, written a piece at a time."""
    with lines.snapshot():
        state = sitting.state()
        # A player's forms read the tables that the GM replaced, but the player does not.
        theirs = [
            family for family in families() if family not in {OwnTable.family, Version.family}
        ]
        rows = (row for family in theirs for row in state.store.rows(Listing(family)))
        records = filter(None, (state.find(Record, row.id) for row in rows))
        shown = [{"kind": r.kind, **_seen(r, state.viewer.sight(r))} for r in records]
        start = {
            "haint": "seat",
            "format": SEAT_FORMAT,
            "game": state.game.package,
            "records": shown,
        }
        file.write(json.dumps(start, ensure_ascii=False)[:-1].encode() + b', "chronicle": [')
        entries = chronicle.heard_by(sitting.saga, state.viewer).reverse()
        for at, entry in enumerate(chronicle.read(entries, state.viewer)):
            told = entry.model_dump(mode="json", include={"title", "at", "session", "undone"})
            told["lines"] = [line.with_dice for line in entry.lines]
            file.write(f"{',' if at else ''}\n{json.dumps(told, ensure_ascii=False)}".encode())
        file.write(b"]}\n")


def _seen(part: Part, sight: Seen) -> dict[str, Any]:
    """A hidden field holds only its default here, which would read as though it were true."""
    return part.model_dump(
        mode="json", include={n for n in part.__dict__ if part.who_sees(n) <= sight}
    )
