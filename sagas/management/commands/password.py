from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.management import CommandError
from django.db.models import Q

from sagas import terminal
from sagas.archive import upgrading
from sagas.management.base import HaintCommand
from sagas.models import Link


class Command(HaintCommand):
    help = "print a one-time link that sets a password"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", nargs="?", help="whose (default: the host's)")

    def handle(self, username: str | None, **_: Any) -> None:
        upgrading.migrate()
        which = Q(username=username) if username else Q(is_superuser=True)
        user = User.objects.filter(which).first()
        if user is None:
            names = ", ".join(User.objects.values_list("username", flat=True))
            hint = (
                f"The accounts are: {names}"
                if names
                else f"`{terminal.command('serve')}` prints a link to make one."
            )
            raise CommandError(f"there is no such account. {hint}")
        address = terminal.last_served().here
        print(f"Set a new password for {user.username} with this one-time link:\n")
        print(f"  {address}{Link.issue(Link.Purpose.PASSWORD, user=user)}")
