"""Static files and live streams are served on the event loop, and Django on a few threads."""

import os
import re
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
wsgi = cast("Any", get_wsgi_application())

from config import bodies, replies, turns  # noqa: E402 (these need Django set up)
from sagas import memory  # noqa: E402
from sagas.live import stream  # noqa: E402

# With no bound on the send queue, a slow download holds no thread either.
django: Any = WSGIMiddleware(memory.giving_back(wsgi), workers=6, send_queue_size=0)
# On a thread of its own, so that it answers however busy the others are.
health: Any = WSGIMiddleware(wsgi, workers=1, send_queue_size=0)
# Pictures are converted one at a time. Those that wait do so here, and hold no thread of the six.
uploads: Any = WSGIMiddleware(django.app, workers=1, send_queue_size=0)
UPLOAD = re.compile(r"/s/\d+/[^/]+/(picture|portrait(/[^/]+)?)")

turns.share_the_interpreter()


async def in_turn(scope: stream.Scope, receive: stream.Receive, send: stream.Send) -> None:
    async with turns.turn_for(scope):
        await django(scope, receive, send)


async def route(scope: stream.Scope, receive: stream.Receive, send: stream.Send) -> None:
    if stream.PATH.fullmatch(scope["path"]):
        await stream.serve(scope, receive, send)
    elif UPLOAD.fullmatch(scope["path"]):
        await bodies.whole(uploads, scope, receive, send)
    elif scope["path"] == "/health":
        await bodies.whole(health, scope, receive, send)
    else:
        # A request is in before its turn and its reply goes after, so a slow phone holds none.
        reply = replies.Reply(scope)
        await bodies.whole(in_turn, scope, receive, reply.keep)
        await reply.deliver(receive, send)


application = ServeStaticASGI(
    route,
    root=settings.STATIC_ROOT,
    prefix=settings.STATIC_URL,
    immutable_file_test=r"\.[0-9a-f]{12}\.",
)
