"""From a page to its stream, so that what has just been drawn is not drawn again."""

import secrets
import threading
import time

from sagas.live.watcher import Watcher

SECONDS = 30
MOST_WAITING = 100

_waiting: dict[str, tuple[float, Watcher]] = {}
_lock = threading.Lock()


def leave(watcher: Watcher) -> str:
    token, now = secrets.token_hex(8), time.monotonic()
    with _lock:
        for old, (left, _) in list(_waiting.items()):
            if now - left < SECONDS and len(_waiting) < MOST_WAITING:
                break
            del _waiting[old]
        _waiting[token] = now, watcher
    return token


def take_over(token: str, fresh: Watcher) -> Watcher:
    """The page's own watcher, once only. A reconnect, or another server, starts afresh."""
    with _lock:
        _, drawn = _waiting.pop(token, (0, None))
    if drawn is None or (drawn.sitting.url, drawn.address) != (fresh.sitting.url, fresh.address):
        return fresh
    drawn.request, drawn.sitting = fresh.request, fresh.sitting
    return drawn
