"""One open screen: what it shows, and what it must be sent to stay true."""

from django.http import HttpRequest

from games.chronicle import Entry, Trace
from games.documents import Row
from games.records import Seat
from games.store import Listing, Store, family_of
from sagas import chronicle, seats
from sagas.chronicle import News
from sagas.screens.screen import REGIONS, Address, Screen
from sagas.seats import Sitting


class Region:
    """One part of a screen. As its store, this notes all that it read, and so all it depends on."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.ids: set[str] = set()
        self.listings: set[Listing] = set()
        self.recaps = False
        self.drawn = 0

    def is_stale_after(self, news: News) -> bool:
        if self.recaps and (news.entry.is_notable or news.stirred.amended):
            return True
        return any(
            id in self.ids
            or any(it.family == family_of(id) and it.holds(*rest) for it in self.listings)
            for id, *rest in news.stirred.records
        )

    def row(self, id: str) -> Row | None:
        self.ids.add(id)
        return self.store.row(id)

    def rows(self, listing: Listing) -> list[Row]:
        self.listings.add(listing)
        return self.store.rows(listing)

    def entry(self, id: str) -> Entry | None:
        return self.store.entry(id)

    def since(self, id: str, most: int) -> list[tuple[Entry, Trace]]:
        return self.store.since(id, most)

    def notable(self, session: int) -> list[Entry]:
        self.recaps = True
        return self.store.notable(session)


class Unseated(Exception):
    """The seat is no longer this browser's."""


class Watcher:
    def __init__(self, request: HttpRequest, sitting: Sitting, address: Address) -> None:
        self.request = request
        self.sitting = sitting
        self.address = address
        # The last entry that this screen has had. None until it is first drawn.
        self.cursor: int | None = None
        self._regions: dict[str, Region] = {}

    def recheck(self) -> None:
        # The session and its user are cached on the request, and may have ended since.
        seats.authenticate(self.request)
        seat = self.sitting.seat.id.removeprefix("seat-")
        sitting = seats.find(self.request, self.sitting.saga, seat)
        if sitting is None:
            raise Unseated
        self.sitting = sitting

    def draw(self, store: Store) -> str:
        """The current state and the latest entries, whatever was missed."""
        self.cursor = self.sitting.last_entry
        screen = self._screen(store)
        entries = chronicle.heard_by(self.sitting.saga, screen.state.viewer)
        page = chronicle.page(entries.filter(number__lte=self.cursor), screen.state.viewer)
        regions = "".join(self._redraw(id, store) for id in REGIONS)
        return regions + _partial("entries", "innerMorph", screen.entries(page))

    def update(self, store: Store, news: list[News]) -> str:
        news = [item for item in news if item.number > (self.cursor or 0)]
        if not news:
            return ""
        self.cursor = news[-1].number
        if any(family_of(id) == Seat.family for item in news for id, *_ in item.stirred.records):
            self.recheck()
        stale = [id for id, it in self._regions.items() if any(map(it.is_stale_after, news))]
        screen = self._screen(store)
        added = "".join(screen.entry(item.entry) for item in reversed(news))
        parts = [
            *(self._redraw(id, store) for id in stale),
            _partial("entries", "afterbegin", added),
        ]
        for id in dict.fromkeys(id for item in news for id in item.stirred.amended):
            if entry := store.entry(id):
                parts.append(_partial(id, "outerMorph", screen.entry(entry)))
        return "".join(parts)

    def _redraw(self, id: str, store: Store) -> str:
        before, region = self._regions.get(id), Region(store)
        html = self._screen(region).region(id)
        region.drawn = hash(html)
        del region.store  # It holds every row that this pass fetched.
        self._regions[id] = region
        return "" if before and before.drawn == region.drawn else _partial(id, "outerMorph", html)

    def _screen(self, store: Store) -> Screen:
        return Screen(self.request, self.sitting, self.address, store)


def _partial(id: str, swap: str, html: str) -> str:
    return html and f'<hx-partial id="{id}" hx-swap="{swap}">{html}</hx-partial>'
