"""The ways to read lines of text: typed, or copied from a page or a PDF."""

import re
from collections.abc import Iterator
from itertools import pairwise

from games.engine.tables.files import columns, printed, ranges
from games.engine.tables.files.cells import NAME_HEADINGS
from games.engine.tables.files.guesses import INSTRUCTION, Guess, RoughTable
from games.engine.tables.files.lines import (
    BULLET,
    LOOSE,
    TIGHT,
    Numbered,
    is_heading,
    numbered,
    restarts,
)
from games.engine.tables.files.ranges import RowSpan, follows
from games.engine.tables.files.settling import MOST_ROWS, numbers_of

RULE = re.compile(r"[-=_*]{3,}")
DASHED = re.compile(r"[0-9]+ [-–—] [^\W\d]")
USUAL_SIZES = {4, 6, 8, 10, 12, 20, 100}
MOST_NAMED = 5
REARRANGED = {
    "Set in columns": (columns.downward, 0.03),
    "Several rows to a line": (columns.across, 0),
    "The numbers end each line": (columns.numbers_last, -0.05),
}


def readings(text: str) -> Iterator[Guess]:
    lines = [_bare(line.strip()) for line in text.split("\n")]
    lines = [line for before, line in pairwise(["", *lines]) if line or before]
    furniture = printed.furniture(lines)
    if not furniture:
        yield from _ways(lines)
        return
    named = ", ".join(f"“{lines[at]}”" for at in sorted(furniture)[:MOST_NAMED])
    more = " and more" if len(furniture) > MOST_NAMED else ""
    for guess in _ways(_without(lines, furniture)):
        guess.label += ", without page numbers and running heads"
        guess.favour += 0.01
        guess.remarks.insert(0, f"Left out as page numbers or running heads: {named}{more}.")
        yield guess
    yield from _ways(lines)


def _ways(lines: list[str]) -> Iterator[Guess]:
    lines = printed.unhyphenated(lines)
    loose, tight = ([numbered(line, way) for line in lines] for way in (LOOSE, TIGHT))
    if any(loose):
        yield _with_numbers(lines, loose, Guess("Each row starts with its numbers"))
    if tight != loose:
        favour = 0.02 if any(map(DASHED.match, lines)) else -0.02
        yield _with_numbers(lines, tight, Guess("A dash with spaces is not a range", favour))
    for label, (rearrange, favour) in REARRANGED.items():
        if (rearranged := rearrange(lines)) != lines:
            yield _with_numbers(rearranged, [*map(numbered, rearranged)], Guess(label, favour))
    plain = _without_numbers(lines, Guess("Each line is a row"))
    yield plain
    if run_in := _run_in(lines):
        yield _without_numbers(run_in, Guess("Split at commas", 0.1))
    if len(plain.tables) == 1 and (favour := _first_as_a_title(lines)):
        titled = Guess("The first line is its name", favour, tables=[RoughTable.titled(lines[0])])
        yield _without_numbers(lines[1:], titled)


def _run_in(lines: list[str]) -> list[str]:
    """A list on one line, perhaps after its title: "Names: Abel, Bess, Cyrus, Dot"."""
    *above, line = [*filter(None, lines)] or [""]
    title, _, listed = line.rpartition(": ")
    entries = [one.strip() for one in listed.rstrip(".").split(";" if ";" in listed else ",")]
    titles = [f"{one.rstrip(':')}:" for one in (*above, title) if one]
    is_a_list = 3 < len(entries) <= MOST_ROWS and len(titles) < 2 and "," not in "".join(above)
    return [*titles, *entries] if is_a_list else []


def _bare(line: str) -> str:
    """A spreadsheet of one column still quotes a cell that holds a comma, and may pad with more."""
    if RULE.fullmatch(line) or not line.strip(",;"):
        return ""
    cell = re.fullmatch(r'"((?:[^"]|"")*+)"[,;]*', line)
    return cell[1].replace('""', '"') if cell else line.strip("| \t")


def _without(lines: list[str], furniture: set[int]) -> list[str]:
    """The empty lines round a page break go too, since a row may run on over it."""
    beside = {near for at in furniture for near in (at - 1, at + 1)}
    kept = (at for at in range(len(lines)) if at not in furniture)
    return [lines[at] for at in kept if lines[at] or at not in beside]


def _with_numbers(lines: list[str], rows: list[Numbered | None], guess: Guess) -> Guess:
    starts = [at for at, line in enumerate(lines) if at and is_heading(line) and not lines[at - 1]]
    plain = [
        (start, end)
        for start, end in pairwise([0, *starts, len(lines)])
        if not any(rows[start:end]) and _is_a_plain_table(lines[start:end])
    ]
    done = 0
    for start, end in plain:
        _read_rows(lines[done:start], rows[done:start], guess)
        _without_numbers(lines[start:end], guess)
        guess.start(RoughTable())
        done = end
    _read_rows(lines[done:], rows[done:], guess)
    for rough in guess.found:
        rises = [after > before for before, after in pairwise(rough.spans())]
        guess.doubts += sum(one != other for one, other in pairwise(rises))
    return guess


