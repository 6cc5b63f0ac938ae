"""The shape that exports and backups share: gzipped JSON, one value a line, header first."""

import gzip
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO

from django.db import connection, transaction
from pydantic import BaseModel, ValidationError

from games.engine import Refusal

# Of exports and backups alike. Every release reads each earlier one.
FORMAT = 2
LONGEST_LINE = 50_000_000
DAMAGED = "That file is damaged or cut short."


class TooNew(Refusal):
    def __init__(self) -> None:
        super().__init__("That file is from a newer Haint. Upgrade this one first.")


class Header(BaseModel):
    haint: str
    format: int


@contextmanager
def snapshot() -> Iterator[None]:
    """Read one moment of the database, without holding up the moves made meanwhile."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "sqlite":
        # atomic() would take the write lock.
        connection.cursor().execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.cursor().execute("ROLLBACK")
    else:
        with transaction.atomic():
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield


def write(file: IO[bytes], lines: Iterable[str]) -> None:
    with snapshot(), gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
        packed.writelines(f"{line}\n".encode() for line in lines)


def read(file: IO[bytes], kind: str, most_bytes: float = float("inf")) -> Iterator[bytes]:
    """Every line, once the header has shown that this release can read the file."""
    file.seek(0)
    start = file.read(40)
    if not start.startswith(b"\x1f\x8b"):
        if b'"haint": "seat"' in start:
            raise Refusal(
                "That is a player's export, which leaves things out. Ask the GM for theirs."
            )
        raise Refusal(f"That is not a Haint {kind} file.")
    file.seek(0)
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as packed:
            header = packed.readline(LONGEST_LINE)
            _check(header, kind)
            yield header
            size = 0
            while line := packed.readline(LONGEST_LINE):
                size += len(line)
                if size > most_bytes or not line.endswith(b"\n"):
                    raise Refusal("That file unpacks to more than Haint will read.")
                yield line
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Refusal(DAMAGED) from None


def require_whole(found: Iterator[bytes]) -> None:
    """Reading to the end checks the file's length and checksum."""
    deque(found, maxlen=0)


def _check(line: bytes, kind: str) -> None:
    try:
        header = Header.model_validate_json(line)
    except ValidationError:
        raise Refusal(f"That is not a Haint {kind} file.") from None
    if header.haint != kind:
        raise Refusal(f"That is a Haint {header.haint[:20]} file, not a {kind} file.")
    if header.format > FORMAT:
        raise TooNew
