"""A Fate table, whose rows are marked with the die's faces and not with numbers."""

import re
from itertools import groupby

from games.engine.tables.files.ranges import DASH

MARKED = re.compile(
    rf"(?P<before>[\s|\"'*]{{0,8}})[(\[]?(?P<faces>{DASH}{{1,4}}|0|\+{{1,4}})[)\]]?"
    r"(?P<after>[\s|\"*,;:.]\W*\w.*)"
)


def with_numbers(text: str) -> str:
    """A dash is a bullet as a rule, so only a run that has every total once is taken for faces."""
    lines = text.split("\n")
    marked = [(at, MARKED.fullmatch(line)) for at, line in enumerate(lines) if line.strip()]
    for _, run in groupby(marked, key=lambda pair: bool(pair[1])):
        rows = {at: found for at, found in run if found}
        totals = [_total(found["faces"]) for found in rows.values()]
        dice = len(totals) // 2
        if dice and sorted(totals) == list(range(-dice, dice + 1)):
            for (at, found), total in zip(rows.items(), totals, strict=True):
                lines[at] = f"{found['before']}{total}{found['after']}"
    return "\n".join(lines)


def _total(faces: str) -> int:
    return 0 if faces == "0" else len(faces) if faces[0] == "+" else -len(faces)
