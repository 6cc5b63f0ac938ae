"""The panels of one open screen. Each is looked at again only when something that it read has
changed, and sent again only when it then differs.
"""

import sys
from collections.abc import Callable, Iterable
from typing import NamedTuple

from games.engine import Entry, Slot, Store, family_of
from games.engine.chronicle.traces import Trace
from games.engine.records.documents import Row
from games.engine.state.store import Listing
from sagas.screens import drawing
from sagas.screens.drawing import Drawn
from sagas.screens.screen import SeatScreen
from sagas.storage.chronicle import News


class Reading:
    """A store that notes all that was read from it, which is all that a view depends on."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.ids: set[str] = set()
        self.listings: set[Listing] = set()
        self.recaps = False

    def row(self, id: str) -> Row | None:
        self.ids.add(id)
        return self.store.row(id)

    def rows(self, listing: Listing) -> list[Row]:
        self.listings.add(listing)
        return self.store.rows(listing)

    def entry(self, id: str) -> Entry | None:
        return self.store.entry(id)

    def trace(self, id: str) -> Trace | None:
        return self.store.trace(id)

    def since(self, id: str) -> list[tuple[Entry, Trace]]:
        return self.store.since(id)

    def notable(self, session: int) -> list[Entry]:
        self.recaps = True
        return self.store.notable(session)

    def report(self, row: Row) -> None:
        self.store.report(row)


class Shown(NamedTuple):
    """What is kept of a panel once it is sent."""

    slot: Slot
    # Of its own HTML, and of the ids of the panels inside it.
    digest: int
    inside: tuple[Slot, ...]
    ids: tuple[str, ...]
    listings: tuple[Listing, ...]
    recaps: bool

    def is_stale_after(self, news: News) -> bool:
        if self.recaps and (news.entry.is_notable or news.stirred.amended):
            return True
        return any(
            id in self.ids
            or any(it.family == family_of(id) and it.holds(*rest) for it in self.listings)
            for id, *rest in news.stirred.records
        )


class Canvas:
    def __init__(self, regions: Iterable[Slot], screen_on: Callable[[Store], SeatScreen]) -> None:
        self._regions = regions
        self._screen_on = screen_on
        self._shown: dict[str, Shown] = {}

    def draw(self, store: Store) -> dict[str, str]:
        """Every region's HTML, by its element's id."""
        self._shown = {}
        return {slot.id: self._whole(slot, store) for slot in self._regions}

    def update(self, store: Store, news: list[News]) -> dict[str, str]:
        """The HTML of each panel that has changed, by its element's id."""
        before, self._shown = self._shown, {}
        changed = {}
        waiting = list(self._regions)
        for slot in waiting:
            was = self._shown[slot.id] = before[slot.id]
            if slot != was.slot or any(map(was.is_stale_after, news)):
                drawn = self._draw(slot, store)
                if self._shown[slot.id].digest != was.digest:
                    changed[slot.id] = self._filled(slot, drawn, store)
                    continue
            waiting += self._shown[slot.id].inside
        return changed

    def _whole(self, slot: Slot, store: Store) -> str:
        return self._filled(slot, self._draw(slot, store), store)

    def _filled(self, slot: Slot, drawn: Drawn, store: Store) -> str:
        return slot.wrapped(drawn.filled(lambda inner: self._whole(inner, store)))

    def _draw(self, slot: Slot, store: Store) -> Drawn:
        read = Reading(store)
        drawn = drawing.draw(slot, self._screen_on(read))
        self._shown[slot.id] = Shown(
            slot=slot,
            digest=hash((drawn.html, *(inner.id for inner in drawn.slots))),
            inside=drawn.slots,
            ids=tuple(sys.intern(str(id)) for id in read.ids),
            listings=tuple(read.listings),
            recaps=read.recaps,
        )
        return drawn
