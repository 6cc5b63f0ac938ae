"""Static files and live streams are served on the event loop, and Django on a few threads."""

import os
import re

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
wsgi = get_wsgi_application()

from config import turns  # noqa: E402 (these need Django set up)
from config.workers import Workers  # noqa: E402
from sagas import memory  # noqa: E402
from sagas.live import stream  # noqa: E402

django = Workers(memory.giving_back(wsgi), threads=6)
# On a thread of its own, so that it answers however busy the others are.
health = Workers(wsgi, threads=1)
# Pictures are converted one at a time. Those that wait do so here, and hold no thread of the six.
uploads = Workers(memory.giving_back(wsgi), threads=1)
UPLOAD = re.compile(r"/s/\d+/[^/]+/(picture|portrait(/[^/]+)?)")

turns.share_the_interpreter()


async def route(scope: stream.Scope, receive: stream.Receive, send: stream.Send) -> None:
    if stream.PATH.fullmatch(scope["path"]):
        await stream.serve(scope, receive, send)
    elif UPLOAD.fullmatch(scope["path"]):
        await uploads.serve(scope, receive, send)
    elif scope["path"] == "/health":
        await health.serve(scope, receive, send)
    else:
        await django.serve(scope, receive, send, turns.turn_for(scope))


application = ServeStaticASGI(
    route,
    root=settings.STATIC_ROOT,
    prefix=settings.STATIC_URL,
    immutable_file_test=r"\.[0-9a-f]{12}\.",
)
