"""Tables as lines of text: typed, or copied from a page or a PDF."""

import re
from itertools import pairwise

from games.engine.tables.files.cells import NAME_HEADINGS
from games.engine.tables.files.drafts import (
    DIE,
    RANGE,
    Draft,
    DraftRow,
    Drafts,
    digits_of,
    numbered,
)

NUMBERED = re.compile(
    rf"(?:[-•] )?[*(\[]{{0,2}}{RANGE}(?:[*.):\]]+\s*|\s+|$|-(?=[^\W\d]))(?:[-–—:|]\s+)?(?P<text>.*)"
)
BULLET = re.compile(r"[-*•‣◦]\s+")
DIE_HEADING = re.compile(rf"\**(?:{DIE}(?:[\s:*].*)?|.*\({DIE}\)[*:]*)")
RULE = re.compile(r"[-=_*]{3,}")
# A table's first row has one of these numbers.
FIRSTS = {0, 1, 2, 3, 11, 111}

Span = tuple[int, int]


def read(text: str, drafts: Drafts) -> None:
    lines = [_bare(line.strip()) for line in text.split("\n")]
    lines = [line for before, line in pairwise(["", *lines]) if line or before]
    lines = _with_plain_ranges(lines)
    (_with_numbers if _is_numbered(lines) else _without_numbers)(lines, drafts)


def _bare(line: str) -> str:
    """A spreadsheet of one column still quotes a cell that holds a comma, and may pad with more."""
    if RULE.fullmatch(line) or not line.strip(",;"):
        return ""
    cell = re.fullmatch(r'"((?:[^"]|"")*+)"[,;]*', line)
    return cell[1].replace('""', '"') if cell else line


def _with_plain_ranges(lines: list[str]) -> list[str]:
    """ "1, 2 Rain" is a range. "1 - 10 coins" is not, where other rows read "3 - A hat"."""
    dashed = any(re.match(r"[0-9]+ [-–—] [^\W\d]", line) for line in lines)
    if dashed and not any(re.match(r"[0-9]+ [-–—] [0-9]+ [-–—] ", line) for line in lines):
        return [re.sub(r"^([0-9]+) [-–—] ", r"\1: ", line) for line in lines]
    return [re.sub(r"^([0-9]+)(?:, ?([0-9]{1,2}))+ ", r"\1-\2 ", line) for line in lines]


def _span(line: str) -> Span | None:
    match = NUMBERED.fullmatch(line)
    return (int(digits_of(match)[0]), int(digits_of(match)[1])) if match else None


def _spanned(lines: list[str]) -> list[tuple[str, Span]]:
    return [(line, span) for line in lines if (span := _span(line))]


def _is_numbered(lines: list[str]) -> bool:
    """Numbers that count upward, and not just entries such as "3 goblins"."""
    entries = [line for line in lines if line and not _is_heading(line)]
    spans = [span for _, span in _spanned(entries)]
    steps = [after[0] - before[1] for before, after in pairwise(spans)]
    ends = {high for _, high in spans}
    counts_up = sum(low - 1 in ends for low, _ in spans) * 2 >= len(steps) > 0
    if any(re.fullmatch(RANGE, line) and low != high for line, (low, high) in _spanned(entries)):
        return True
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
    for at, (line, span, next_low) in enumerate(zip(lines, spans, coming[::-1], strict=True)):
        rows, apart = drafts.rows, not lines[at - 1]
        if span and not _is_wrapped(span, next_low, drafts.last):
            match = NUMBERED.fullmatch(line)
            assert match
            drafts.add(numbered(match, match["text"], rows))
        elif not line:
            continue
        elif not rows:
            _name(line, drafts)
        elif not rows[-1].text:
            rows[-1].text = line
        elif _restarts(next_low, rows) and (apart or _is_heading(line) or _is_a_title(lines, at)):
            drafts.start(Draft.titled(line))
        elif next_low is None and apart:
            drafts.leave_out(line)
        else:
            hyphenated = rows[-1].text.endswith("-") and line[0].islower()
            rows[-1].text += line if hyphenated else f" {line}"


def _last(rows: list[DraftRow]) -> int:
    return rows[-1].high or rows[-1].low or 0


def _restarts(next_low: int | None, rows: list[DraftRow]) -> bool:
    return next_low is not None and next_low in FIRSTS and next_low <= _last(rows)


def _is_a_title(lines: list[str], at: int) -> bool:
    """A few capitalised words, straight above a row."""
    short = len(lines[at].split()) <= 4 and lines[at][0].isupper() and lines[at][-1] not in ".!?"
    return short and bool(_span(lines[at + 1]))


def _is_wrapped(span: Span, next_low: int | None, draft: Draft) -> bool:
    """The rest of a row can open with a number too: "10 gold pieces" between rows 3 and 4."""
    if not draft.rows:
        return False
    last = _last(draft.rows)
    if not draft.rows[-1].text:
        return True
    if next_low is None:
        return draft.die.lower().lstrip("1") == f"d{last}" or span[0] == draft.rows[0].low
    return next_low == last + 1 and not last <= span[0] <= last + 1


def _without_numbers(lines: list[str], drafts: Drafts) -> None:
    if lines and lines[0].casefold() in NAME_HEADINGS:
        drafts.leave_out(lines[0])
        lines = lines[1:]
    titles = _titles(lines)
    for at, line in enumerate(lines):
        if line.startswith("#") and drafts.last.name and not drafts.rows:
            drafts.leave_out(line)
        elif at in titles:
            drafts.start(Draft.titled(line))
        elif line:
            drafts.add(DraftRow(line[bullet.end() :] if (bullet := BULLET.match(line)) else line))


def _titles(lines: list[str]) -> set[int]:
    """From the bottom up, since "2d6 goblins" is a title only if the rows under it fit its die."""
    titles, under = set(), 0
    for at in reversed(range(len(lines))):
        line, opens = lines[at], at == 0 or not lines[at - 1]
        above_bullets = under and BULLET.match(lines[at + 1]) and not BULLET.match(line)
        if not line:
            continue
        if (
            line[0] == "#"
            or (opens and (above_bullets or line[-1] == ":"))
            or _fits(line, under, at)
        ):
            titles.add(at)
            under = 0
        else:
            under += 1
    return titles


def _fits(line: str, rows: int, at: int) -> bool:
    if not (rows > 1 and _is_heading(line)):
        return False
    die = Draft.titled(line).die.lower().replace("%", "100")
    sizes = {"d66": 36, "2d6": 11, "3d6": 16}
    # "d10 Omens" on top is a title whatever follows, but an entry such as "1d4 wolves" is not.
    if at == 0 and not die[:1].isdigit():
        return True
    return rows == sizes.get(die) or die.lstrip("1") == f"d{rows}"


def _is_heading(line: str) -> bool:
    return line.startswith("#") or (len(line) < 200 and bool(DIE_HEADING.fullmatch(line)))


def _name(line: str, drafts: Drafts) -> None:
    draft, heading = drafts.last, Draft.titled(line)
    if draft.name and (draft.die or not heading.die):
        drafts.leave_out(line)
    else:
        # Under a title, "d6 Result" is a row of column headings.
        draft.name, draft.die = draft.name or heading.name, heading.die or draft.die
