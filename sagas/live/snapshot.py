"""One state of a Saga. Its screens are drawn one after another, and share what they can."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from games.engine import Store
from sagas.live.reading import Changed
from sagas.storage.chronicle import News


class Done(NamedTuple):
    """If it met nothing of its seat's own, it suits any seat that has none of these ids."""

    value: Any
    disowned: set[str]


class Snapshot:
    def __init__(self, store: Store, news: list[News] | None = None) -> None:
        self.store = store
        # By the place of the screens that can share it, and then by what it is.
        self.done: dict[Hashable, dict[Hashable, Done]] = {}
        self._news = news or []
        self._since: dict[int, tuple[list[News], Changed]] = {}

    def since(self, cursor: int) -> tuple[list[News], Changed]:
        """The news after this entry, and all that it changed."""
        if cursor not in self._since:
            news = [item for item in self._news if item.number > cursor]
            self._since[cursor] = news, Changed(news)
        return self._since[cursor]
