"""The backups folder. No backup in it is ever replaced or dropped for one that holds less."""

from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from games.engine import Refusal
from sagas.archive import backups, lines
from sagas.archive.marks import Mark

ENDING = ".haint-backup"


class Series(NamedTuple):
    name: str
    stamp: str
    kept: int


DAILY = Series("daily", "%Y-%m-%d", 14)
BEFORE_UPGRADE = Series("before-upgrade", "%Y-%m-%d-%H%M%S", 5)


def folder() -> Path:
    found: Path = settings.DATA / "backups"
    found.mkdir(exist_ok=True)
    return found


def back_up_if_played() -> None:
    now = backups.marks_now()
    everything = sorted(folder().glob(f"*{ENDING}"), reverse=True)
    if now and not any(now <= (held_by(path) or set()) for path in everything):
        add_to(DAILY)


def add_to(series: Series) -> None:
    today = f"{series.name}-{datetime.now(UTC):{series.stamp}}"
    names = (folder() / f"{today}{f'-{n}' if n > 1 else ''}{ENDING}" for n in count(1))
    path = next(path for path in names if not path.exists() or is_outgrown(path))
    backups.back_up(path)
    others = [other for other in folder().glob(f"{series.name}-*{ENDING}") if other != path]
    # By how much each holds before its name, since a clock can be set wrong.
    others.sort(key=lambda other: (_entries_in(other), other.name))
    outgrown = [other for other in others if is_outgrown(other)]
    for old in outgrown[: max(0, len(outgrown) + 1 - series.kept)]:
        old.unlink(missing_ok=True)


def is_outgrown(path: Path) -> bool:
    """Whether this install has all the play that the backup has."""
    held = held_by(path)
    return held is not None and not backups.holds_more(held)


def held_by(path: Path) -> set[Mark] | None:
    """None if only a newer Haint can tell. A file that is no backup holds nothing."""
    try:
        with path.open("rb") as file:
            return backups.marks_in(file)
    except lines.TooNew:
        return None
    except Refusal:
        return set()


def drop_unfinished() -> None:
    for part in folder().glob("*.part"):
        part.unlink(missing_ok=True)


def _entries_in(path: Path) -> int:
    return sum(mark.entries for mark in held_by(path) or ())
