"""Tables as lines of text: typed, or copied from a page or a PDF."""

import re
from itertools import pairwise

from games.table_files.drafts import DIE, RANGE, Draft, DraftRow, numbered

NUMBERED = re.compile(rf"[*(\[]{{0,2}}{RANGE}(?:[*.):\]]+\s*|\s+|$)(?:[-–—:|]\s+)?(?P<text>.*)")
BULLET = re.compile(r"[-*•‣◦]\s+")
DIE_HEADING = re.compile(rf"[#*\s]*(?:{DIE}(?:[\s:*].*)?|.*\({DIE}\)[*:]*)")
RULE = re.compile(r"[-=_*]{3,}")
# A table's first row has one of these numbers.
FIRSTS = {0, 1, 2, 3, 11, 111}


def read(text: str, remarks: list[str]) -> list[Draft]:
    lines = [_unquoted(line.strip()) for line in text.split("\n")]
    lines = ["" if RULE.fullmatch(line) else line for line in lines]
    lines = [line for before, line in pairwise(["", *lines]) if line or before]
    return (
        _with_numbers(lines, remarks) if _is_numbered(lines) else _without_numbers(lines, remarks)
    )


def _unquoted(line: str) -> str:
    """A spreadsheet of one column still quotes a cell that holds a comma, and may pad with more."""
    cell = re.fullmatch(r'"((?:[^"]|"")*)"[,;]*', line)
    return cell[1].replace('""', '"') if cell else "" if not line.strip(",;") else line


def _span(line: str) -> tuple[int, int] | None:
    match = NUMBERED.fullmatch(line)
    if not match:
        return None
    low, high = (int(re.split("[.,]", n)[0]) for n in (match["low"], match["high"] or match["low"]))
    return low, high


def _is_numbered(lines: list[str]) -> bool:
    """Numbers that count upward, and not just entries such as "3 goblins"."""
    filled = [line for line in lines if line]
    spans = list(filter(None, map(_span, filled)))
    steps = [after[0] - before[1] for before, after in pairwise(spans)]
    counts_up = sum(step == 1 for step in steps) * 2 >= len(steps) > 0
    if counts_up and spans[0][0] in FIRSTS and len(spans) * 8 >= len(filled):
        return True
    return (
        bool(spans)
        and len(spans) >= len(filled) - bool(DIE_HEADING.fullmatch(filled[0]))
        and (
            any(low != high for low, high in spans) or len({*spans}) == len(spans) > 3 or counts_up
        )
    )


def _with_numbers(lines: list[str], remarks: list[str]) -> list[Draft]:
    drafts, spans = [Draft()], [_span(line) for line in lines]
    # For each line, the number that the next numbered line starts with.
    coming: list[int | None] = [None]
    for span in reversed(spans[1:]):
        coming.append(span[0] if span else coming[-1])
    for at, (line, span, next_low) in enumerate(zip(lines, spans, reversed(coming), strict=True)):
        rows = drafts[-1].rows
        last = (rows[-1].high or rows[-1].low or 0) if rows else -2
        restarts = next_low is not None and next_low in FIRSTS and next_low <= last
        # A wrapped line can open with a number too: "10 gold pieces" between rows 3 and 4.
        wrapped = span and next_low == last + 1 and not last <= span[0] <= last + 1
        if span and not wrapped:
            match = NUMBERED.fullmatch(line)
            assert match
            row = numbered(match, match["text"], rows)
            if rows and row.low == rows[0].low and len(rows) > 1:
                drafts.append(Draft())
            drafts[-1].rows.append(row)
        elif not line:
            continue
        elif not rows:
            _name(drafts, line, remarks)
        elif restarts and (_is_heading(line) or not lines[at - 1]):
            drafts.append(Draft.titled(line))
        elif next_low is None and (not lines[at - 1] and rows[-1].text):
            remarks.append(f"Left out a line with no number: “{line[:60]}”.")
        else:
            broken = re.search(r"[a-z]-$", rows[-1].text) and line[0].islower()
            rows[-1].text = rows[-1].text + ("" if broken else " ") + line
    return drafts


def _without_numbers(lines: list[str], remarks: list[str]) -> list[Draft]:
    drafts = [Draft()]
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        draft = drafts[-1]
        bare = not (draft.rows or draft.name or draft.die)
        above_bullets = BULLET.match(after) and not (BULLET.match(line) or before)
        # "2d6 goblins" in the middle of a list is an entry, unless the table before it is full.
        full = draft.die.lower().lstrip("1") == f"d{len(draft.rows)}"
        if line.startswith("#") and not (bare or draft.rows):
            remarks.append(f"Left out a description: “{line.strip('# ')[:60]}”.")
        elif line and (
            above_bullets or line[0] == "#" or (_is_heading(line) and (not before or full))
        ):
            drafts.append(Draft.titled(line))
        elif line:
            draft.rows.append(
                DraftRow(line[bullet.end() :] if (bullet := BULLET.match(line)) else line)
            )
    return drafts


def _is_heading(line: str) -> bool:
    return line.startswith("#") or bool(DIE_HEADING.fullmatch(line))


def _name(drafts: list[Draft], line: str, remarks: list[str]) -> None:
    draft, heading = drafts[-1], Draft.titled(line)
    if draft.name and not (heading.die and not draft.die):
        remarks.append(f"Left out a description: “{line.strip('# ')[:60]}”.")
    else:
        # Under a title, "d6 Result" is a row of column headings.
        draft.name, draft.die = draft.name or heading.name, heading.die or draft.die
