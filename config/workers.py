"""Threads that run Django. A request goes to one whole, and comes back as a whole reply.

So a slow phone holds no thread, and no thread waits on the event loop.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any, cast

from a2wsgi.wsgi import build_environ

from config import bodies
from config.replies import Reply
from sagas.live.stream import Receive, Scope, Send

AT_ONCE = nullcontext()


class Workers:
    def __init__(self, wsgi: Any, threads: int) -> None:
        self._wsgi = wsgi
        self._threads = ThreadPoolExecutor(threads, "django")

    async def serve(
        self,
        scope: Scope,
        receive: Receive,
        send: Send,
        turn: AbstractAsyncContextManager[None] = AT_ONCE,
    ) -> None:
        """The request is in before its `turn`, and the reply goes out after it."""
        body = await bodies.whole(scope, receive, send)
        if body is None:
            return
        reply = Reply(scope)
        with body:
            environ = build_environ(cast("Any", scope), cast("Any", body))
            async with turn:
                loop = asyncio.get_running_loop()
                await loop.run_in_executor(self._threads, reply.keep, self._wsgi, environ)
        await reply.deliver(receive, send)
