"""Sends a job's output, or any large response, from disk, so a stalled download holds no memory."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, closing, suppress
from tempfile import TemporaryFile
from typing import IO, Any

from sagas.jobs.job import Job
from sagas.jobs.responses import JOBS
from sagas.jobs.running import CHUNK, output_of
from sagas.live.stream import Receive, Scope, Send

MOST_HELD = 500_000
STALLED_SECONDS = 300


class Reply:
    """Keeps what Django sends: the start of it in memory, and any more on disk."""

    def __init__(self, scope: Scope) -> None:
        self._jobs: list[Job] = []
        self._status = 0
        self._headers: list[tuple[str, str]] = []
        self._held = b""
        self._spool: IO[bytes] | None = None
        scope[JOBS] = self._jobs

    def keep(self, wsgi: Callable[..., Any], environ: object) -> None:
        with closing(wsgi(environ, self._start)) as response:
            for chunk in response:
                if not self._spool and len(self._held) + len(chunk) <= MOST_HELD:
                    self._held += chunk
                else:
                    self._spool = self._spool or TemporaryFile()  # noqa: SIM115 (`_read` closes it)
                    self._spool.write(chunk)

    def _start(self, status: str, headers: list[tuple[str, str]]) -> None:
        self._status, self._headers = int(status.split()[0]), headers

    async def deliver(self, receive: Receive, send: Send) -> None:
        headers = [
            (name.lower().encode(), value.strip().encode("latin-1"))
            for name, value in self._headers
            if not (self._jobs and name == "Content-Length")
        ]
        await send({"type": "http.response.start", "status": self._status, "headers": headers})
        if self._jobs:
            await _send_until_hung_up(output_of(self._jobs[0]), receive, send)
            return
        is_more = self._spool is not None
        await send({"type": "http.response.body", "body": self._held, "more_body": is_more})
        if self._spool:
            await _send_until_hung_up(_read(self._spool), receive, send)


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
