"""Takes in a request's whole body before Django sees it, so a slow phone holds no thread."""

from contextlib import ExitStack, suppress
from io import BytesIO
from shutil import disk_usage
from tempfile import SpooledTemporaryFile, gettempdir
from typing import IO

from django.core.handlers.asgi import ASGIRequest
from django.db import DatabaseError

from sagas import seats
from sagas.live.rooms import in_thread
from sagas.live.stream import Receive, Scope, Send

MB = 1_000_000
LARGEST = 25 * MB


async def whole(scope: Scope, receive: Receive, send: Send) -> IO[bytes] | None:
    """Nothing if it was too large, and has been refused, or if the browser hung up."""
    is_an_import = scope["path"].endswith(("/import", "/bring-notes"))
    most = await in_thread(lambda: _room_for(scope)) if is_an_import else LARGEST
    if int(dict(scope["headers"]).get(b"content-length", 0)) > most:
        await _refuse(send, most)
        return None
    with ExitStack() as unfinished:
        body, more = unfinished.enter_context(SpooledTemporaryFile(MB)), True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body.write(message.get("body", b""))
            more = message.get("more_body", False)
            if body.tell() > most:
                await _refuse(send, most)
                return None
        body.seek(0)
        unfinished.pop_all()
        return body


def _room_for(scope: Scope) -> int:
    """An export can be any size, so a GM's import is bounded here only by the disk."""
    request = ASGIRequest(scope, BytesIO())
    seats.authenticate(request)
    with suppress(DatabaseError):
        if request.user.is_authenticated:
            # Django spools a copy of its own, and the database then needs about as much again.
            return max(LARGEST, disk_usage(gettempdir()).free // 3)
    return LARGEST


async def _refuse(send: Send, most: int) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": b"That is over %d MB." % (most // MB)})
