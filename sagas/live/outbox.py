"""What is waiting to be written to one screen's stream."""

import asyncio

MOST_UNSENT = 50
MOST_UNSENT_BYTES = 2_000_000


class Outbox:
    """A brief one ends with its first message, for a proxy that holds a stream back until then.

    An `asyncio.Queue` would take twenty times the memory, for each open screen.
    """

    def __init__(self, *, is_brief: bool) -> None:
        self.is_brief = is_brief
        # Whether it ended with all that its watcher has drawn, so that another can go on from it.
        self.is_complete = False
        self.unsent: list[bytes] = []
        self._unsent_bytes = 0
        self._arrival: asyncio.Future[None] | None = None

    def add(self, message: bytes) -> bool:
        """False if the screen is too far behind to be kept."""
        # Counted from when it last caught up. One message may be any size.
        self._unsent_bytes = self._unsent_bytes + len(message) if self.unsent else 0
        self.unsent.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)
        return len(self.unsent) <= MOST_UNSENT and self._unsent_bytes <= MOST_UNSENT_BYTES

    async def next(self) -> bytes:
        if not self.unsent:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self.unsent.pop(0)
