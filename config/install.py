"""Looking after an install: migrations, rotating backups, and sweeping deleted Sagas."""

import logging
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from sagas import sql
from sagas.keeping import backups, shelving

KEPT = {"daily": 14, "before-upgrade": 5}
HOUR = 60 * 60
MIGRATING = 0x4841494E54  # "HAINT", as the key of PostgreSQL's lock.
log = logging.getLogger(__name__)


def migrate() -> None:
    """Safe to repeat, and to run from two servers at once."""
    with _alone():
        executor = MigrationExecutor(connection)
        known = executor.loader.graph.nodes
        if any(n not in known for n in executor.loader.applied_migrations if n[0] in backups.APPS):
            raise CommandError("this database is from a newer Haint. Upgrade this one first.")
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return
        if backups.applied(executor.loader):
            backups.back_up(_backup_path("before-upgrade", "%Y-%m-%d-%H%M%S"))
            _rotate("before-upgrade")
        call_command("migrate", verbosity=0, skip_checks=True)


class Housekeeper:
    def __init__(self) -> None:
        self._backed_up: tuple[Any, ...] | None = None

    def keep_house(self) -> None:
        """Runs for as long as the server does."""
        time.sleep(60)
        while True:
            self.tidy()
            time.sleep(HOUR)

    def tidy(self) -> None:
        """Bring today's backup up to date, and sweep away long-deleted Sagas."""
        try:
            [played] = sql.fetch("SELECT COUNT(*), SUM(last_entry) FROM sagas_saga")
            if played[0] and played != self._backed_up:
                _back_up_today()
                self._backed_up = played
            shelving.sweep()
        except (DatabaseError, OSError, subprocess.CalledProcessError):
            log.exception("The daily backup failed")
        finally:
            connection.close()


def _back_up_today() -> None:
    # In a process of its own, so that a large backup does not slow the moves.
    command = [sys.executable, "-m", "config", "backup", str(_backup_path("daily", "%Y-%m-%d"))]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, cwd=Path(__file__).parents[1])
    _rotate("daily")


def _backup_path(kind: str, stamp: str) -> Path:
    folder: Path = settings.DATA / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"{kind}-{datetime.now(UTC):{stamp}}.haint-backup"


def _rotate(kind: str) -> None:
    for old in sorted((settings.DATA / "backups").glob(f"{kind}-*.haint-backup"))[: -KEPT[kind]]:
        old.unlink(missing_ok=True)


@contextmanager
def _alone() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    sql.fetch("SELECT pg_advisory_lock(%s)", MIGRATING)
    try:
        yield
    finally:
        sql.fetch("SELECT pg_advisory_unlock(%s)", MIGRATING)
