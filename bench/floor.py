"""The least that a Django app could do for a move, served just as Haint is.

One view reads the session, commits three rows and sends one partial to every stream.
"""

import asyncio
import os
import sys
from typing import Any
from uuid import uuid4

import uvicorn
from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.html import format_html

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
from config.asgi import django
from sagas.models import Saga, StoredEntry, StoredFact

streams: list[tuple[asyncio.AbstractEventLoop, asyncio.Queue[bytes]]] = []


def roll(request: HttpRequest, saga: int) -> HttpResponse:
    who, key = request.session["_auth_user_id"], uuid4()
    with transaction.atomic():
        Saga.objects.filter(pk=saga).update(last_entry=F("last_entry") + 1)
        StoredFact.objects.filter(saga=saga, ref="fact-Clock").update(shelf=key.hex)
        number = key.int % 2**31
        StoredEntry.objects.create(
            saga_id=saga, number=number, ref=key.hex, session=0, notable=False
        )
    partial = format_html('data: <hx-partial id="entries">{} rolls</hx-partial>\n\n', who)
    for loop, stream in streams:
        loop.call_soon_threadsafe(stream.put_nowait, partial.encode())
    return HttpResponse(status=204)


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["path"] != "/stream":
        await django.serve(scope, receive, send)
        return
    streams.append((asyncio.get_running_loop(), stream := asyncio.Queue[bytes]()))
    stream.put_nowait(b'data: id="entries"\n\n')
    await send({"type": "http.response.start", "status": 200, "headers": []})
    while message := await stream.get():
        await send({"type": "http.response.body", "body": message, "more_body": True})


urlpatterns = [path("roll/<int:saga>", roll)]

if __name__ == "__main__":
    settings.ROOT_URLCONF = __name__
    port = int(sys.argv[sys.argv.index("--port") + 1])
    options: dict[str, Any] = {
        "lifespan": "off",
        "log_level": "critical",
        "timeout_keep_alive": 600,
    }
    uvicorn.run(application, host="127.0.0.1", port=port, timeout_graceful_shutdown=0, **options)
