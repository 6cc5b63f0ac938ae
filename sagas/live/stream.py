"""The stream's own ASGI route. A Django view would hold a thread and a connection for each."""

import asyncio
import re
from collections.abc import Awaitable, Callable, MutableMapping
from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.db import DatabaseError

from games.catalog import NotInstalled
from games.engine.screens.screen import Address
from sagas import seats
from sagas.live import handover
from sagas.live.outbox import Outbox
from sagas.live.rooms import GONE, in_thread, rooms
from sagas.live.watcher import Watcher
from sagas.screens.screen import HANDOVER

PATH = re.compile(r"/s/([0-9]{1,19})/([a-z0-9]+)/stream/([a-z_-]*)/?([\w-]*)", re.ASCII)
STALLED_SECONDS = 30
# A screen whose stream is held back asks for brief ones, and names the last in asking for the next.
BRIEF = "Haint-Brief"
RESUMES = "Last-Event-ID"
HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]

Scope = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[MutableMapping[str, Any]]]
Send = Callable[[MutableMapping[str, Any]], Awaitable[None]]


async def serve(scope: Scope, receive: Receive, send: Send) -> None:
    request = ASGIRequest(scope, BytesIO())
    try:
        watcher = await in_thread(lambda: _watcher(request))
        status, last_words = (200, b"") if watcher else (404, GONE)
    except DatabaseError:
        watcher, status, last_words = None, 503, b""
    await send({"type": "http.response.start", "status": status, "headers": HEADERS})
    if watcher:
        outbox = Outbox(is_brief=BRIEF in request.headers)
        rooms.enter(watcher, outbox, is_new=RESUMES not in request.headers)
        hung_up = asyncio.create_task(_until_hung_up(receive))
        hung_up.add_done_callback(lambda _: rooms.leave(watcher))
        try:
            await _deliver(outbox, send)
        finally:
            hung_up.cancel()
        if outbox.is_complete and not outbox.unsent:
            last_words = f"id: {handover.leave(watcher)}\n\n".encode()
    await _write(send, last_words, more=False)


def _watcher(request: ASGIRequest) -> Watcher | None:
    [(saga, seat, tab, subject)] = PATH.findall(request.path)
    seats.authenticate(request)
    try:
        sitting = seats.find(request, int(saga), seat)
    except NotInstalled:
        return None
    if sitting is None:
        return None
    fresh = Watcher(request, sitting, Address(tab, subject))
    return handover.take_over(request.headers.get(RESUMES) or request.GET.get(HANDOVER, ""), fresh)


async def _deliver(outbox: Outbox, send: Send) -> None:
    while (message := await outbox.next()) and await _write(send, message, more=True):
        del message  # Or every idle stream would hold on to its last screen.


async def _write(send: Send, body: bytes, *, more: bool) -> bool:
    try:
        async with asyncio.timeout(STALLED_SECONDS):
            await send({"type": "http.response.body", "body": body, "more_body": more})
    except TimeoutError:
        return False
    return True


async def _until_hung_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
