"""A cache for results that can be large, bounded by their bytes and not by their number."""

from collections.abc import Callable
from functools import lru_cache, wraps
from threading import Timer
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

MB = 1_000_000
# What a key, a result and their place in the cache take, however small.
OVERHEAD = 400
# A result that is larger than its whole cache stays just for the screens that are being drawn.
OUTSIZE_SECONDS = 3

_emptiers: list[Callable[[], None]] = []


def cached(
    most_bytes: int, size: Callable[..., int], *, typed: bool = False
) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`size` is given a result and its positional arguments, and guesses the bytes of them all.

    When it is full it is emptied. Keeping track of what was used last would put Python code in the
    way of every hit, and a move makes hundreds.
    """

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        held = 0
        forgetting: Timer | None = None

        @lru_cache(maxsize=None, typed=typed)
        @wraps(function)
        def remembered(*arguments: Any, **named: Any) -> T:
            nonlocal held, forgetting
            result = function(*arguments, **named)
            more = OVERHEAD + size(result, *arguments)
            held += more
            if held > most_bytes:
                empty()
                held = more
            if more > most_bytes and not (forgetting and forgetting.is_alive()):
                forgetting = Timer(OUTSIZE_SECONDS, empty)
                forgetting.daemon = True
                forgetting.start()
            return result

        def empty() -> None:
            nonlocal held
            remembered.cache_clear()
            held = 0

        _emptiers.append(empty)
        return cast("Callable[P, T]", remembered)

    return decorate


def empty_all() -> None:
    for empty in _emptiers:
        empty()
