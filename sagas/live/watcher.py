"""One open screen: what it shows, and what it must be sent to stay true."""

from django.http import HttpRequest

from games.records import Seat
from games.store import Store, family_of
from sagas import chronicle, seats
from sagas.chronicle import News
from sagas.live.regions import Regions
from sagas.screens.screen import Address, Screen
from sagas.seats import Sitting


class Unseated(Exception):
    """The seat is no longer this browser's."""


class Watcher:
    def __init__(self, request: HttpRequest, sitting: Sitting, address: Address) -> None:
        self.request = request
        self.sitting = sitting
        self.address = address
        # The last entry that this screen has had. None until it is first drawn.
        self.cursor: int | None = None
        self._regions = Regions(self._screen)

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
        return self._redraw(store, None) + _partial("entries", "innerMorph", screen.entries(page))

    def update(self, store: Store, news: list[News]) -> str:
        news = [item for item in news if item.number > (self.cursor or 0)]
        if not news:
            return ""
        self.cursor = news[-1].number
        if any(family_of(id) == Seat.family for item in news for id, *_ in item.stirred.records):
            self.recheck()
        screen = self._screen(store)
        added = "".join(screen.entry(item.entry) for item in reversed(news))
        parts = [
            self._redraw(store, news),
            _partial("entries", "afterbegin", added),
        ]
        for id in dict.fromkeys(id for item in news for id in item.stirred.amended):
            if entry := store.entry(id):
                parts.append(_partial(id, "outerMorph", screen.entry(entry)))
        return "".join(parts)

    def _redraw(self, store: Store, news: list[News] | None) -> str:
        changed = self._regions.changed(store, news)
        return "".join(_partial(id, "outerMorph", html) for id, html in changed.items())

    def _screen(self, store: Store) -> Screen:
        return Screen(self.request, self.sitting, self.address, store)


def _partial(id: str, swap: str, html: str) -> str:
    return html and f'<hx-partial id="{id}" hx-swap="{swap}">{html}</hx-partial>'
