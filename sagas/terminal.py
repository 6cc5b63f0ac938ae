"""What Haint prints for someone to open or to type, so that it works as printed."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from sagas import addresses

ADDRESSES_FILE = "addresses.json"


class Served(NamedTuple):
    here: str = "http://localhost:8000"
    in_the_room: str = "http://localhost:8000"


def note_addresses() -> Served:
    """The server leaves word of where it is, for the commands that print links to it."""
    served = Served(addresses.here(), addresses.in_the_room())
    (settings.DATA / ADDRESSES_FILE).write_text(json.dumps(served._asdict()))
    return served


def last_served() -> Served:
    if settings.PUBLIC_URL:
        return Served(settings.PUBLIC_URL, settings.PUBLIC_URL)
    try:
        return Served(**json.loads((settings.DATA / ADDRESSES_FILE).read_text()))
    except (FileNotFoundError, ValueError):
        return Served()


def command(name: str) -> str:
    """One of this install's commands, to be typed in any terminal of this machine."""
    program, on_the_path = Path(sys.argv[0]).absolute(), shutil.which("haint")
    if program.stem != "haint":
        words = [sys.executable, "-m", "config"]
    # An activated environment is on this process's path, but not on a new terminal's.
    elif on_the_path and Path(on_the_path) == program and "VIRTUAL_ENV" not in os.environ:
        words = ["haint"]
    else:
        words = [str(program)]
    if os.environ.get("HAINT_DATA"):
        words += ["--data", str(settings.DATA)]
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([*words, name])
