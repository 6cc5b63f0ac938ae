"""The `haint` command: Haint's own management commands, with failures said in one line."""

import os
import signal
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, get_commands, load_command_class
from django.db import DatabaseError

APP = "sagas"


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    # So that being told to stop cleans up just as Ctrl+C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    words = sys.argv[1:]
    # Read here, since the settings need it before any command's own options can be.
    if words[:1] == ["--data"] and words[1:]:
        _, os.environ["HAINT_DATA"], *words = words
    name, *arguments = words or [""]
    try:
        django.setup()
        if get_commands().get(name) != APP:
            print(_usage(), file=sys.stdout if name in {"-h", "--help"} else sys.stderr)
            sys.exit(0 if name in {"-h", "--help"} else 2)
        command = load_command_class(APP, name)
        parser = command.create_parser("haint", name)
        parser.called_from_command_line = True
        options = parser.parse_args(arguments)
        command.execute(**vars(options))
    except DatabaseError as error:
        sys.exit(f"haint: the database failed: {error}")
    except (CommandError, ImproperlyConfigured, OSError) as error:
        sys.exit(f"haint: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _usage() -> str:
    names = sorted(name for name, app in get_commands().items() if app == APP)
    lines = [f"  {name:<10}{load_command_class(APP, name).help}" for name in names]
    return "\n".join(
        [
            "usage: haint [--data FOLDER] COMMAND [--help]",
            "",
            "A GM screen that knows the rules.",
            *lines,
        ]
    )
