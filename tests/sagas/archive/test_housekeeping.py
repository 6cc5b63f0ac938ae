import subprocess
import threading

import pytest

from sagas.archive import deleting, housekeeping
from sagas.jobs.running import LANES
from sagas.models import Saga
from sagas.pictures import converting


def test_the_automatic_backup_runs_beside_no_import_and_no_picture(db, monkeypatch):
    stopping, seen = threading.Event(), []

    def back_up(*_, **__):
        next_import = LANES["in"].submit(lambda: None)
        picture = converting.one_at_a_time()
        try:
            picture.acquire(blocking=False)
        except TimeoutError:
            seen.append("a picture waits")
        seen.append("an import waits" if next_import.cancel() else "an import runs")
        stopping.set()

    monkeypatch.setattr(subprocess, "run", back_up)
    monkeypatch.setattr(housekeeping, "FIRST_AFTER", 0)
    housekeeping._every_hour(stopping)
    assert seen == ["a picture waits", "an import waits"]


def test_the_sweep_finishes_throwing_away_a_saga_if_that_was_cut_short(cast, monkeypatch):
    def fail(saga):
        raise OSError("The disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(deleting.page_index, "forget_some", fail)
        with pytest.raises(OSError, match="disk"):
            deleting.destroy(cast.saga)
    deleting.sweep()
    assert not Saga.objects.filter(pk=cast.saga.pk).exists()
