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
from sagas import memory

LARGEST_FILE = 20_000_000
# The largest pictures need up to 190 MB, but for a few in CMYK or with deep colour.
MOST_MEMORY = 200_000_000
# Once the converter and the server have this much between them, the server gives up what it can.
CROWDED = 200_000_000
# But not for a converter as small as this, which does for a phone's photo.
SMALL = 70_000_000
MOST_SECONDS = 60
LOOK_EVERY = 0.004
CHUNK = 1_000_000
CONVERTER = Path(__file__).with_name("converter.py")
NOT_A_PICTURE = "That is not a JPEG, PNG, WebP, GIF or HEIC picture, or it is damaged."
TOO_HEAVY = "That picture takes too much to open. Save it as a plain JPEG or PNG, or smaller."
UPLOAD = "upload"

Sizes = dict[PictureSize, bytes]


def convert(file: IO[bytes]) -> Sizes:
    """The picture at full size, and each smaller copy that is worth having."""
    with TemporaryDirectory(prefix="haint-picture-") as name:
        folder = Path(name)
        _copy(file, folder / UPLOAD)
        convert_in(folder)
        return made_in(folder)


def convert_in(folder: Path) -> None:
    """Its upload gives way to a file for each size."""
    with one_at_a_time():
        _run(folder)
    for left in list(folder.iterdir()):
        if left.name not in get_args(PictureSize):
            left.unlink()


def made_in(folder: Path) -> Sizes:
    made = {size: folder / size for size in get_args(PictureSize)}
    return {size: path.read_bytes() for size, path in made.items() if path.exists()}


def one_at_a_time() -> BaseFileLock:
    """A file, so that two servers on one machine take turns too."""
    return FileLock(settings.DATA / "pictures.lock", poll_interval=LOOK_EVERY)


def _copy(file: IO[bytes], path: Path) -> None:
    with path.open("wb") as copy:
        while chunk := file.read(CHUNK):
            copy.write(chunk)
            if copy.tell() > LARGEST_FILE:
                raise Refusal(f"That picture is over {LARGEST_FILE // 1_000_000} MB.")


def _run(folder: Path) -> None:
    """A header can lie about the work inside, and not every system can limit a child's memory."""
    import psutil  # Not at the top, since most servers never need its memory.

    room = CROWDED - psutil.Process().memory_info().rss
    has_made_room = False
    command = [sys.executable, "-P", str(CONVERTER), str(folder)]
    deadline = time.monotonic() + MOST_SECONDS
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        while child.poll() is None:
            with suppress(psutil.NoSuchProcess):
                taken = child.memory_info().rss
                if taken > MOST_MEMORY or time.monotonic() > deadline:
                    child.kill()
                    raise Refusal(TOO_HEAVY)
                if taken > max(room, SMALL) and not has_made_room:
                    memory.give_back()
                    has_made_room = True
            time.sleep(LOOK_EVERY)
        if child.returncode:
            raise Refusal(child.communicate()[0].decode() or NOT_A_PICTURE)
