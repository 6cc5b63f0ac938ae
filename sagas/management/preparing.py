"""What `haint serve` does first, in a process of its own so that the server keeps none of it.

Checking the games loads them all, and collecting the static files minifies and compresses them.
"""

import sys

import django
from django.core.management import CommandError, call_command

if __name__ == "__main__":
    django.setup()
    try:
        call_command("check", tags=["games"])
        call_command("collectstatic", interactive=False, verbosity=0)
    except (CommandError, OSError) as error:
        sys.exit(str(error))
