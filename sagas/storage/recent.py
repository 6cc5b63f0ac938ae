"""The rows that a Saga's last move read, kept for its screens and for its next move.

They are kept by the id of that move's entry. After another server's move, or a restore, the Saga
ends on another entry, so nothing stale is ever used.
"""

import threading
from collections import OrderedDict

from sagas.storage.store import SavedStore

MOST_SAGAS = 250
MOST_CHARACTERS = 3_000_000

_stores: OrderedDict[int, tuple[str, SavedStore]] = OrderedDict()
_lock = threading.Lock()


def store_after(saga: int, entry: str | None) -> SavedStore:
    """For reading. Whatever it goes on to fetch is kept too."""
    last, store = _stores.get(saga, ("", None))
    return store if store and last == entry else SavedStore(saga)


def keep(entry: str, store: SavedStore) -> None:
    with _lock:
        _stores[store.saga] = entry, store
        _stores.move_to_end(store.saga)
        # The newest stays whatever its size, since its screens are about to be drawn.
        while len(_stores) > MOST_SAGAS or (len(_stores) > 1 and _size() > MOST_CHARACTERS):
            _stores.popitem(last=False)


def forget_all() -> None:
    with _lock:
        _stores.clear()


def _size() -> int:
    return sum([store.size for _, store in _stores.values()])
