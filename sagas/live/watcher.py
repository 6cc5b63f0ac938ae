"""One open screen: what it shows, and what it must be sent to stay true."""

from functools import partial

from django.http import HttpRequest
from markupsafe import Markup

from games.engine import ANYONE, Entry, Scene, Seat, State, Store
from games.engine.screens.screen import Address
from sagas import seats
from sagas.live.canvas import Canvas
from sagas.live.reading import Reading
from sagas.live.snapshot import Snapshot
from sagas.screens import entries, frame
from sagas.screens.screen import Outlook, SeatScreen
from sagas.seats import Sitting
from sagas.storage import chronicle
from sagas.storage.chronicle import News


class Unseated(Exception):
    """The seat is no longer this browser's."""


class LiveScreen(SeatScreen):
    def is_under_way(self, kind: type[Scene]) -> bool:
        """Noted apart from the scene itself, which every hit in a fight changes."""
        if not isinstance(self.store, Reading) or kind.only_id() in self.stored:
            return super().is_under_way(kind)
        self.store.ids.add(chronicle.UNDER_WAY)
        return State(self.game, self.store.store, ANYONE).is_under_way(kind)


class Watcher:
    def __init__(self, request: HttpRequest, sitting: Sitting, address: Address) -> None:
        self.request = request
        self.sitting = sitting
        self.address = address
        # The last entry that this screen has had. None until it is first drawn.
        self.cursor: int | None = None
        self.has_entries = False
        # The seats that this screen was last told are connected.
        self.connected: frozenset[str] = frozenset()
        self._canvas = Canvas(frame.REGIONS, self._screen)

    def recheck(self) -> None:
        # The session and its user are cached on the request, and may have ended since.
        seats.authenticate(self.request)
        seat = self.sitting.seat.id.removeprefix("seat-")
        sitting = seats.find(self.request, self.sitting.saga, seat)
        if sitting is None:
            raise Unseated
        self.sitting = sitting

    def draw_panels(self, store: Store) -> dict[str, Markup]:
        self.cursor = self.sitting.last_entry
        return {id: Markup(html) for id, html in self._canvas.draw(Snapshot(store)).items()}

    def draw_entries(self, store: Store) -> Markup:
        screen, self.has_entries = self._screen(store), True
        heard = chronicle.heard_by(self.sitting.saga, screen.viewer).filter(number__lte=self.cursor)
        return entries.page_html(screen, chronicle.page(heard, screen.viewer))

    def draw(self, store: Store) -> str:
        """The current state and the latest entries, whatever was missed."""
        panels = [_partial(id, "outerMorph", html) for id, html in self.draw_panels(store).items()]
        return self.sitting.addressed("".join([*panels, self._all_entries(store)]))

    def update(self, snapshot: Snapshot) -> str:
        news, changed = snapshot.since(self.cursor or 0)
        if not news and self.has_entries:
            return ""
        self.cursor = news[-1].number if news else self.cursor
        if Seat.family in changed.families:
            self.recheck()
        differing = self._canvas.update(snapshot, changed)
        panels = [_partial(id, "outerMorph", html) for id, html in differing.items()]
        return self.sitting.addressed("".join([*panels, self._new_entries(snapshot, news)]))

    def _new_entries(self, snapshot: Snapshot, news: list[News]) -> str:
        if self.has_entries:
            numbers = tuple(item.number for item in news)
            html = self._canvas.shared(snapshot, numbers, partial(_added_and_amended, news))
            if html is not None:
                return html
        return self._all_entries(snapshot.store)

    def _all_entries(self, store: Store) -> str:
        return _partial("entries", "innerMorph", self.draw_entries(store) or " ")

    def _screen(self, store: Store, outlook: Outlook | None = None) -> SeatScreen:
        return LiveScreen(self.request, self.sitting, self.address, store, outlook)


def _added_and_amended(news: list[News], screen: SeatScreen) -> str | None:
    """None if the whole chronicle must be drawn again."""
    ids = dict.fromkeys(id for item in news for id in item.stirred.amended)
    amended = [entry for id in ids if (entry := screen.store.entry(id))]
    if any(_may_come_or_go(screen, entry) for entry in amended):
        return None
    added = "".join(entries.html(screen, item.entry) for item in reversed(news))
    again = (_partial(entry.id, "outerMorph", entries.html(screen, entry)) for entry in amended)
    return _partial("entries", "afterbegin", added) + "".join(again)


def _may_come_or_go(screen: SeatScreen, entry: Entry) -> bool:
    """Whether undoing it takes it out of this seat's chronicle."""
    standing, undone = (entry.model_copy(update={"undone": one}) for one in (False, True))
    return bool(screen.viewer.entry(standing)) != bool(screen.viewer.entry(undone))


def _partial(id: str, swap: str, html: str) -> str:
    return html and f'<hx-partial id="{id}" hx-swap="{swap}">{html}</hx-partial>'
