from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.engine import Refusal, counted
from sagas.archive import backups, upgrading
from sagas.management.base import HaintCommand
from sagas.models import Saga


class Command(HaintCommand):
    help = "fill an empty install from a backup"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **_: Any) -> None:
        upgrading.refuse_newer(MigrationLoader(connection))
        try:
            with upgrading.only_server(), file.open("rb") as opened:
                backups.restore(opened)
        except Refusal as refusal:
            raise CommandError(f"{file}: {refusal.reason}") from None
        sagas = counted(Saga.objects.count(), "Saga")
        self.stdout.write(f"Restored {sagas}. GMs sign in again; players keep their seats.")
