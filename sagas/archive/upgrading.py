"""Making the database ready for this release, and keeping others off it meanwhile."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock, Timeout

from sagas.archive import backups, rotation
from sagas.storage import search, sql

MIGRATING = 0x4841494E54  # "HAINT", as the key of PostgreSQL's lock.


def migrate() -> None:
    """Safe to repeat, and to run from two servers at once."""
    with _one_at_a_time():
        executor = MigrationExecutor(connection)
        refuse_newer(executor.loader)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if backups.applied(executor.loader):
                rotation.add_to(rotation.BEFORE_UPGRADE)
            call_command("migrate", verbosity=0, skip_checks=True)
        search.mend()


def refuse_newer(loader: MigrationLoader) -> None:
    ours = [node for node in loader.applied_migrations if node[0] in backups.APPS]
    if any(node not in loader.graph.nodes for node in ours):
        raise CommandError("this database is from a newer Haint. Upgrade this one first.")


@contextmanager
def only_server() -> Iterator[None]:
    """Two servers on one SQLite file would not hear of each other's moves."""
    if connection.vendor != "sqlite":
        yield
        return
    database = settings.DATABASES["default"]["NAME"]
    try:
        lock = FileLock(f"{database}.lock").acquire(timeout=0)
    except Timeout:
        raise CommandError(
            f"another Haint is serving {database}. Stop it first, or use another HAINT_DATA."
        ) from None
    with lock:
        yield


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    sql.fetch("SELECT pg_advisory_lock(%s)", MIGRATING)
    try:
        yield
    finally:
        sql.fetch("SELECT pg_advisory_unlock(%s)", MIGRATING)
