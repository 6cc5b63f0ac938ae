"""The files in an upload: one alone, or those of a zip as macOS, Windows or Linux made it."""

import posixpath
import struct
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import FileIO
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from games.engine import MB, Refusal
from games.engine.moves.inputs import CONTROL_CHARACTERS

LARGEST_UPLOAD = 500 * MB
CHUNK = 64_000
# A zip's list of its files is read whole. This is about 50,000 of them.
LARGEST_LIST = 6 * MB
# Bits of a member's flags, and the field in which 7-Zip and WinRAR repeat its name in UTF-8.
ENCRYPTED, UTF_8, UNICODE_PATH = 0x1, 0x800, 0x7075
SETTINGS = ".obsidian"
CLUTTER = {"__macosx", "thumbs.db", "desktop.ini"}
DAMAGED = "That zip is damaged or cut short."
UNPACKING_ERRORS = (BadZipFile, EOFError, NotImplementedError, ValueError, OSError, zlib.error)


class File(NamedTuple):
    # From the top of the vault, with forward slashes.
    path: str
    size: int
    # Differs when the file does. Only pictures need one.
    checksum: int
    open: Callable[[], IO[bytes]]

    @property
    def suffix(self) -> str:
        return posixpath.splitext(self.path)[1].lower()

    def read(self, most: int) -> bytes:
        return b"".join(self.chunks(most))

    def chunks(self, most: int) -> Iterator[bytes]:
        if self.size > most:
            raise Refusal(f"It is over {most // MB} MB.")
        try:
            with self.open() as file:
                yield from iter(partial(file.read, CHUNK), b"")
        except UNPACKING_ERRORS:
            raise Refusal(DAMAGED) from None


@contextmanager
def within(name: str, path: Path) -> Iterator[list[File]]:
    """`name` is what the upload was called. Hidden files and folders are left out."""
    alone = File(_tidied(name).rpartition("/")[2], path.stat().st_size, 0, partial(FileIO, path))
    if alone.size > LARGEST_UPLOAD:
        raise Refusal(f"That file is over {LARGEST_UPLOAD // MB} MB.")
    if alone.suffix != ".zip":
        yield [alone]
        return
    with opened_zip(path) as archive:
        members = {_tidied(_name_of(member)): member for member in archive.infolist()}
        yield [
            File(inside, member.file_size, member.CRC, partial(archive.open, member))
            for inside, member in _from_the_top(members).items()
        ]


@contextmanager
def opened_zip(path: Path) -> Iterator[ZipFile]:
    with _Guarded(path) as file:
        try:
            archive = ZipFile(file)
        except UNPACKING_ERRORS:
            raise Refusal(DAMAGED) from None
        file.is_listed = True
        for member in archive.infolist():
            if member.flag_bits & ENCRYPTED:
                raise Refusal("That zip has a password. Zip the folder again without one.")
            # The other methods are rare, and cannot be unpacked in bounded memory.
            if member.compress_type not in {ZIP_STORED, ZIP_DEFLATED}:
                raise Refusal("That zip is packed in an unusual way. Zip it again with Deflate.")
        yield archive


class _Guarded(FileIO):
    """Refuses too long a list of files before `zipfile` has it in memory."""

    is_listed = False

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > LARGEST_LIST and not self.is_listed:
            raise Refusal("That zip has too many files. Leave out .git, or zip part of the vault.")
        return super().read(size)


def _name_of(member: ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and Windows writes the code page of DOS."""
    if member.flag_bits & UTF_8:
        return member.filename
    raw = _unicode_path(member.extra) or member.orig_filename.encode("cp437")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp850")


def _unicode_path(extra: bytes) -> bytes:
    while len(extra) >= 4:
        field, size = struct.unpack_from("<HH", extra)
        if field == UNICODE_PATH:
            # It comes after a version and a checksum.
            return extra[9 : 4 + size]
        extra = extra[4 + size :]
    return b""


def _tidied(name: str) -> str:
    """PowerShell writes backslashes, and macOS writes an accent apart from its letter."""
    name = CONTROL_CHARACTERS.sub("", unicodedata.normalize("NFC", name)).replace("\\", "/")
    parts = [" ".join(part.split()) for part in name.split("/")]
    folders = [part for part in parts[:-1] if part not in {"", ".", ".."}]
    return "/".join([*folders, parts[-1]])


def _from_the_top(members: dict[str, ZipInfo]) -> dict[str, ZipInfo]:
    """The top is the folder that Obsidian's settings are in, or else the one that was zipped."""
    paths = sorted(path for path in members if not path.endswith("/") and not _is_hidden(path))
    vaults = {
        path.partition(f"{SETTINGS}/")[0] for path in members if f"/{SETTINGS}/" in f"/{path}"
    }
    zipped = {paths[0].partition("/")[0] + "/"} if paths else set()
    for top in sorted(vaults or zipped, key=len):
        if all(path.startswith(top) for path in paths):
            return {path.removeprefix(top): members[path] for path in paths}
    return {path: members[path] for path in paths}


def _is_hidden(path: str) -> bool:
    """Word leaves a file that starts with "~$" beside each document that is open."""
    parts = path.lower().split("/")
    return any(part.startswith((".", "~$")) for part in parts) or not CLUTTER.isdisjoint(parts)
