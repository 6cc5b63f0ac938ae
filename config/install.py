"""Bringing the database up to this release. Safe to repeat."""

from django.core.management import call_command


def migrate() -> None:
    call_command("migrate", verbosity=0, skip_checks=True)
