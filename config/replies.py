"""Sends a job's output, or any large response, from disk, so a stalled download holds no memory."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, MutableMapping
from contextlib import aclosing, suppress
from tempfile import TemporaryFile
from typing import IO, Any

from sagas.jobs.job import Job
from sagas.jobs.responses import JOBS
from sagas.jobs.running import CHUNK, output_of
from sagas.live.stream import Receive, Scope, Send

MOST_HELD = 500_000
STALLED_SECONDS = 300
App = Callable[[Scope, Receive, Send], Awaitable[None]]


class Reply:
    """Passes on what Django sends, up to the point at which the rest must come from disk."""

    def __init__(self, send: Send) -> None:
        self.jobs: list[Job] = []
        self.spool: IO[bytes] | None = None
        self._send = send
        self._size = 0

    async def send(self, message: MutableMapping[str, Any]) -> None:
        if message["type"] == "http.response.start":
            if self.jobs:
                message["headers"] = [h for h in message["headers"] if h[0] != b"content-length"]
            await self._send(message)
        elif not self.jobs:
            self._size += len(message["body"])
            if self._size <= MOST_HELD:
                await self._send(message)
            else:
                self.spool = self.spool or TemporaryFile()  # noqa: SIM115 (`_read` closes it)
                self.spool.write(message["body"])


async def from_disk(app: App, scope: Scope, receive: Receive, send: Send) -> None:
    reply = Reply(send)
    scope[JOBS] = reply.jobs
    await app(scope, receive, reply.send)
    if reply.jobs:
        await _send_until_hung_up(output_of(reply.jobs[0]), receive, send)
    elif reply.spool:
        await _send_until_hung_up(_read(reply.spool), receive, send)


async def _read(spool: IO[bytes]) -> AsyncGenerator[bytes, None]:
    with spool:
        spool.seek(0)
        while chunk := spool.read(CHUNK):
            yield chunk


async def _send_until_hung_up(
    chunks: AsyncGenerator[bytes, None], receive: Receive, send: Send
) -> None:
    sending = asyncio.create_task(_send_all(chunks, send))
    # The request has been read whole, so all that is left to hear is that it is over.
    hung_up = asyncio.ensure_future(receive())
    hung_up.add_done_callback(lambda _: sending.cancel())
    try:
        await asyncio.wait([sending])
    finally:
        hung_up.cancel()
    if not sending.cancelled():
        sending.result()


async def _send_all(chunks: AsyncGenerator[bytes, None], send: Send) -> None:
    """A failure leaves the response unfinished, so that no browser keeps half a file."""
    with suppress(TimeoutError):
        async with aclosing(chunks):
            async for chunk in chunks:
                async with asyncio.timeout(STALLED_SECONDS):
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
                # Sending need not wait, and then nothing else would get a turn.
                await asyncio.sleep(0)
        await send({"type": "http.response.body", "body": b""})
