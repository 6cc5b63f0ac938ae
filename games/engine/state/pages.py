"""The pages that one seat knows of, found through the index so that no text is read."""

from collections.abc import Iterable
from itertools import islice

from games.engine.state import index
from games.engine.state.index import Lookup, terms
from games.engine.state.store import Store
from games.engine.state.visibility import Viewer
from games.engine.text import links, words
from games.engine.text.links import PageLink
from games.engine.text.names import Brief, Names

NAMES_AT_ONCE = 100


class Pages:
    """Lists are newest first."""

    def __init__(self, store: Store, viewer: Viewer) -> None:
        self._store = store
        self._viewer = viewer

    def named(self, name: str) -> list[Brief]:
        """By their own names, and not by their aliases."""
        wanted = links.key(name)
        found = self._called({wanted})
        return [self._as_seen(page) for page in found if links.key(page.name) == wanted]

    def names_for(self, found: Iterable[PageLink], *pages: Brief) -> Names:
        """Enough to resolve these links, and to spell links to these pages."""
        keys = {name for link in found for name in link.keys}
        return Names(self._called(keys | {links.key(page.name) for page in pages}))

    def by_id(self, id: str) -> Brief | None:
        found = (page for page in self._called({links.key(id)}) if page.id == id)
        return next(map(self._as_seen, found), None)

    def folder_of(self, id: str) -> str:
        """For resolving the links on that page. It is not for a player to read."""
        return next((page.folder for page in self._called({links.key(id)})), "")

    def listed(
        self, *sorts: str, words: str = "", folder: str | None = None, last: int | None = None
    ) -> list[Brief]:
        """Those of these sorts with each of `words` at the start of a word of a name or alias."""
        groups = _in_names(words) if sorts else [frozenset([index.A_PAGE]), *_in_names(words)]
        groups += [] if folder is None else [terms(index.FOLDER, [folder])]
        return self._find(groups, last, sorts)

    def ids(self, *sorts: str) -> set[str]:
        """Of all those of these sorts, which is much quicker than listing them."""
        lookup = Lookup(self._known_among([]), ids_only=True, sorts=sorts)
        return {page.id for page in self._store.briefs(lookup)}

    def search(self, text: str, *sorts: str, last: int | None = None) -> list[Brief]:
        """By name, and then by whatever this seat can read. With no `sorts`, recaps too."""
        if not (wanted := words.wanted(text)):
            return []
        letters = [index.WORD, index.SECRET_WORD] if self._viewer.is_gm else [index.WORD]
        groups = [
            named | {letter + word + "*" * words.is_a_start(word) for letter in letters}
            for word, named in zip(wanted, _in_names(text), strict=True)
        ]
        found = [*self.listed(*sorts, words=text, last=last), *self._find(groups, last, sorts)]
        return list(dict.fromkeys(found))[:last]

    def linking_to(self, page: Brief, last: int | None = None) -> list[Brief]:
        """Whatever has a link to one of its names. That link may yet mean a namesake."""
        secret = terms(index.SECRET_LINK, page.keys if self._viewer.is_gm else ())
        return self._find([terms(index.LINK, page.keys) | secret], last)

    def restored(self, typed: str, stored: str) -> str:
        """Someone's new text, with the links that were masked from them put back."""
        found_links = links.find(stored, in_code_too=True)
        done, at, masks = [], 0, self.masks(set(found_links))
        for link in found_links:
            mask = masks.get(link.raw)
            if mask and link.raw not in typed and (found := typed.find(mask, at)) >= 0:
                done += [typed[at:found], link.raw]
                at = found + len(mask)
        return "".join([*done, typed[at:]])

    def masks(self, found: Iterable[PageLink]) -> dict[str, str]:
        """What a player reads in place of each link that says more than its words.

        A link to a page that is hidden reads just as one to a page that does not exist.
        """
        telling = [link for link in found if link.is_telling]
        names, masks = self.names_for(telling), {}
        for link in telling:
            meant = names.resolve(link)
            if not meant:
                masks[link.raw] = link.unfollowed
            elif "/" in link.path and len(meant) == 1:
                # The GM's folders are not for players to read.
                masks[link.raw] = links.wiki(meant[0].id, names.heading_of(link), link.words)
            elif "/" in link.path:
                masks[link.raw] = links.wiki(link.name, link.heading, link.label)
        return masks

    def _called(self, keys: set[str]) -> list[Brief]:
        """Not narrowed by seat in the index, so that seats who know the same can share a panel."""
        waiting, found = iter(sorted(keys)), {}
        while some := list(islice(waiting, NAMES_AT_ONCE)):
            for page in self._store.briefs(Lookup((terms(index.NAME, some),))):
                found[page.id] = page
        return [page for page in found.values() if self._knows(page)]

    def _knows(self, page: Brief) -> bool:
        return page.audience is None or self._viewer.hears([*page.audience, page.owner])

    def _find(
        self, groups: list[frozenset[str]], last: int | None, sorts: tuple[str, ...] = ()
    ) -> list[Brief]:
        found = self._store.briefs(Lookup(self._known_among(groups), last, sorts=sorts))
        return [self._as_seen(page) for page in found]

    def _known_among(self, groups: list[frozenset[str]]) -> tuple[frozenset[str], ...]:
        if self._viewer.is_gm:
            return tuple(groups)
        return *groups, terms(index.KNOWN_TO, [index.ANY, *self._viewer.ids])

    def _as_seen(self, page: Brief) -> Brief:
        if self._viewer.is_gm:
            return page
        name = page.name if page.sort else ""
        # Of a notebook's pages, a player knows only their own and those that everyone does.
        audience = page.audience if page.sort == "notebook" else None
        return page._replace(
            name=name,
            audience=audience,
            folder="",
            formerly=(),
            tags=(),
            source="",
            summary="",
            rank=0,
        )


def _in_names(text: str) -> list[frozenset[str]]:
    return [frozenset([f"{index.NAME_WORD}{word}*"]) for word in words.wanted(text)]
