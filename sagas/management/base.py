from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import BaseCommand, CommandError

from games.engine import Refusal


class HaintCommand(BaseCommand):
    """Django's own options are left out of the help, and each command runs the checks it needs."""

    requires_system_checks: list[str] = []
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }


@contextmanager
def reading_file(file: Path) -> Iterator[None]:
    """A refusal from inside becomes the command's error, under the file's name."""
    try:
        yield
    except Refusal as refusal:
        raise CommandError(f"{file}: {refusal.reason}") from None
