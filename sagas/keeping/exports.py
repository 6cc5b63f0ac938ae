"""One Saga as a file: whole for its GM, or as much as a player may see."""

import json
import zlib
from base64 import b64encode
from collections.abc import Iterator
from typing import IO, Any

from games.chronicle import FORMAT
from games.documents import Part, Record, Seen
from games.records import Seat
from games.state import State
from games.store import Listing
from games.tables import OwnTable
from sagas import chronicle
from sagas.keeping import lines
from sagas.models import Entry, Portrait, Saga
from sagas.models.records import families


def write_saga(file: IO[bytes], saga: Saga) -> None:
    lines.write(file, _lines(saga))


def _lines(saga: Saga) -> Iterator[str]:
    yield json.dumps({"haint": "Saga", "format": FORMAT, "game": saga.game})
    for model in families().values():
        rows = model._default_manager.filter(saga=saga).order_by("rank")
        for kind, document in rows.values_list("kind", "document").iterator():
            if kind == Seat.kind:
                # These would let the old phones into the copy.
                seat = Seat.model_validate_json(document)
                document = seat.model_copy(update={"devices": []}).model_dump_json()
            yield f'{{"kind": {json.dumps(kind)}, "record": {document}}}'
    for ref, image in Portrait.objects.filter(saga=saga).values_list("ref", "image").iterator(20):
        yield json.dumps({"portrait": ref, "image": b64encode(image).decode()})
    entries = Entry.objects.filter(saga=saga).order_by("number")
    for told, trace in entries.values_list("told", "trace").iterator(500):
        yield f'{{"entry": {told}, "trace": {zlib.decompress(trace).decode()}}}'


def write_seat(file: IO[bytes], saga: int, state: State) -> None:
    """Plain JSON, written a piece at a time."""
    with lines.snapshot():
        # A player's forms read the tables that the GM replaced, but the player does not.
        theirs = [family for family in families() if family != OwnTable.family]
        rows = (row for family in theirs for row in state.store.rows(Listing(family)))
        records = filter(None, (state.find(Record, row.id) for row in rows))
        shown = [{"kind": r.kind, **_seen(r, state.viewer.sight(r))} for r in records]
        start = {"haint": "seat", "format": FORMAT, "game": state.game.package, "records": shown}
        file.write(json.dumps(start, ensure_ascii=False)[:-1].encode() + b', "chronicle": [')
        entries = chronicle.heard_by(saga, state.viewer).reverse()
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
