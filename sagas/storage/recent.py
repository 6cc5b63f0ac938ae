"""The rows that a Saga's last move read, kept for its screens and for its next move.

They are kept by the number of that move's entry. Another server's move changes the number, so
nothing stale is ever used.
"""

import threading
from collections import OrderedDict

from sagas.storage.store import SavedStore

MOST_SAGAS = 24

_stores: OrderedDict[int, tuple[int, SavedStore]] = OrderedDict()
_lock = threading.Lock()


def store_after(saga: int, entry: int) -> SavedStore:
    """For reading. Whatever it goes on to fetch is kept too."""
    number, store = _stores.get(saga, (0, None))
    return store if store and number == entry else SavedStore(saga)


def keep(entry: int, store: SavedStore) -> None:
    with _lock:
        _stores[store.saga] = entry, store
        _stores.move_to_end(store.saga)
        while len(_stores) > MOST_SAGAS:
            _stores.popitem(last=False)
