from pathlib import Path

from django.core.management import CommandError

from games.refusals import Refusal
from sagas.keeping import backups
from sagas.models import Saga


def run(file: Path) -> None:
    try:
        with file.open("rb") as opened:
            backups.restore(opened)
    except Refusal as refusal:
        raise CommandError(f"{file}: {refusal.reason}") from None
    print(f"Restored {Saga.objects.count()} Sagas. GMs sign in again; players keep their seats.")
