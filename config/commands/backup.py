from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from sagas.keeping import backups


def run(file: Path) -> None:
    # Run with the wrong environment, it must not write an empty backup over a good one.
    if not backups.applied(MigrationLoader(connection)):
        where = settings.DATABASES["default"]["NAME"]
        raise CommandError(f"there is no install in {where}. Check HAINT_DATA and DATABASE_URL.")
    backups.back_up(file)
    print(f"Backed up {settings.DATABASES['default']['NAME']} to {file}")
