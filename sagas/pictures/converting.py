"""Running the converter: one picture at a time, within a bound of memory and of time."""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, get_args

from django.conf import settings
from filelock import BaseFileLock, FileLock

from games.engine import PictureSize, Refusal

LARGEST_FILE = 20_000_000
# The converter gets what this process leaves of the first, but always enough for a phone's photo.
MEMORY_IN_ALL = 280_000_000
LEAST_MEMORY = 145_000_000
# A job is a second process beside the server. This does for all but the widest JPEG or PNG.
MEMORY_IN_A_JOB = 105_000_000
MOST_SECONDS = 60
LOOK_EVERY = 0.004
CHUNK = 1_000_000
CONVERTER = Path(__file__).with_name("converter.py")
NOT_A_PICTURE = "That is not a JPEG, PNG, WebP, GIF or HEIC picture, or it is damaged."
TOO_HEAVY = "That picture takes too much to open. Save it as a plain JPEG or PNG, or smaller."


def convert(file: IO[bytes], *, in_a_job: bool = False) -> dict[PictureSize, bytes]:
    """The picture at full size, and each smaller copy that is worth having."""
    with one_at_a_time(), TemporaryDirectory(prefix="haint-picture-") as name:
        folder = Path(name)
        _copy(file, folder / "upload")
        _run(folder, in_a_job=in_a_job)
        made = {size: folder / size for size in get_args(PictureSize)}
        return {size: path.read_bytes() for size, path in made.items() if path.exists()}


def one_at_a_time() -> BaseFileLock:
    """A file, since an import of notes converts its pictures from another process."""
    return FileLock(settings.DATA / "pictures.lock", poll_interval=LOOK_EVERY)


def _copy(file: IO[bytes], path: Path) -> None:
    with path.open("wb") as copy:
        while chunk := file.read(CHUNK):
            copy.write(chunk)
            if copy.tell() > LARGEST_FILE:
                raise Refusal(f"That picture is over {LARGEST_FILE // 1_000_000} MB.")


def _run(folder: Path, *, in_a_job: bool) -> None:
    """A header can lie about the work inside, and not every system can limit a child's memory."""
    import psutil  # Not at the top, since most servers never need its memory.

    left = max(LEAST_MEMORY, MEMORY_IN_ALL - psutil.Process().memory_info().rss)
    most_memory = MEMORY_IN_A_JOB if in_a_job else left
    command = [sys.executable, "-P", str(CONVERTER), str(folder)]
    deadline = time.monotonic() + MOST_SECONDS
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        while child.poll() is None:
            with suppress(psutil.NoSuchProcess):
                if child.memory_info().rss > most_memory or time.monotonic() > deadline:
                    child.kill()
                    raise Refusal(TOO_HEAVY)
            time.sleep(LOOK_EVERY)
        if child.returncode:
            raise Refusal(child.communicate()[0].decode() or NOT_A_PICTURE)
