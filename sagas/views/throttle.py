"""Slowing down guesses at passwords and doors."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.cache import cache
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from sagas.seats import View
from sagas.views.errors import explain

MINUTE = 60


def throttled(name: str, a_minute: int) -> Callable[[View], View]:
    """Refuse an address that posts more often than this."""

    def decorate(view: View) -> View:
        @wraps(view)
        def counted(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            key = f"{name}:{request.META.get('REMOTE_ADDR')}"
            if request.method == "POST" and _count(key) > a_minute:
                response = explain(request, 429, "Too many tries", "Wait a minute, then try again.")
                response["Retry-After"] = MINUTE
                return response
            return view(request, *args, **kwargs)

        return counted

    return decorate


def _count(key: str) -> int:
    cache.add(key, 0, timeout=MINUTE)
    try:
        return cache.incr(key)
    except ValueError:  # The minute ran out between the two calls.
        return 1
