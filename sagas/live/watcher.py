"""One open screen: what it shows, and what it must be sent to stay true."""

from django.http import HttpRequest

from games.chronicle import Entry, Trace
from games.documents import Row
from games.records import Seat
from games.store import Listing, Store, family_of
from sagas import chronicle, seats
from sagas.chronicle import News
from sagas.screens.screen import Address, Screen
from sagas.seats import Sitting


class Watched:
    """A store that notes what was read from it, which is all that a screen can depend on."""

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
        self._ids: set[str] = set()
        self._listings: set[Listing] = set()
        self._recaps = False
        self._drawn: dict[str, int] = {}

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
        return self._regions(store) + _partial("entries", "innerMorph", screen.entries(page))

    def update(self, store: Store, news: list[News]) -> str:
        news = [item for item in news if item.number > (self.cursor or 0)]
        if not news:
            return ""
        self.cursor = news[-1].number
        if any(family_of(id) == Seat.family for item in news for id, *_ in item.stirred.records):
            self.recheck()
        stale = any(map(self._depends_on, news))
        screen = self._screen(store)
        added = "".join(screen.entry(item.entry) for item in reversed(news))
        parts = [self._regions(store) if stale else "", _partial("entries", "afterbegin", added)]
        for id in dict.fromkeys(id for item in news for id in item.stirred.amended):
            if entry := store.entry(id):
                parts.append(_partial(id, "outerMorph", screen.entry(entry)))
        return "".join(parts)

    def _regions(self, store: Store) -> str:
        watched = Watched(store)
        regions = self._screen(watched).regions()
        self._ids, self._listings, self._recaps = watched.ids, watched.listings, watched.recaps
        changed = {id: html for id, html in regions.items() if hash(html) != self._drawn.get(id)}
        self._drawn = {id: hash(html) for id, html in regions.items()}
        return "".join(_partial(id, "outerMorph", html) for id, html in changed.items())

    def _screen(self, store: Store) -> Screen:
        return Screen(self.request, self.sitting, self.address, store)

    def _depends_on(self, news: News) -> bool:
        stirred = news.stirred
        if self._recaps and (news.entry.is_notable or stirred.amended):
            return True
        return any(
            id in self._ids
            or any(it.family == family_of(id) and it.holds(*rest) for it in self._listings)
            for id, *rest in stirred.records
        )


def _partial(id: str, swap: str, html: str) -> str:
    return html and f'<hx-partial id="{id}" hx-swap="{swap}">{html}</hx-partial>'