def _is_a_plain_table(lines: list[str]) -> bool:
    heading, *rest = [*filter(None, lines)] or [""]
    fills_its_die = len(rest) == len(numbers_of(RoughTable.titled(heading).die))
    return is_heading(heading) and len(rest) > 1 and (fills_its_die or all(map(BULLET.match, rest)))


def _read_rows(lines: list[str], rows: list[Numbered | None], guess: Guess) -> None:
    # For each line, the numbers of the next numbered line.
    coming: list[RowSpan | None] = [None]
    for row in reversed(rows[1:]):
        coming.append(row.span if row else coming[-1])
    for at, (line, row, next_span) in enumerate(zip(lines, rows, coming[::-1], strict=False)):
        last, apart = guess.last.last_span, not lines[at - 1]
        if row and not _is_wrapped(row, next_span, guess.last):
            guess.add(row.text, ranges.read(row.numbers, last))
            guess.doubts += row.may_be_a_count / 2
        elif not line or guess.name_block(line):
            continue
        elif not last:
            guess.above_the_rows(line)
        elif not guess.rows[-1].text:
            guess.rows[-1].text = line
        elif next_span and restarts(last, next_span) and (apart or _is_a_title(lines, at)):
            guess.start(RoughTable())
            guess.above_the_rows(line)
        elif next_span is None and apart:
            guess.leave_out(line)
        else:
            guess.rows[-1].text += f" {line}"
            guess.doubts += not line[0].islower()


def _is_a_title(lines: list[str], at: int) -> bool:
    """A heading, or a few capitalised words straight above a row or the way to roll."""
    line, below = lines[at], lines[at + 1]
    short = len(line.split()) <= 4 and line[0].isupper() and line[-1] not in ".!?"
    leads = numbered(below) or is_heading(below) or INSTRUCTION.match(below)
    return is_heading(line) or bool(short and leads)


def _is_wrapped(row: Numbered, coming: RowSpan | None, rough: RoughTable) -> bool:
    """The rest of a row can open with a number too: "10 gold pieces" between rows 3 and 4."""
    span, last = row.span, rough.last_span
    if not last:
        return False
    if not rough.rows[-1].text:
        return True
    if coming is None:
        numbers, first = numbers_of(rough.die), rough.rows[0].span
        is_full = bool(numbers and first and first.low <= numbers[0] and last.high == numbers[-1])
        return (is_full and span.high != ranges.OPEN) or (span == first and span.low > -ranges.OPEN)
    is_a_slip = last.high <= span.low <= last.high + 1 and not row.may_be_a_count
    return follows(last, coming) and not is_a_slip


def _without_numbers(lines: list[str], guess: Guess) -> Guess:
    if lines and lines[0].casefold() in NAME_HEADINGS:
        guess.remarks.append(f"Took “{lines[0]}” for a heading.")
        lines = lines[1:]
    titles, in_a_bullet = _titles(lines), False
    for at, line in enumerate(lines):
        bullet = BULLET.match(line)
        if not line or guess.name_block(line):
            continue
        if guess.last.name and not guess.rows and (line[0] == "#" or _is_an_instruction(line)):
            guess.above_the_rows(line)
        elif at in titles:
            guess.start(RoughTable.titled(line))
        elif in_a_bullet and not bullet and guess.rows and line[0].islower():
            guess.rows[-1].text += f" {line}"
        else:
            in_a_bullet = bool(bullet)
            guess.add(line[bullet.end() :] if bullet else line, [])
    return guess


def _is_an_instruction(line: str) -> bool:
    return bool(INSTRUCTION.match(line) and RoughTable.titled(line).mentioned)


def _titles(lines: list[str]) -> set[int]:
    """From the bottom up, since "2d6 goblins" is a title only if the rows under it fit its die."""
    titles, under = set(), 0
    for at in reversed(range(len(lines))):
        line, opens = lines[at], at == 0 or not lines[at - 1]
        below = lines[at + 1] if under else ""
        if not line or line[0] == "^":
            continue
        leads = (BULLET.match(below) and not BULLET.match(line)) or _is_an_instruction(below)
        if line[0] == "#" or (opens and (leads or line[-1] == ":")) or _fits(line, under, at):
            titles.add(at)
            under = 0
        else:
            under += 1
    return titles


def _fits(line: str, rows: int, at: int) -> bool:
    if not (rows > 1 and is_heading(line)):
        return False
    die = RoughTable.titled(line).die
    # "d10 Omens" on top is a title whatever follows, but an entry such as "1d4 wolves" is not.
    return (at == 0 and not die[:1].isdigit()) or rows == len(numbers_of(die))


def _first_as_a_title(lines: list[str]) -> float:
    """How much likelier it is as a title than as a row, or 0 if nothing suggests it."""
    first, *rest = [*filter(None, lines)] or [""]
    if len(rest) < 3 or len(first.split()) > 5 or not first[0].isupper() or first[-1] in ".!?":
        return 0
    stands_apart = not lines[1] and all(lines[2:-1])
    if stands_apart or all(line[0].islower() for line in rest):
        return 0.05
    return -0.05 if len(rest) in USUAL_SIZES else 0
