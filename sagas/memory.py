"""Giving back to the system the memory that heavy work has left the server with."""

import ctypes
import gc
import platform
import threading
import time
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from games.engine import caching
from sagas.storage import recent

P = ParamSpec("P")
T = TypeVar("T")

# Of the processor's time. No request of ordinary play comes near it.
HEAVY_SECONDS = 1
# By then the screens have been drawn, which takes memory too.
LATER_SECONDS = 5


def giving_back(answer: Callable[P, T]) -> Callable[P, T]:
    """Soon after any call of this that turns out to be heavy."""

    def watched(*arguments: P.args, **named: P.kwargs) -> T:
        start = time.thread_time()
        try:
            return answer(*arguments, **named)
        finally:
            if time.thread_time() - start > HEAVY_SECONDS:
                later = threading.Timer(LATER_SECONDS, give_back)
                later.daemon = True
                later.start()

    return watched


def give_back() -> None:
    """Python frees its memory a megabyte at a time, and one cached word keeps a whole one."""
    caching.empty_all()
    recent.forget_all()
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
