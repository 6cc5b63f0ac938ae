"""Tables as lines of text: typed, or copied from a page or a PDF."""

import re
from itertools import pairwise

from games.table_files.drafts import DIE, RANGE, Draft, DraftRow, Drafts, digits_of, numbered

NUMBERED = re.compile(rf"[*(\[]{{0,2}}{RANGE}(?:[*.):\]]+\s*|\s+|$)(?:[-–—:|]\s+)?(?P<text>.*)")
BULLET = re.compile(r"[-*•‣◦]\s+")
DIE_HEADING = re.compile(rf"\**(?:{DIE}(?:[\s:*].*)?|.*\({DIE}\)[*:]*)")
RULE = re.compile(r"[-=_*]{3,}")
# A table's first row has one of these numbers.
FIRSTS = {0, 1, 2, 3, 11, 111}

Span = tuple[int, int]


def read(text: str, drafts: Drafts) -> None:
    lines = [_bare(line.strip()) for line in text.split("\n")]
    lines = [line for before, line in pairwise(["", *lines]) if line or before]
    (_with_numbers if _is_numbered(lines) else _without_numbers)(lines, drafts)


def _bare(line: str) -> str:
    """A spreadsheet of one column still quotes a cell that holds a comma, and may pad with more."""
    if RULE.fullmatch(line) or not line.strip(",;"):
        return ""
    cell = re.fullmatch(r'"((?:[^"]|"")*+)"[,;]*', line)
    return cell[1].replace('""', '"') if cell else line


def _span(line: str) -> Span | None:
    match = NUMBERED.fullmatch(line)
    return (int(digits_of(match)[0]), int(digits_of(match)[1])) if match else None


def _is_numbered(lines: list[str]) -> bool:
    """Numbers that count upward, and not just entries such as "3 goblins"."""
    entries = [line for line in lines if line and not _is_heading(line)]
    spans = list(filter(None, map(_span, entries)))
    steps = [after[0] - before[1] for before, after in pairwise(spans)]
    ends = {high for _, high in spans}
    counts_up = sum(low - 1 in ends for low, _ in spans) * 2 >= len(steps) > 0
    if len(spans) < len(entries):
        return counts_up and spans[0][0] in FIRSTS and len(spans) * 8 >= len(entries)
    distinct = len(set(spans)) == len(spans)
    return (
        counts_up
        or any(low != high for low, high in spans)
        or (distinct and min(steps, default=0) > 0)
    )


def _with_numbers(lines: list[str], drafts: Drafts) -> None:
    spans = [_span(line) for line in lines]
    # For each line, the number that the next numbered line starts with.
    coming: list[int | None] = [None]
    for span in reversed(spans[1:]):
        coming.append(span[0] if span else coming[-1])
    for before, line, span, next_low in zip(["", *lines], lines, spans, coming[::-1], strict=False):
        rows = drafts.rows
        last = (rows[-1].high or rows[-1].low or 0) if rows else -2
        restarts = next_low is not None and next_low in FIRSTS and next_low <= last
        # A wrapped line can open with a number too: "10 gold pieces" between rows 3 and 4.
        wrapped = span and next_low == last + 1 and not last <= span[0] <= last + 1
        if not wrapped and (match := NUMBERED.fullmatch(line)):
            drafts.add(numbered(match, match["text"], rows))
        elif not line:
            continue
        elif not rows:
            _name(line, drafts)
        elif restarts and (_is_heading(line) or not before):
            drafts.start(Draft.titled(line))
        elif next_low is None and not before and rows[-1].text:
            drafts.leave_out(line)
        else:
            hyphenated = rows[-1].text.endswith("-") and line[0].islower()
            rows[-1].text += line if hyphenated else f" {line}"


def _without_numbers(lines: list[str], drafts: Drafts) -> None:
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        draft, bullet = drafts.last, BULLET.match(line)
        above_bullets = BULLET.match(after) and not (bullet or before)
        # "2d6 goblins" in the middle of a list is an entry, unless the table before it is full.
        full = draft.die.lower().lstrip("1") == f"d{len(draft.rows)}"
        if not line:
            continue
        if line[0] == "#" and draft.name and not draft.rows:
            drafts.leave_out(line)
        elif above_bullets or line[0] == "#" or (_is_heading(line) and (not before or full)):
            drafts.start(Draft.titled(line))
        else:
            drafts.add(DraftRow(line[bullet.end() :] if bullet else line))


def _is_heading(line: str) -> bool:
    return line.startswith("#") or (len(line) < 200 and bool(DIE_HEADING.fullmatch(line)))


def _name(line: str, drafts: Drafts) -> None:
    draft, heading = drafts.last, Draft.titled(line)
    if draft.name and (draft.die or not heading.die):
        drafts.leave_out(line)
    else:
        # Under a title, "d6 Result" is a row of column headings.
        draft.name, draft.die = draft.name or heading.name, heading.die or draft.die
