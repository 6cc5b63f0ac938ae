import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from sagas.management.base import HaintCommand, reading_file
from sagas.vault import reading
from sagas.vault.stash import Stashed


class Command(HaintCommand):
    help = "print how a .md, a .docx or a zipped vault is read"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **_: Any) -> None:
        with reading_file(file), reading.opened(file.name, file) as vault:
            notes = [_described(note, vault.leads[note.path]) for note in vault.notes]
        print(json.dumps(notes, indent=2))
        for path, reason in vault.left_out:
            print(f"{path} is left out. {reason}", file=sys.stderr)


def _described(note: Stashed, leads: reading.Leads) -> dict[str, object]:
    return {"name": note.name, "path": note.path, "links": leads.notes, "missing": leads.missing}
