import json
import sys
from pathlib import Path

from django.core.management import CommandError

from games import table_files
from games.refusals import Refusal
from sagas import uploads


def run(file: Path) -> None:
    try:
        with file.open("rb") as opened:
            tables, remarks = table_files.read(uploads.as_text(opened))
    except Refusal as refusal:
        raise CommandError(f"{file}: {refusal.reason}") from None
    shown = {"name": True, "die": True, "rows": {"__all__": {"low", "high", "text"}}}
    print(json.dumps([table.model_dump(include=shown) for table in tables], indent=2))  # type: ignore[arg-type]
    for remark in remarks:
        print(remark, file=sys.stderr)
