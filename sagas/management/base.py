from django.core.management import BaseCommand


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
