"""The parts of one screen, each drawn again only when something that it read has changed."""

import re
import sys
from collections.abc import Callable, Iterable
from operator import methodcaller

from games.chronicle import Entry, Trace
from games.documents import Row
from games.store import Listing, Store, family_of
from sagas.chronicle import News
from sagas.screens.screen import REGIONS, Piece, Screen

# Stands for a piece inside its region, so that a change to the piece is none to the region.
# No text can forge it: "<" is always escaped.
MARK = re.compile(r"<piece ([\w-]+)>")


class Reading:
    """A store that notes all that was read from it, which is all that a drawing depends on."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.ids: set[str] = set()
        self.listings: set[Listing] = set()
        self.recaps = False

    def row(self, id: str) -> Row | None:
        self.ids.add(id)
        return self.store.row(id)

    def rows(self, listing: Listing) -> list[Row]:
        self.listings.add(listing)
        return self.store.rows(listing)

    def entry(self, id: str) -> Entry | None:
        return self.store.entry(id)

    def since(self, id: str, most: int) -> list[tuple[Entry, Trace]]:
        return self.store.since(id, most)

    def notable(self, session: int) -> list[Entry]:
        self.recaps = True
        return self.store.notable(session)


class Drawing:
    """What is kept of a region or a piece once it is sent."""

    __slots__ = ("_ids", "_listings", "_recaps", "digest", "pieces")

    def __init__(self, html: str, read: Reading, pieces: Iterable[Piece]) -> None:
        self.digest = hash(html)
        self.pieces = tuple(pieces)
        self._ids, self._listings, self._recaps = (
            tuple(map(sys.intern, read.ids)),
            tuple(read.listings),
            read.recaps,
        )

    def is_stale_after(self, news: News) -> bool:
        if self._recaps and (news.entry.is_notable or news.stirred.amended):
            return True
        return any(
            id in self._ids
            or any(it.family == family_of(id) and it.holds(*rest) for it in self._listings)
            for id, *rest in news.stirred.records
        )


class Regions:
    def __init__(self, screen_on: Callable[[Store], Screen]) -> None:
        self._screen_on = screen_on
        self._drawn: dict[str, Drawing] = {}

    def changed(self, store: Store, news: list[News] | None) -> dict[str, str]:
        """New HTML by element id. With no news to go by, everything."""
        before, self._drawn = (self._drawn if news else {}), {}
        changed: dict[str, str] = {}

        def redrawn(id: str, draw: Callable[[Screen], str]) -> str | None:
            if id in before and not any(map(before[id].is_stale_after, news or ())):
                self._drawn[id] = before[id]
                return None
            html = self._draw(id, store, draw)
            return None if id in before and before[id].digest == self._drawn[id].digest else html

        for id in REGIONS:
            html = redrawn(id, methodcaller("region", id))
            pieces = self._drawn[id].pieces
            if html is None:
                changed |= {p.id: new for p in pieces if (new := redrawn(p.id, p.draw))}
            else:
                whole = {piece.id: self._draw(piece.id, store, piece.draw) for piece in pieces}
                changed[id] = _filled(html, whole)
        return changed

    def _draw(self, id: str, store: Store, draw: Callable[[Screen], str]) -> str:
        read = Reading(store)
        screen = self._screen_on(read)
        screen.pieces = [] if id in REGIONS else None
        html = draw(screen)
        self._drawn[id] = Drawing(html, read, screen.pieces or ())
        return html


def _filled(html: str, pieces: dict[str, str]) -> str:
    return MARK.sub(lambda mark: pieces[mark[1]], html)
