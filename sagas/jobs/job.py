"""What a job is, and how it tells a browser how far it has got."""

import json
import logging
import pickle
import threading
from collections.abc import Callable, Collection, Iterator
from io import BufferedWriter, FileIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, Literal, NamedTuple, TypeVar

from django.db import OperationalError

from games.engine import Refusal

T = TypeVar("T")
# The files in a job's folder.
WORK, INTERLUDE, UPLOAD, OUTPUT = "work", "interlude", "upload", "output"
NOT_SAVED = "Not saved: the server's disk is full, or its database is down."
log = logging.getLogger(__name__)


class Abandoned(Exception):
    """Nobody is waiting for this job any more. Whatever it next writes raises this."""


class Interlude(Exception):
    """Ends a job's process, whose memory is needed. The server does `work`, and starts it anew."""

    def __init__(self, work: Callable[[IO[bytes]], None]) -> None:
        self.work = work


class Output(FileIO):
    def __init__(self, folder: Path, abandoned: threading.Event) -> None:
        super().__init__(folder / OUTPUT, "a")
        self._abandoned = abandoned

    def write(self, data: Any) -> int:
        if self._abandoned.is_set():
            raise Abandoned
        return super().write(data)

    def seekable(self) -> bool:
        """What was written may have been sent already."""
        return False


class Job(NamedTuple):
    # Writes the body of the response. It is pickled, so it is no lambda or closure.
    work: Callable[[IO[bytes]], None]
    # The jobs of a lane take turns, which bounds their memory and their share of the processor.
    lane: Literal["in", "out"]
    folder: TemporaryDirectory[str]
    # The Saga that it makes moves in, whose screens must then be woken.
    changes: int | None = None


class Upload(NamedTuple):
    name: str
    path: Path


class Ending(NamedTuple):
    """What the page shows when the job is over, or else where it goes."""

    html: str = ""
    go: str = ""
    refusal: str = ""


class Progress:
    """A line of JSON for each step forward, which `static/jobs/progress.js` draws."""

    def __init__(self, output: IO[bytes]) -> None:
        self._output = output

    def show(self, step: str, done: int, of: int) -> None:
        self._say({"step": step, "done": round(done / max(of, 1), 3)})

    def through(self, step: str, things: Collection[T]) -> Iterator[T]:
        for done, thing in enumerate(things):
            self.show(step, done, len(things))
            yield thing

    def end(self, ending: Ending) -> None:
        self._say({"ending": ending._asdict()})

    def _say(self, line: object) -> None:
        self._output.write(f"{json.dumps(line)}\n".encode())
        self._output.flush()


def do(work: Path, abandoned: threading.Event) -> None:
    """`work` is its pickle, in the job's folder."""
    with BufferedWriter(Output(work.parent, abandoned)) as output:
        pickle.loads(work.read_bytes())(output)


def reporting(work: Callable[[Progress, Upload], Ending], file: Upload, output: IO[bytes]) -> None:
    progress = Progress(output)
    try:
        ending = work(progress, file)
    except Refusal as refusal:
        ending = Ending(refusal=refusal.reason)
    except OperationalError as error:
        log.error("The database failed: %s", error)
        ending = Ending(refusal=NOT_SAVED)
    progress.end(ending)
