"""Which page, if any, each file of a vault was brought in as or written from."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from games.engine import Brief
from sagas.vault.reading import Vault
from sagas.vault.stash import Stashed

T = TypeVar("T")


class Match(NamedTuple):
    page: Brief
    has_moved: bool = False


class Matcher:
    """The surest signs are tried first, and no page is matched twice."""

    def __init__(self, vault: Vault, pages: Iterable[Brief]) -> None:
        self._vault = vault
        self._notes = {note.path: note for note in vault.notes}
        self._pages = {page.id: page for page in pages}
        self._found: dict[str, Match] = {}

    def matches(self, last_file: Callable[[Brief], str]) -> dict[str, Match]:
        """By path. `last_file` gives the digest of the file that a page was last imported from."""
        self._by_id()
        self._by_path()
        self._by_end_of_path()
        self._by(self._words, last_file)
        # Another vault's note may only happen to have the same name.
        if len(self._found) > len(self._notes):
            self._by(lambda note: posixpath.basename(note.path), _file_name)
        return self._found

    def _by_id(self) -> None:
        """A copy of a file has its id too, so the one that is where Haint put it comes first."""
        for note in sorted(self._notes.values(), key=lambda note: note.path != note.written_at):
            if page := self._pages.get(note.id):
                self._take(note, page)

    def _by_path(self) -> None:
        for page in [*self._pages.values()]:
            if note := self._notes.get(page.source):
                self._take(note, page)

    def _by_end_of_path(self) -> None:
        """One note or one folder of a vault, brought in again by itself."""
        by_ending = defaultdict(list)
        for page in self._pages.values():
            parts = page.source.split("/")
            for start in range(1, len(parts)):
                by_ending["/".join(parts[start:])].append(page)
        # A whole vault with a new note at its top is no such part.
        for note in [] if self._found else [*self._notes.values()]:
            pages = by_ending[note.path]
            if len(pages) == 1 and pages[0].id in self._pages:
                self._take(note, pages[0])

    def _by(self, of_note: Callable[[Stashed], str], of_page: Callable[[Brief], str]) -> None:
        """A file that has moved, where just one file and one page have this in common."""
        imported = [page for page in self._pages.values() if page.source]
        notes = _only_ones(self._notes.values(), of_note) if imported else {}
        for sign, page in _only_ones(imported if notes else [], of_page).items():
            if sign in notes:
                self._take(notes[sign], page)

    def _words(self, stashed: Stashed) -> str:
        note = stashed.read()
        return self._vault.digest_of(note) if note.writing.notes else ""

    def _take(self, note: Stashed, page: Brief) -> None:
        """A path that has only lost its start was sent without the rest of its vault."""
        before = note.written_at, page.source
        has_moved = not any(f"/{path}".endswith(f"/{note.path}") for path in before)
        self._found[note.path] = Match(page, has_moved)
        del self._notes[note.path], self._pages[page.id]


def _file_name(page: Brief) -> str:
    return posixpath.basename(page.source)


def _only_ones(things: Iterable[T], sign: Callable[[T], str]) -> dict[str, T]:
    groups = defaultdict(list)
    for thing in things:
        groups[sign(thing)].append(thing)
    return {key: group[0] for key, group in groups.items() if key and len(group) == 1}
