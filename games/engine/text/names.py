"""Which page a link means."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from games.engine.text.links import PageLink, key

UNSPELLABLE = re.compile(r"[\[\]|`\\]|%%|\.md$")


class Brief(NamedTuple):
    """All but the text of a page, or of anything else that has Markdown."""

    id: str
    name: str
    folder: str = ""
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    source: str = ""
    kind: str = ""
    # Which list it is in. Empty for what is no page, such as a recap.
    sort: str = "note"
    owner: str = ""
    audience: tuple[str, ...] | None = None
    portrait: str = ""
    summary: str = ""
    rank: int = 0
    # The tab that shows it, and the record on that tab.
    address: tuple[str, str] = ("", "")
    formerly: tuple[tuple[str, str], ...] = ()

    @property
    def places(self) -> tuple[tuple[str, str], ...]:
        """Each folder and name that a link may know it by."""
        return (self.folder, self.name), *self.formerly

    @property
    def path(self) -> str:
        return f"{self.folder}/{self.name}" if self.folder else self.name

    @property
    def keys(self) -> set[str]:
        return {key(name) for name in (self.id, *self.aliases, *(name for _, name in self.places))}


class Names:
    def __init__(self, pages: Iterable[Brief]) -> None:
        self._by_key: defaultdict[str, list[Brief]] = defaultdict(list)
        self._found: dict[tuple[str, str], list[Brief]] = {}
        self.pages = list(pages)
        for page in self.pages:
            for name in page.keys:
                self._by_key[name].append(page)

    def resolve(self, link: PageLink, near: str = "") -> list[Brief]:
        """None if it is missing, and several if it is unclear. `near` is the linker's folder."""
        asked = link.target, near
        if asked not in self._found:
            self._found[asked] = self._at(link.target, near) or self._at(link.path, near)
        return self._found[asked]

    def heading_of(self, link: PageLink) -> str:
        """Nothing, where the hash is part of a name."""
        return "" if self._at(link.target, "") else link.heading

    def target_for(self, page: Brief, *, folders: bool = True) -> str:
        """The shortest that means this page alone, from wherever it is written."""
        ways = [page.name, page.path] if folders else [page.name]
        for target in ways:
            meant = _best(self._called(target) or self._in_a_folder(target), target)
            if [one.id for one in meant] == [page.id] and not UNSPELLABLE.search(target):
                return target
        return page.id

    def _at(self, path: str, near: str) -> list[Brief]:
        found = _best(self._called(path) or self._in_a_folder(path), path)
        if len(found) < 2:
            return found
        beside = key(posixpath.normpath(posixpath.join(near, path)).lstrip("/"))
        exact = [page for page in found if key(page.path) == beside]
        return exact or [page for page in found if key(page.path) == key(path)] or found

    def _called(self, name: str) -> list[Brief]:
        return self._by_key.get(key(name), [])

    def _in_a_folder(self, path: str) -> list[Brief]:
        folder, _, name = key(path).rpartition("/")
        folder = "".join(f"/{part}" for part in folder.split("/") if part.strip("."))
        return [
            page
            for page in self._called(name)
            if any(f"/{key(its)}".endswith(folder) for its, _ in page.places)
        ]


def _best(pages: list[Brief], path: str) -> list[Brief]:
    """A name comes before an alias, and no player's page can take a link from another page."""
    names = {key(path), key(path.rpartition("/")[2])}
    pages = [page for page in pages if page.sort != "notebook"] or pages
    return [page for page in pages if any(key(its) in names for _, its in page.places)] or pages
