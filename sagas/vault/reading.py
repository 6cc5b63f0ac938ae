"""An upload as notes and pictures, and what their links lead to. No Saga is needed for this."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

from games.engine import MB, PICTURE, Brief, Names, Refusal, digest, links
from games.engine.text.links import PageLink
from sagas import uploads
from sagas.pictures import storing
from sagas.vault import files, note_file, word
from sagas.vault.files import File
from sagas.vault.note_file import NoteFile
from sagas.vault.stash import Stashed

MOST_NOTES = 8000
MOST_TEXT = 12 * MB
LARGEST_NOTE = 2 * MB
MOST_DOCUMENTS = 200
MOST_PICTURES = 2000
MOST_UNPACKED = 1000 * MB
TEXT, WORD = {".md", ".markdown", ".txt"}, ".docx"

# Goes through some files, and may show how far it has got.
Through = Callable[[Collection[File]], Iterable[File]]


class LeftOut(NamedTuple):
    path: str
    reason: str


class Leads(NamedTuple):
    """Where a note's links lead: the paths of notes, pictures, and targets that are not there."""

    notes: tuple[str, ...]
    pictures: tuple[File, ...]
    missing: tuple[str, ...]


class Vault:
    def __init__(self, notes: list[Stashed], others: list[File], unread: list[LeftOut]) -> None:
        self.notes = notes
        self.names = Names(map(_brief, notes))
        self._others = others
        self._unread = unread
        self._pictures: defaultdict[str, list[File]] = defaultdict(list)
        for file in others:
            if file.suffix in storing.SUFFIXES:
                self._pictures[posixpath.basename(file.path).casefold()].append(file)

    def picture(self, link: PageLink, note: Stashed) -> File | None:
        """As Obsidian finds it: beside the note, from the top, or else wherever it is."""
        target = link.path.replace("\\", "/").casefold()
        found = self._pictures.get(posixpath.basename(target), [])
        near = posixpath.dirname(note.path).casefold()
        exact = [posixpath.normpath(posixpath.join(near, target)), target.lstrip("/")]
        exactly = (file for path in exact for file in found if file.path.casefold() == path)
        ending = [file for file in found if f"/{file.path.casefold()}".endswith(f"/{target}")]
        return next(exactly, None) or min(ending or found, key=_depth, default=None)

    def meant(self, link: PageLink, note: Stashed) -> list[Brief]:
        """Each has the path of its file as its id."""
        return self.names.resolve(link, posixpath.dirname(note.path)) if link.path else []

    @cached_property
    def leads(self) -> dict[str, Leads]:
        """By the path of each note."""
        return {note.path: self._leads_of(note) for note in self.notes}

    @cached_property
    def pictures(self) -> dict[str, File]:
        """Those that some note shows."""
        return {file.path: file for leads in self.leads.values() for file in leads.pictures}

    @property
    def left_out(self) -> list[LeftOut]:
        unused = [file for file in self._others if file.path not in self.pictures]
        return self._unread + [LeftOut(file.path, _why_unused(file)) for file in unused]

    def digest_of(self, note: NoteFile) -> str:
        """It differs when the note or its pictures do. Haint names a picture by what it holds."""
        shown = self.leads[note.path].pictures
        checksums = [str(file.checksum) for file in shown if not ref_in(file.path)]
        return digest(note.writing.digest, *checksums) if checksums else note.writing.digest

    def _leads_of(self, note: Stashed) -> Leads:
        notes, pictures, missing = [], [], []
        found = dict.fromkeys(link for text in note.read().texts for link in links.find(text))
        for link in (link for link in found if link.path):
            if file := self.picture(link, note):
                pictures.append(file)
            elif meant := self.meant(link, note):
                notes += [one.id for one in meant]
            else:
                missing.append(link.path)
        return Leads(tuple(dict.fromkeys(notes)), tuple(pictures), tuple(dict.fromkeys(missing)))


def ref_in(path: str) -> str:
    """The ref of a picture whose file Haint wrote, or nothing."""
    stem = note_file.place_of(path)[1]
    return stem if PICTURE.fullmatch(stem) else ""


@contextmanager
def opened(name: str, path: Path, through: Through = iter) -> Iterator[Vault]:
    """A bad note in a zip is left out and listed. The files can be read until this ends."""
    with (
        files.within(name, path) as found,
        TemporaryDirectory(prefix="haint-word-") as scratch,
        TemporaryFile() as stash,
    ):
        written = [file for file in found if file.suffix in {*TEXT, WORD}]
        others = [file for file in found if file.suffix not in {*TEXT, WORD}]
        _require_within_limits(written)
        notes, unread, size = [], [], 0
        for file in through(written):
            try:
                note, pictures = _read(file, Path(scratch))
            except Refusal as refusal:
                unread.append(LeftOut(file.path, refusal.reason))
                continue
            notes.append(Stashed.put(note, stash))
            others += pictures
            size += sum(map(len, note.texts))
            _require_at_most(size, MOST_TEXT, f"{MOST_TEXT // MB} MB of text")
        del found, written  # The vault can use their memory.
        if not notes:
            raise Refusal(f"{unread[0].path} cannot be brought in. {unread[0].reason}")
        vault = Vault(notes, others, unread)
        _require_at_most(len(vault.pictures), MOST_PICTURES, f"{MOST_PICTURES:,} pictures")
        size = sum(file.size for file in vault.pictures.values())
        _require_at_most(size, MOST_UNPACKED, f"{MOST_UNPACKED // MB:,} MB of pictures")
        yield vault


def _require_within_limits(written: list[File]) -> None:
    """From the zip's own list, before anything is unpacked."""
    if not written:
        raise Refusal("There are no notes in that. Choose a .md, a .docx, or a zip of a vault.")
    _require_at_most(len(written), MOST_NOTES, f"{MOST_NOTES:,} notes")
    text = sum(file.size for file in written if file.suffix in TEXT and file.size <= LARGEST_NOTE)
    _require_at_most(text, MOST_TEXT, f"{MOST_TEXT // MB} MB of text")
    documents = [file.size for file in written if file.suffix == WORD]
    _require_at_most(len(documents), MOST_DOCUMENTS, f"{MOST_DOCUMENTS} Word documents")
    _require_at_most(sum(documents), MOST_UNPACKED, f"{MOST_UNPACKED // MB:,} MB of documents")


def _require_at_most(amount: int, most: int, spelled: str) -> None:
    if amount > most:
        raise Refusal(f"That has over {spelled}. Bring it in a few folders at a time.")


def _read(file: File, scratch: Path) -> tuple[NoteFile, list[File]]:
    if file.suffix == WORD:
        text, pictures = word.read(file, scratch)
        return note_file.read(file.path, text), pictures
    return note_file.read(file.path, uploads.as_text(BytesIO(file.read(LARGEST_NOTE)))), []


def _brief(note: Stashed) -> Brief:
    folder, name = note_file.place_of(note.path)
    return Brief(id=note.path, name=name, folder=folder, aliases=note.aliases)


def _depth(file: File) -> int:
    return file.path.count("/")


def _why_unused(file: File) -> str:
    if file.suffix in storing.SUFFIXES:
        return "No note shows this picture."
    return "It is neither a note nor a picture that Haint can show."
