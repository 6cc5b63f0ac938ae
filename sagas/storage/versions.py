"""The earlier versions of each text. There is room for only so many, spread over its past."""

from collections.abc import Iterable
from contextlib import suppress
from uuid import uuid4

from django.utils import timezone

from games.common.writing import Version
from games.engine import Seat
from games.engine.chronicle.traces import Change
from games.engine.records.documents import Row, Unreadable
from games.engine.state.store import Listing
from sagas.models.records import StoredVersion
from sagas.models.saga import GRACE
from sagas.storage import chronicle
from sagas.storage.store import SavedStore

MOST_KEPT = 30
MOST_CHARACTERS = 1_500_000
NEWEST_KEPT = 3


def find(saga: int, id: str) -> Version | None:
    return next(iter(_read(filter(None, [SavedStore(saga).row(id)]))), None)


def of(saga: int, text: str, seat: Seat | None = None) -> list[Version]:
    """Newest first. A player has only their own, since the GM's may hold secrets."""
    found = _read(SavedStore(saga).rows(Listing(Version.family, owner=text)))
    seen = [one for one in found if seat is None or seat.role == "gm" or one.seat == seat.id]
    return sorted(seen, key=lambda one: one.saved, reverse=True)


def drafts(saga: int, text: str | None = None) -> list[Version]:
    return _read(SavedStore(saga).rows(Listing(Version.family, owner=text, shelf="draft")))


def put(saga: int, version: Version) -> None:
    SavedStore(saga).save([Change(version.id, None, version.as_row())])


def drop(saga: int, id: str) -> None:
    SavedStore(saga).save([Change(id, None, None)])


def sweep() -> None:
    """Those of a deleted page go once they are old, and no undo can bring the page back."""
    texts = StoredVersion.objects.values_list("saga", "owner").distinct()
    for saga, text in list(texts):
        page = text.partition(".")[0]
        if SavedStore(saga).row(page) is None:
            kept = (one for one in of(saga, text) if one.base is None)
            old = [one for one in kept if timezone.now() - one.saved > GRACE]
            if old and not any(page in trace for trace in chronicle.traces(saga)):
                for version in old:
                    drop(saga, version.id)


def keep_copy(saga: int, version: Version, seat: Seat) -> None:
    """Unless this seat could bring that very text back already."""
    others = [one for one in of(saga, version.owner, seat) if one.id != version.id]
    if version.text and all(one.text != version.text for one in others):
        copy = {"id": f"{Version.family}-{uuid4().hex[:14]}", "base": None, "saves": 0}
        put(saga, version.model_copy(update=copy))
    _thin(saga, version.owner)


def _thin(saga: int, text: str) -> None:
    kept = [one for one in of(saga, text) if one.base is None]
    while len(kept) > NEWEST_KEPT + 1 and (
        len(kept) > MOST_KEPT or sum(len(one.text) for one in kept) > MOST_CHARACTERS
    ):
        # The one that leaves the smallest gap for its age goes. The oldest stays.
        def gap(at: int) -> float:
            age = (kept[0].saved - kept[at].saved).total_seconds() + 1
            return (kept[at - 1].saved - kept[at + 1].saved).total_seconds() / age

        drop(saga, kept.pop(min(range(NEWEST_KEPT, len(kept) - 1), key=gap)).id)


def _read(rows: Iterable[Row]) -> list[Version]:
    found = []
    for row in rows:
        with suppress(Unreadable):
            found.append(row.read())
    return [one for one in found if isinstance(one, Version)]
