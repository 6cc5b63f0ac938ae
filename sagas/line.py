"""Short work takes the interpreter one piece at a time.

Threads that share it all finish late, where in a line only the last one does.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field


@dataclass
class Line:
    # More than most moves and pages take. Heavier work goes on beside the line.
    longest_turn_seconds: float = 0.015
    # Turns may be spent waiting on a slow disk or database, and then threads do better together.
    longest_wait_seconds: float = 0.05
    _places: list[asyncio.Event] = field(default_factory=list)

    @asynccontextmanager
    async def turn(self, *, goes_next: bool = False) -> AsyncIterator[None]:
        place, overrun = asyncio.Event(), None
        self._places.insert(1 if goes_next else len(self._places), place)
        try:
            if place is not self._places[0]:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self.longest_wait_seconds):
                        await place.wait()
            loop = asyncio.get_running_loop()
            overrun = loop.call_later(self.longest_turn_seconds, self._leave, place)
            yield
        finally:
            if overrun:
                overrun.cancel()
            self._leave(place)

    def _leave(self, place: asyncio.Event) -> None:
        if place in self._places:
            self._places.remove(place)
        if self._places:
            self._places[0].set()


line = Line()
