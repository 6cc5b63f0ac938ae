from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.engine import counted
from sagas.archive import backups, upgrading
from sagas.management.base import HaintCommand, reading_file
from sagas.models import Saga


class Command(HaintCommand):
    help = "fill an empty install from a backup"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **_: Any) -> None:
        upgrading.refuse_newer(MigrationLoader(connection))
        with reading_file(file), upgrading.only_server(), file.open("rb") as opened:
            backups.restore(opened)
        sagas = counted(Saga.objects.count(), "Saga")
        self.stdout.write(f"Restored {sagas}. GMs sign in again; players keep their seats.")
