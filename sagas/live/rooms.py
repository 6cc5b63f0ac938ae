"""The screens open on each Saga. One pass over the database serves them all."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import close_old_connections

from sagas.line import line
from sagas.live.outbox import Outbox
from sagas.live.presence import presence
from sagas.live.snapshot import Snapshot
from sagas.live.watcher import Unseated, Watcher
from sagas.storage import chronicle, recent, waking
from sagas.storage.store import SavedStore

HEARTBEAT_SECONDS = 10
# A screen further behind than this is drawn afresh.
MOST_NEWS = 100
MOST_SCREENS_A_SEAT = 12

BEAT = b"event: beat\ndata:\n\n"
GONE = b"event: gone\ndata:\n\n"
END = b""

T = TypeVar("T")
log = logging.getLogger(__name__)
# A room draws on one at a time, so a slow drawing holds up only its own table.
_threads = ThreadPoolExecutor(4, "draw")


async def in_thread(work: Callable[[], T]) -> T:
    def with_database() -> T:
        try:
            return work()
        finally:
            close_old_connections()

    # A move that is saved reaches its screens before another is begun.
    async with line.turn(goes_next=True):
        return await asyncio.get_running_loop().run_in_executor(_threads, with_database)


class Room:
    def __init__(self, saga: int) -> None:
        self.saga = saga
        self.outboxes: dict[Watcher, Outbox] = {}
        self.stirred = asyncio.Event()
        self.beat_due = False
        # For each hint since the last round, the entry that it came with.
        self.heard: list[chronicle.News | None] = []
        self.tasks = [asyncio.create_task(self._keep_up()), asyncio.create_task(self._beat())]

    def end(self, watcher: Watcher) -> None:
        if outbox := self.outboxes.pop(watcher, None):
            outbox.add(END)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self.beat_due = True
            self.stirred.set()

    async def _keep_up(self) -> None:
        while await self.stirred.wait():
            self.stirred.clear()
            await self._send_round()

    async def _send_round(self) -> None:
        watchers, beat, self.beat_due = list(self.outboxes), self.beat_due, False
        heard, self.heard = self.heard, []
        loop = asyncio.get_running_loop()
        seats = frozenset(watcher.sitting.seat.id for watcher in watchers)
        presence.see(self.saga, seats)
        connected, reported = presence.connected(self.saga), presence.to_report(self.saga, seats)

        def catch_up() -> None:
            cursors = [watcher.cursor for watcher in watchers if watcher.cursor is not None]
            news = _news(self.saga, min(cursors), [] if beat else heard) if cursors else []
            # Made after the news is read, so that no screen is drawn from an older state than that.
            store = (
                recent.store_after(self.saga, news[-1].entry.id) if news else SavedStore(self.saga)
            )
            snapshot = Snapshot(store, news)
            for watcher in watchers:
                if (message := _message(watcher, snapshot, news, connected, beat)) is not None:
                    loop.call_soon_threadsafe(self._send, watcher, message)
            waking.report_connected(self.saga, reported)

        try:
            await in_thread(catch_up)
        except Exception:
            log.exception("Could not update the screens of Saga %s", self.saga)
            for watcher in watchers:
                self.end(watcher)

    def _send(self, watcher: Watcher, message: bytes) -> None:
        if outbox := self.outboxes.get(watcher):
            is_keeping_up = outbox.add(message)
            outbox.is_complete = outbox.is_brief and message not in {END, GONE}
            if outbox.is_brief or message in {END, GONE} or not is_keeping_up:
                self.end(watcher)


def _news(saga: int, after: int, heard: list[chronicle.News | None]) -> list[chronicle.News]:
    """The database has it all, but need not be asked when this server saved just the next entry."""
    if len(heard) == 1 and heard[0] and heard[0].number == after + 1:
        return [heard[0]]
    return chronicle.news(saga, after, MOST_NEWS)


def _message(
    watcher: Watcher,
    snapshot: Snapshot,
    news: list[chronicle.News],
    connected: frozenset[str],
    beat: bool,
) -> bytes | None:
    try:
        afresh = watcher.cursor is None or len(news) == MOST_NEWS
        if beat or afresh:
            watcher.recheck()
        saga = watcher.sitting.saga
        html = watcher.draw(SavedStore(saga)) if afresh else watcher.update(snapshot)
    except Unseated:
        return GONE
    except Exception:
        log.exception("Could not draw %s", watcher.address)
        return END
    message = b"data: " + b"\ndata: ".join(html.encode().splitlines()) + b"\n\n" if html else b""
    if watcher.sitting.is_gm and watcher.connected != connected:
        watcher.connected = connected
        message += f"event: connected\ndata: {' '.join(sorted(connected))}\n\n".encode()
    return message or (BEAT if beat else None)


class Rooms:
    def __init__(self) -> None:
        self._rooms: dict[int, Room] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    def enter(self, watcher: Watcher, outbox: Outbox, *, is_new: bool) -> None:
        """One that `is_new` has yet to hear that it is live."""
        if self._loop is None:
            self._loop = asyncio.get_running_loop()
            waking.listen(self._wake_soon)
        saga, seat = watcher.sitting.saga, watcher.sitting.seat.id
        room = self._rooms.get(saga) or self._rooms.setdefault(saga, Room(saga))
        same_seat = [other for other in room.outboxes if other.sitting.seat.id == seat]
        if len(same_seat) >= MOST_SCREENS_A_SEAT:
            room.end(same_seat[0])
        room.outboxes[watcher] = outbox
        if outbox.is_brief:
            # Only a round may end it, or what a round was drawing meanwhile would be lost.
            room.beat_due |= is_new
        elif watcher.cursor is not None:
            # Its page is drawn already, so no drawing will come to say that it is live.
            outbox.add(BEAT)
        room.stirred.set()

    def leave(self, watcher: Watcher) -> None:
        presence.see(watcher.sitting.saga, [watcher.sitting.seat.id])
        if room := self._rooms.get(watcher.sitting.saga):
            room.end(watcher)
            if not room.outboxes:
                for task in self._rooms.pop(room.saga).tasks:
                    task.cancel()

    def close(self) -> None:
        for room in self._rooms.values():
            for watcher in list(room.outboxes):
                room.end(watcher)

    def _wake_soon(self, hint: waking.Hint) -> None:
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._wake, hint)

    def _wake(self, hint: waking.Hint) -> None:
        if hint.saga and hint.seats:
            presence.see(hint.saga, hint.seats)
        for room in self._rooms.values() if hint.saga is None else [self._rooms.get(hint.saga)]:
            if room:
                room.heard.append(hint.news)
                room.stirred.set()


rooms = Rooms()
