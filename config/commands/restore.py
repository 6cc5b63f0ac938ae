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
    count = Saga.objects.count()
    print(
        f"Restored {count} Saga{'s' * (count != 1)}. GMs sign in again; players keep their seats."
    )
