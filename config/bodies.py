"""Takes in a request's whole body before Django sees it, so a slow phone holds no thread."""

from collections.abc import Awaitable, Callable, MutableMapping
from tempfile import SpooledTemporaryFile
from typing import Any

from sagas.live.stream import Receive, Scope, Send

MB = 1_000_000
LARGEST = 25 * MB
LARGEST_IMPORT = 300 * MB
App = Callable[[Scope, Receive, Send], Awaitable[None]]


async def whole(app: App, scope: Scope, receive: Receive, send: Send) -> None:
    most = LARGEST_IMPORT if scope["path"] == "/import" else LARGEST
    if int(dict(scope["headers"]).get(b"content-length", 0)) > most:
        return await _refuse(send, most)
    with SpooledTemporaryFile(MB) as body:
        more = True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body.write(message.get("body", b""))
            more = message.get("more_body", False)
            if body.tell() > most:
                return await _refuse(send, most)
        size = body.tell()
        body.seek(0)

        async def replay() -> MutableMapping[str, Any]:
            return {"type": "http.request", "body": body.read(MB), "more_body": body.tell() < size}

        return await app(scope, replay, send)


async def _refuse(send: Send, most: int) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": b"That is over %d MB." % (most // MB)})
