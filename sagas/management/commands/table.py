import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from games.engine.tables import files as table_files
from sagas import uploads
from sagas.management.base import HaintCommand, reading_file


class Command(HaintCommand):
    help = "print how a table file is read"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **_: Any) -> None:
        with reading_file(file), file.open("rb") as opened:
            best, *others = table_files.readings(uploads.as_text(opened))
        shown = {"name": True, "die": True, "rows": {"__all__": {"low", "high", "text"}}}
        tables = [table.model_dump(include=shown) for table in best.tables]  # type: ignore[arg-type]
        print(json.dumps(tables, indent=2))
        for remark in *best.remarks, *(f"Another reading: {other.label}." for other in others):
            print(remark, file=sys.stderr)
