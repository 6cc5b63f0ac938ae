"""Just enough HTTP to drive the server. A full client would cost as much as the move it times."""

import asyncio
import re
from collections.abc import Awaitable, Mapping, Sequence
from statistics import quantiles
from time import perf_counter
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

CSRF = "b" * 32
NEWEST = re.compile(rb'<article id="(entry-\w+)"')
Inputs = Mapping[str, Sequence[str]]


class Connection:
    def __init__(self, port: int, cookie: str) -> None:
        self.port = port
        self.headers = (
            f"Host: 127.0.0.1:{port}\r\nCookie: {cookie}; haint_csrf={CSRF}\r\n"
            f"X-CSRFToken: {CSRF}\r\nAccept-Encoding: gzip\r\n"
        )

    async def open(self) -> "Connection":
        self.reader, self.writer = await asyncio.open_connection(
            "127.0.0.1", self.port, limit=2**22
        )
        return self

    def asking(self, path: str) -> bytes:
        return f"GET {path} HTTP/1.1\r\n{self.headers}\r\n".encode()

    async def get(self, path: str) -> int:
        self.writer.write(self.asking(path))
        return await self._answer()

    async def post(self, path: str, inputs: Inputs) -> int:
        body = urlencode({**inputs, "_key": [uuid4().hex]}, doseq=True)
        self.writer.write(
            f"POST {path} HTTP/1.1\r\n{self.headers}Content-Length: {len(body)}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\n\r\n{body}".encode()
        )
        return await self._answer()

    async def _answer(self) -> int:
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        if b"content-length: " in head:
            await self.reader.readexactly(int(head.split(b"content-length: ")[1].split(b"\r")[0]))
        elif b"chunked" in head:
            await self.reader.readuntil(b"0\r\n\r\n")
        return int(head.split()[1])


class Stream:
    """Notes when each message that holds an entry arrives."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.arrivals: asyncio.Queue[float] = asyncio.Queue()
        self.newest = ""

    async def open(self, path: str) -> "Stream":
        self.connection.writer.write(self.connection.asking(path))
        self.reading = asyncio.create_task(self._read())
        await self.arrivals.get()
        return self

    async def _read(self) -> None:
        while message := await self.connection.reader.readuntil(b"\n\n"):
            if b'id="entries"' in message:
                self.arrivals.put_nowait(perf_counter())
                self.newest = found[1].decode() if (found := NEWEST.search(message)) else ""

    def close(self) -> None:
        self.reading.cancel()
        self.connection.writer.close()


class Table:
    """Six streams, and a seat that rolls."""

    def __init__(
        self, roller: Connection, path: str, inputs: Inputs, streams: list[Stream]
    ) -> None:
        self.roller, self.path, self.inputs, self.streams = roller, path, inputs, streams

    async def roll(self) -> float:
        """Milliseconds from the post to the last stream."""
        start = perf_counter()
        status = await self.roller.post(self.path, self.inputs)
        assert status == 204, f"{self.path} answered {status}"
        async with asyncio.timeout(30):
            return (max([await stream.arrivals.get() for stream in self.streams]) - start) * 1000

    def close(self) -> None:
        self.roller.writer.close()
        for stream in self.streams:
            stream.close()


async def timed(request: Awaitable[int], *expected: int) -> float:
    """Milliseconds until the whole answer, which must have one of these statuses."""
    start = perf_counter()
    status = await request
    assert status in expected, status
    return (perf_counter() - start) * 1000


def worst(rows: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Each figure of the game that has the highest."""
    return {key: max(row[key] for row in rows) for key in rows[0] if key != "game"}


def game_row(game: str, figures: Mapping[str, float]) -> dict[str, Any]:
    return {"game": game} | {key: round(value, 2) for key, value in figures.items()}


def percentile(times: Sequence[float], which: int) -> float:
    return quantiles(times, n=100, method="inclusive")[which - 1]
