"""A job's own process. It is given the job's folder, and stops when its input is closed."""

import gc
import os
import pickle
import shutil
import sys
import threading
from io import BufferedWriter, FileIO
from pathlib import Path
from typing import Any

import django

from sagas.jobs.job import OUTPUT, WORK, Abandoned

# A job holds batches of small objects, which the collector would otherwise go over and over.
OBJECTS_BETWEEN_COLLECTIONS = 50_000

abandoned = threading.Event()


class Output(FileIO):
    def write(self, data: Any) -> int:
        if abandoned.is_set():
            raise Abandoned
        return super().write(data)

    def seekable(self) -> bool:
        """What was written may have been sent already."""
        return False


def wait_for_the_server_to_let_go() -> None:
    os.read(sys.stdin.fileno(), 1)
    abandoned.set()


def main(folder: Path) -> None:
    threading.Thread(target=wait_for_the_server_to_let_go, daemon=True).start()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        django.setup()
        work = pickle.loads((folder / WORK).read_bytes())
        with BufferedWriter(Output(folder / OUTPUT, "w")) as output:
            work(output)
    except (Abandoned, KeyboardInterrupt):
        shutil.rmtree(folder, ignore_errors=True)
        sys.exit(1)


main(Path(sys.argv[1]))
