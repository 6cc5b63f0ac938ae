"""A Saga's pages and recaps as a zipped vault, with only what one seat may see."""

import posixpath
import re
from collections import Counter
from itertools import count
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from games.common.arrivals import Writing
from games.common.pages import Sort
from games.engine import PICTURE, Brief, Names, Subject
from games.engine.text.links import PageLink
from sagas.archive import lines
from sagas.pictures import storing
from sagas.seats import Sitting
from sagas.vault import contents, note_file, respelling
from sagas.vault.contents import Recap
from sagas.vault.files import SETTINGS
from sagas.vault.note_file import NoteFile, trimmed

# For each sort of page: what it is when brought into another Saga, and its folder if it has none.
SORTS: dict[str, tuple[Sort, str]] = {
    "party": ("person", "Party"),
    "npcs": ("person", "People"),
    "gone": ("person", "People"),
    "place": ("place", "Places"),
    "faction": ("faction", "Factions"),
    "notebook": ("note", "Notebook"),
}
PICTURES, RECAPS = "Pictures", "Recaps"
# Some system cannot have these in a file's name, or Obsidian cannot link to them.
UNFIT = re.compile(r'[\\/:*?"<>|#^\[\]%`\x00-\x1f]|^(?:[. ]|~\$)+')
DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|__macosx", re.IGNORECASE)
LONGEST_NAME_BYTES = 120


def write(file: IO[bytes], sitting: Sitting) -> None:
    with lines.snapshot(), ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        archive.writestr(f"{SETTINGS}/app.json", f'{{"attachmentFolderPath": "{PICTURES}"}}\n')
        Export(sitting, archive).write()


class Export:
    def __init__(self, sitting: Sitting, archive: ZipFile) -> None:
        self._sitting = sitting
        self._archive = archive
        self._mark = contents.mark_of(sitting.saga)
        self._state = sitting.state()
        self._pages = contents.pages_of(self._state)
        self._recaps = contents.recaps_of(self._state)
        self._names = Names(self._pages)
        self._taken: set[str] = set()
        self._paths = {
            page.id: self._free_path(_folder_of(page), page.name) for page in self._pages
        }
        for session, _ in self._recaps:
            self._paths[session.id] = self._free_path(RECAPS, session.name)
        self._namesakes = Counter(posixpath.basename(path) for path in self._taken)
        self._pictures: dict[str, str] = {}

    def write(self) -> None:
        for _, page in contents.read(self._sitting, self._pages):
            self._add_page(page)
        for recap in self._recaps:
            self._add_recap(recap)

    def _add_page(self, page: Subject) -> None:
        sort = SORTS.get(page.sort, ("note", ""))[0]
        self._add(
            NoteFile(self._paths[page.id], Writing.of(page), page.name, page.folder, sort), page.id
        )

    def _add_recap(self, recap: Recap) -> None:
        session, text = recap
        self._add(
            NoteFile(self._paths[session.id], Writing(notes=text), session.name, RECAPS), session.id
        )

    def _add(self, note: NoteFile, id: str) -> None:
        stored = note.writing
        note.writing = writing = respelling.rewritten(stored, lambda to: self._relinked(to, note))
        writing.notes, writing.gm_notes = trimmed(writing.notes), trimmed(writing.gm_notes or "")
        writing.portrait = posixpath.basename(self._picture(stored.portrait or ""))
        # A player's copy lacks too much to be let update the GM's page.
        if self._sitting.is_gm:
            note.id, note.version = id, (self._mark, stored.digest, writing.digest)
        self._archive.writestr(note.path, note_file.spell(note))

    def _relinked(self, link: PageLink, note: NoteFile) -> str:
        """Obsidian knows a note only by the name of its file, and never by an alias."""
        if link.is_picture:
            path, near = self._picture(link.path), posixpath.dirname(note.path)
            return (
                respelling.picture(link, posixpath.relpath(path, near or ".")) if path else link.raw
            )
        meant = self._names.resolve(link, note.folder) if link.path else []
        if len(meant) != 1:
            return link.raw
        path = self._paths[meant[0].id]
        name = posixpath.basename(path)
        is_alone = self._namesakes[name.casefold()] == 1
        typed = f"{link.path}.md"
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(note.path), typed))
        ways = {way.casefold() for way in (typed, beside)}
        if path.casefold() in ways or (
            is_alone and f"/{path}".casefold().endswith(f"/{typed}".casefold())
        ):
            return link.raw
        return respelling.to(link, (name if is_alone else path).removesuffix(".md"), self._names)

    def _picture(self, ref: str) -> str:
        """Its path, or nothing if there is no such picture."""
        if ref not in self._pictures:
            image = storing.fetch(self._sitting.saga, ref) if PICTURE.fullmatch(ref) else None
            self._pictures[ref] = f"{PICTURES}/{ref}{image.suffix}" if image else ""
            if image:
                self._archive.writestr(self._pictures[ref], image.data, compresslevel=0)
        return self._pictures[ref]

    def _free_path(self, folder: str, name: str) -> str:
        """Windows and macOS take names that differ only in case to be the same."""
        start = "/".join(map(_file_name, [*filter(None, folder.split("/")), name]))
        paths = (f"{start}{f' {number}' if number > 1 else ''}.md" for number in count(1))
        path = next(path for path in paths if path.casefold() not in self._taken)
        self._taken.add(path.casefold())
        return path


def _folder_of(page: Brief) -> str:
    return page.folder or SORTS.get(page.sort, ("note", ""))[1]


def _file_name(name: str) -> str:
    fit = " ".join(UNFIT.sub(" ", name).split())
    fit = fit.encode()[:LONGEST_NAME_BYTES].decode(errors="ignore").strip(". ")
    return f"_{fit}" if DEVICES.fullmatch(fit) else fit or "Untitled"
