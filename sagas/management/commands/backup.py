from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.engine import Refusal
from sagas.archive import backups, lines, rotation, upgrading
from sagas.management.base import HaintCommand


class Command(HaintCommand):
    help = "write the whole install to a file"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **_: Any) -> None:
        database, loader = settings.DATABASES["default"]["NAME"], MigrationLoader(connection)
        upgrading.refuse_newer(loader)
        if not backups.applied(loader):
            raise CommandError(
                f"there is no install in {database}. Check HAINT_DATA and DATABASE_URL."
            )
        # SQLite's journals and the server's lock lie beside the database, under its name.
        own = str(Path(database).resolve())
        if connection.vendor == "sqlite" and str(file.resolve()) in {
            own + ending for ending in ("", "-wal", "-shm", "-journal", ".lock")
        }:
            raise CommandError(f"{file} is the database's own file. Name another.")
        if file.exists() and file.stat().st_size:
            _require_replaceable(file)
        backups.back_up(file)
        self.stdout.write(f"Backed up {database} to {file}")


def _require_replaceable(file: Path) -> None:
    try:
        with file.open("rb") as opened:
            next(lines.read(opened, "backup"))
    except Refusal as refusal:
        raise CommandError(f"{file} would be overwritten. {refusal.reason}") from None
    if not rotation.is_outgrown(file):
        raise CommandError(f"{file} holds play that this install does not. Name another file.")
