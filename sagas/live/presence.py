"""Which seats have a screen open, on this server or on another of the same database."""

import time
from collections import defaultdict
from collections.abc import Iterable

# Long enough for a glance at another app, and for two of another server's heartbeats to be late.
GRACE_SECONDS = 30
REPORT_SECONDS = 5


class Presence:
    """Used from the event loop alone."""

    def __init__(self) -> None:
        self._last_seen: defaultdict[int, dict[str, float]] = defaultdict(dict)
        self._reported: dict[int, tuple[float, frozenset[str]]] = {}

    def see(self, saga: int, seats: Iterable[str]) -> None:
        self._last_seen[saga].update(dict.fromkeys(seats, time.monotonic()))

    def connected(self, saga: int) -> frozenset[str]:
        since = time.monotonic() - GRACE_SECONDS
        return frozenset(seat for seat, seen in self._last_seen[saga].items() if seen > since)

    def to_report(self, saga: int, seats: frozenset[str]) -> frozenset[str]:
        """This server's own seats, unless the other servers have just heard of them all."""
        now = time.monotonic()
        when, reported = self._reported.get(saga, (now, frozenset()))
        if seats <= reported and now - when < REPORT_SECONDS:
            return frozenset()
        self._reported[saga] = now, seats
        return seats


presence = Presence()
