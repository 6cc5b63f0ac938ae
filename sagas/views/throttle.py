"""Slowing down guesses at passwords and doors, and a seat that floods its table with moves."""

import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.crypto import salted_hmac

from sagas.models import Tries
from sagas.seats import Sitting, View
from sagas.storage import sql
from sagas.views.errors import explain

MINUTE = 60


def throttled(name: str, a_minute: int) -> Callable[[View], View]:
    """Refuse an address that posts more often than this, to all the servers together."""

    def decorate(view: View) -> View:
        @wraps(view)
        def counted(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if request.method == "POST" and _is_past(a_minute, name, request):
                response = explain(request, 429, "Too many tries", "Wait a minute, then try again.")
                response["Retry-After"] = MINUTE
                return response
            return view(request, *args, **kwargs)

        return counted

    return decorate


def _is_past(most: int, name: str, request: HttpRequest) -> bool:
    key, now = salted_hmac(name, request.META["REMOTE_ADDR"]).hexdigest(), int(time.time())
    # A flood is refused on a read, so that it takes no turns at writing from the tables.
    if Tries.objects.filter(key=key, until__gt=now, count__gte=most).exists():
        return True
    Tries.objects.filter(until__lte=now).delete()
    [(count,)] = sql.fetch(
        "INSERT INTO sagas_tries (key, count, until) VALUES (%s, 1, %s)"
        " ON CONFLICT (key) DO UPDATE SET count = sagas_tries.count + 1 RETURNING count",
        key,
        now + MINUTE,
    )
    return bool(count > most)


def is_flooding(sitting: Sitting) -> bool:
    """Counts a move. Each server counts in its own memory, which costs a move no query."""
    key = f"moves:{sitting.url}"
    try:
        return bool(cache.incr(key) > settings.MOVES_A_MINUTE)
    except ValueError:  # It is the first of this minute.
        cache.set(key, 1, timeout=MINUTE)
        return False
