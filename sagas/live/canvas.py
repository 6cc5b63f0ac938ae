"""The panels of one open screen. Each is looked at again only when something that it read has
changed, and sent again only when it then differs.
"""

import sys
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import NamedTuple, TypeVar

from games.engine import MB, Slot, Store, cached
from sagas.live.reading import Changed, Read, Reading
from sagas.live.snapshot import Done, Snapshot
from sagas.screens import drawing
from sagas.screens.marks import MarkedHtml
from sagas.screens.screen import Outlook, SeatScreen

H = TypeVar("H", bound=Hashable)
T = TypeVar("T")


class Shown(NamedTuple):
    """What is kept of a panel once it is sent."""

    slot: Slot
    # Of its own HTML, and of the ids of the panels inside it.
    digest: int
    inside: tuple[tuple[str, Slot], ...]
    read: Read


class Canvas:
    def __init__(
        self, regions: Iterable[Slot], screen_on: Callable[[Store, Outlook | None], SeatScreen]
    ) -> None:
        self.outlook = Outlook((), frozenset())
        self._regions = _one_copy(_with_ids(regions))
        self._screen_on = screen_on
        self._shown: dict[str, Shown] = {}
        self._outlook_read = Read()
        # Equal for screens that differ in nothing but their seats.
        self._place: Hashable = None

    def draw(self, snapshot: Snapshot) -> dict[str, str]:
        """Every region's HTML, by its element's id."""
        self._shown = {}
        self._look_out(snapshot.store)
        regions = {id: self._whole(slot, snapshot) for id, slot in self._regions}
        self._shown = {sys.intern(id): _compact(shown) for id, shown in self._shown.items()}
        return regions

    def update(self, snapshot: Snapshot, changed: Changed) -> dict[str, str]:
        """The HTML of each panel that now differs, by its element's id."""
        if changed.is_nothing:
            return {}
        before, self._shown, outlook = self._shown, {}, self.outlook
        if changed.outdates(self._outlook_read):
            self._look_out(snapshot.store)
        is_all_stale = self.outlook != outlook
        differing = {}
        waiting = list(self._regions)
        for id, slot in waiting:
            was = self._shown[id] = before[id]
            if is_all_stale or slot != was.slot or changed.outdates(was.read):
                drawn = self._draw(slot, snapshot)
                if self._shown[id].digest != was.digest:
                    differing[id] = self._filled(slot, drawn, snapshot)
                    continue
            waiting += self._shown[id].inside
        return differing

    def shared(self, snapshot: Snapshot, key: Hashable, work: Callable[[SeatScreen], T]) -> T:
        """Done once for all screens like this one, and again for each seat that it concerns."""
        done, own_key = snapshot.done.setdefault(self._place, {}), (self.outlook.ids, key)
        found = done.get(key)
        if not (found and found.disowned.isdisjoint(self.outlook.ids)):
            found = done.get(own_key)
        if not found:
            screen = self._screen_on(Reading(snapshot.store), self.outlook)
            found = Done(work(screen), screen.viewer.disowned)
            if not screen.saw_its_request:
                done[own_key if screen.viewer.was_personal else key] = found
        value: T = found.value
        return value

    def _look_out(self, store: Store) -> None:
        reading = Reading(store)
        screen = self._screen_on(reading, None)
        self.outlook = Outlook(screen.tabs, screen.viewer.ids)
        self._outlook_read = reading.so_far()
        self._place = screen.viewer.role, screen.address, screen.tabs, *screen.query.items()

    def _whole(self, slot: Slot, snapshot: Snapshot) -> str:
        return self._filled(slot, self._draw(slot, snapshot), snapshot)

    def _filled(self, slot: Slot, drawn: MarkedHtml, snapshot: Snapshot) -> str:
        return slot.wrapped(drawn.filled(lambda inner: self._whole(inner, snapshot)))

    def _draw(self, slot: Slot, snapshot: Snapshot) -> MarkedHtml:
        drawn, self._shown[slot.id] = self.shared(snapshot, slot, partial(_worked_out, slot))
        return drawn


def _worked_out(slot: Slot, screen: SeatScreen) -> tuple[MarkedHtml, Shown]:
    assert isinstance(screen.store, Reading)
    drawn = drawing.draw(slot, screen)
    inside = _with_ids(drawn.slots)
    digest = hash((drawn.html, *[id for id, _ in inside]))
    return drawn, Shown(slot, digest, inside, screen.store.so_far())


def _with_ids(slots: Iterable[Slot]) -> tuple[tuple[str, Slot], ...]:
    return tuple([(sys.intern(slot.id), slot) for slot in slots])


def _compact(shown: Shown) -> Shown:
    """Screens that open one by one have much in common, and keep it for as long as they last."""
    read = shown.read._replace(listings=tuple(map(_one_copy, shown.read.listings)))
    inside = _one_copy(tuple([(id, _one_copy(slot)) for id, slot in shown.inside]))
    return _one_copy(Shown(_one_copy(shown.slot), shown.digest, inside, _one_copy(read)))


@cached(MB, lambda value, _: sys.getsizeof(value), typed=True)
def _one_copy(value: H) -> H:
    return value
