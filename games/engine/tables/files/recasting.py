"""Tables that give their odds in some other way than a range to a row, rewritten to have one.

Each function gives the text back unchanged if it is not of that kind.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import accumulate, product, takewhile

from games.engine.dice.notation import MOST_SIDES
from games.engine.refusals import Refusal
from games.engine.tables.files import cells
from games.engine.tables.files.lines import numbered

FACES = "123456"
LONGEST_MARGIN = 80
EDGES = " \t|,;:()-–—"
PAIR = re.compile(r"[| ]*([1-6]) ?[-–,./ ] ?([1-6])\b(.*)")
PERCENT = re.compile(r"(?<![0-9.-])([0-9]{1,3}) ?%")
WEIGHT = re.compile(r"[\t|,;] *([0-9]{1,4})[| ]*$")
WEIGHT_HEADING = re.compile(r"(?i)[\t|,;] *\"?(?:weight|chance|odds|frequency)[\"| ]*$")
SUB_ENTRY = re.compile(r"(?:[-*•◦]|[0-9]{1,3}[.)]|[a-z][.)]) ")
BLANK_OR_DIVIDER = re.compile(r"[-|: ]*")


def from_a_square(text: str) -> str:
    """One d6 chooses the row, and another the column."""
    lines = [line for line in text.split("\n") if not BLANK_OR_DIVIDER.fullmatch(line)]
    rows = [[cell.strip() for cell in re.split(r"[\t|]", line.strip("\t| "))] for line in lines]
    top = next((at for at, row in enumerate(rows) if row[-6:] == [*FACES]), len(rows))
    square = rows[top + 1 :]
    if [(row[0], len(row)) for row in square] != [(face, 7) for face in FACES]:
        return text
    entries = (f"{row[0]}{at}: {cell}" for row in square for at, cell in enumerate(row[1:], 1))
    return "\n".join([*lines[:top], *entries])


def from_pairs(text: str) -> str:
    """A d66 whose two dice are written apart, as "1-1" or "3,4"."""
    lines = text.split("\n")
    pairs = [PAIR.fullmatch(line) for line in lines]
    if [pair.group(1, 2) for pair in pairs if pair] != [*product(FACES, FACES)]:
        return text
    joined = zip(lines, pairs, strict=True)
    return "\n".join("".join(pair.groups()) if pair else line for line, pair in joined)


def from_percentages(text: str) -> str:
    lines = _lines(text) if PERCENT.search(text) else []
    above = [*takewhile(lambda line: not PERCENT.search(line), lines)]
    shares = _shares(lines[len(above) :], PERCENT)
    titles = [line for line in above if "\t" not in line]
    return _with_ranges(titles, shares) if sum(share for share, _ in shares) == 100 else text


def from_weights(text: str) -> str:
    lines = _lines(text) if WEIGHT_HEADING.search(text.partition("\n")[0]) else []
    shares = _shares(lines[1:], WEIGHT)
    fits_a_die = 0 < sum(share for share, _ in shares) <= MOST_SIDES
    return _with_ranges([], shares) if fits_a_die else text


def from_an_outline(text: str) -> str:
    """What is set in under an entry is part of it."""
    entries: list[tuple[str, list[str]]] = []
    for line in text.expandtabs(4).split("\n"):
        above = entries[-1][0][:LONGEST_MARGIN] if entries else ""
        is_set_in = _indent(line) >= _indent(above) + 2 and SUB_ENTRY.match(above.lstrip())
        if is_set_in and SUB_ENTRY.match(line.lstrip()):
            entries[-1][1].append(line.strip().lstrip("-*•◦ "))
        else:
            entries.append((line, []))
    if not any(under for _, under in entries):
        return text
    return "\n".join(f"{line}: {'; '.join(under)}" if under else line for line, under in entries)


def from_ones(text: str) -> str:
    """Markdown counts for its writer, who may number every row 1."""
    lines = text.split("\n")
    rows = [at for at, line in enumerate(lines) if numbered(line.strip())]
    if len(rows) < 3 or not all(lines[at].startswith("1. ") for at in rows):
        return text
    for number, at in enumerate(rows, 1):
        lines[at] = f"{number}{lines[at][1:]}"
    return "\n".join(lines)


def _lines(text: str) -> list[str]:
    """With a tab between cells, however they were parted and quoted."""
    with suppress(Refusal):
        if rows := cells.split(text, ()):
            return ["\t".join(filter(None, row)) for row in rows if row]
    return [line for line in text.split("\n") if not BLANK_OR_DIVIDER.fullmatch(line)]


def _shares(lines: Sequence[str], share: re.Pattern[str]) -> list[tuple[int, str]]:
    """Each line's share and its text, or none at all unless every line has just those."""
    found = []
    for line in lines:
        before, *rest = share.split(line)
        if len(rest) != 2 or not int(rest[0]) or numbered(before.strip(EDGES).replace(",", " ")):
            return []
        texts = [text for text in (before.strip(EDGES), rest[1].strip(EDGES)) if text]
        if len(texts) != 1:
            return []
        found.append((int(rest[0]), texts[0]))
    return found


def _with_ranges(title: list[str], shares: list[tuple[int, str]]) -> str:
    ends = zip(accumulate(share for share, _ in shares), shares, strict=True)
    return "\n".join([*title, *(f"{end - share + 1}-{end}: {text}" for end, (share, text) in ends)])


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


# How the preview names each, and what that adds to its weight. A column headed "Weight" may well
# be in pounds.
RECASTINGS: dict[str, tuple[Callable[[str], str], float]] = {
    "One d6 for the row and one for the column": (from_a_square, 0.3),
    "Each pair of numbers is a d66": (from_pairs, 0.3),
    "Each percentage is the row's chance": (from_percentages, 0),
    "The last column says how likely each row is": (from_weights, -0.3),
    "What is set in belongs to the row above": (from_an_outline, 0.05),
    "Numbered in order": (from_ones, 0),
}
