"""Sharing Django's threads and the interpreter, so that no table can take them from the rest."""

import asyncio
import ctypes
import gc
import platform
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from sagas.line import line
from sagas.live.stream import Scope

# How long a busy thread keeps the interpreter from one that wants it. A move gives it up and wants
# it back at each call on the database or a socket, and Python's own 5 ms would add up to a second.
# Much less than this, and a crowd's threads lose their time in handing it over.
SWITCH_SECONDS = 0.001
# A collection stops every thread, and a long move would set off one after another.
OBJECTS_BETWEEN_COLLECTIONS = 5000
# The middle generation is collected often, while it is small, and the oldest seldom.
OLDER_GENERATIONS = 1, 100
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
# More than a move or a page takes at once.
LARGE_BLOCK = 512 * 1024
AT_A_SEAT = re.compile(r"/s/0*([0-9]+)/[^/]+/(moves/)?")
# Of the requests that are for no Saga, such as signing in.
OTHERS_AT_ONCE = 2

_queues = WeakValueDictionary[tuple[str, bool], asyncio.Semaphore]()


def share_the_interpreter() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS, *OLDER_GENERATIONS)
    # What is loaded by now stays for good, so no collection need go over it.
    gc.collect()
    gc.freeze()
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        # Or each thread keeps a heap of its own, as large as the most that it ever needed.
        mallopt(M_ARENA_MAX, 1)
        # Or these rise with the largest block ever freed, and up to 64 MB is then never given back.
        mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)
        mallopt(M_TRIM_THRESHOLD, LARGE_BLOCK)


@asynccontextmanager
async def turn_for(scope: Scope) -> AsyncIterator[None]:
    async with queue_for(scope), line.turn():
        yield


def queue_for(scope: Scope) -> asyncio.Semaphore:
    """A Saga has one move and one other request under way. The rest wait, and hold no thread."""
    found = AT_A_SEAT.match(scope["path"])
    saga, is_about_a_move = found.groups() if found else ("", None)
    is_posted = scope["method"] == "POST" and b"_preview" not in scope["query_string"]
    queue = saga, bool(is_about_a_move and is_posted)
    return _queues.setdefault(queue, asyncio.Semaphore(1 if saga else OTHERS_AT_ONCE))
