"""A job's own process. It is given the job's folder, and stops when its input is closed."""

import gc
import os
import pickle
import shutil
import sys
import threading
from pathlib import Path

import django

from sagas.jobs.job import INTERLUDE, WORK, Abandoned, Interlude, do

# A job holds batches of small objects, which the collector would otherwise go over and over.
OBJECTS_BETWEEN_COLLECTIONS = 50_000

abandoned = threading.Event()


def wait_for_the_server_to_let_go() -> None:
    os.read(sys.stdin.fileno(), 1)
    abandoned.set()


def main(folder: Path) -> None:
    threading.Thread(target=wait_for_the_server_to_let_go, daemon=True).start()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        django.setup()
        do(folder / WORK, abandoned)
    except Interlude as interlude:
        (folder / INTERLUDE).write_bytes(pickle.dumps(interlude.work))
    except (Abandoned, KeyboardInterrupt):
        shutil.rmtree(folder, ignore_errors=True)
        sys.exit(1)


main(Path(sys.argv[1]))
