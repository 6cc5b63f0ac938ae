"""The `haint` command."""

import argparse
import os
import sys
from importlib import import_module
from pathlib import Path

import django
from django.core.management import CommandError
from django.db import DatabaseError

from games import GAMES


def parser() -> argparse.ArgumentParser:
    haint = argparse.ArgumentParser(prog="haint", description="A GM screen that knows the rules.")
    commands = haint.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="run Haint on this machine's network")
    serve.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: all)")
    serve.add_argument("--port", type=int, default=8000)
    serve.add_argument("--no-browser", action="store_true", help="do not open a browser")

    demo = commands.add_parser("demo", help="add a Saga in mid-play for each game")
    demo.add_argument("--json", action="store_true", help="print the links as JSON")
    demo.add_argument("--game", action="append", choices=GAMES, help="only this game")

    table = commands.add_parser("table", help="print how a table file is read")
    table.add_argument("file", type=Path)

    for name, help in (
        ("backup", "write the whole install to"),
        ("restore", "fill an empty install from"),
    ):
        commands.add_parser(name, help=f"{help} a file").add_argument("file", type=Path)

    password = commands.add_parser("password", help="print a one-time link that sets a password")
    password.add_argument("username", nargs="?", help="whose (default: the host's)")
    return haint


def main() -> None:
    options = vars(parser().parse_args())
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        django.setup()
        import_module(f"config.commands.{options.pop('command')}").run(**options)
    except DatabaseError as error:
        sys.exit(f"haint: the database failed: {error}")
    except (CommandError, OSError) as error:
        sys.exit(f"haint: {error}")
