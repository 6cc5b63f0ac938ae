"""Keeping a vault's notes on disk until each is needed, since the pictures need the memory."""

import os
import pickle
from typing import IO, NamedTuple, Self

from sagas.vault.note_file import NoteFile


class Stashed(NamedTuple):
    """What a note is listed and found by, and where the rest of it is."""

    path: str
    name: str
    folder: str
    aliases: tuple[str, ...]
    id: str
    written_at: str
    stash: IO[bytes]
    start: int

    @classmethod
    def put(cls, note: NoteFile, stash: IO[bytes]) -> Self:
        start, aliases = stash.seek(0, os.SEEK_END), tuple(note.writing.aliases)
        pickle.dump(note, stash)
        return cls(
            note.path, note.name, note.folder, aliases, note.id, note.written_at, stash, start
        )

    def read(self) -> NoteFile:
        self.stash.seek(self.start)
        note: NoteFile = pickle.load(self.stash)
        return note
