"""What a running server does by itself: the daily backup, and sweeping away what was deleted."""

import logging
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.apps import apps
from django.db import DatabaseError, connection

from sagas import background
from sagas.archive import deleting, marks, rotation
from sagas.jobs.running import LANES
from sagas.pictures import converting

FIRST_AFTER = 60
HOUR = 60 * 60
# In a process of its own, so that a large backup does not slow the moves.
BACK_UP = (
    "import django; django.setup();"
    " from sagas.archive import rotation; rotation.back_up_if_played()"
)

log = logging.getLogger(__name__)


@contextmanager
def keeping_house() -> Iterator[None]:
    """For as long as the server runs, and once more as it stops."""
    rotation.drop_unfinished()
    try:
        with background.running("housekeeping", _every_hour):
            yield
    finally:
        with _failure_logged():
            rotation.drop_unfinished()
            rotation.back_up_if_played()


def _every_hour(stopping: threading.Event) -> None:
    backed_up, wait = None, FIRST_AFTER
    while not stopping.wait(wait):
        wait = HOUR
        with _failure_logged():
            if (played := marks.of(apps)) != backed_up:
                LANES["in"].submit(lambda: LANES["out"].submit(_back_up).result()).result()
                backed_up = played
            deleting.sweep()


def _back_up() -> None:
    """Beside no import, download or picture, whose memory would be added to its own."""
    with converting.one_at_a_time():
        subprocess.run([sys.executable, "-c", BACK_UP], check=True)


@contextmanager
def _failure_logged() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, OSError, subprocess.CalledProcessError) as error:
        log.error("The daily backup failed: %s", error)
    finally:
        connection.close()
