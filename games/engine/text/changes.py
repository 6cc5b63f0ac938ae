"""What changed between two versions of a text, and joining two people's changes to one."""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from itertools import accumulate, takewhile
from typing import NamedTuple

LINES = re.compile(r".*\n|.+")
WORDS = re.compile(r"\w+|\W")
# Comparing takes time by the square. More pieces than this that differ count as one change.
MOST_COMPARED = 1500


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def between(old: str, new: str, by: re.Pattern[str] = LINES) -> list[Splice]:
    before, after = by.findall(old), by.findall(new)
    head = _in_common(before, after)
    tail = _in_common(before[head:][::-1], after[head:][::-1])
    at = [0, *accumulate(map(len, before))][head:]
    before, after = before[head : len(before) - tail], after[head : len(after) - tail]
    if max(len(before), len(after)) > MOST_COMPARED:
        return _halved(at[0], "".join(before), "".join(after), by)
    steps = SequenceMatcher(None, before, after).get_opcodes()
    return [
        Splice(at[i], at[j], "".join(after[k:m])) for did, i, j, k, m in steps if did != "equal"
    ]


def applied(text: str, splices: Iterable[Splice]) -> str:
    pieces, at = [], 0
    for start, end, put in splices:
        pieces += [text[at:start], put]
        at = end
    return "".join([*pieces, text[at:]])


def merged(base: str, mine: str, theirs: str) -> str:
    """With both people's changes. Where both changed the same words, both versions are kept."""
    if theirs in (base, mine):
        return mine
    return _merged(base, mine, theirs, LINES, _merged_lines)


class Clash(Exception):
    pass


def _merged_lines(base: str, mine: str, theirs: str) -> str:
    try:
        return (
            _merged(base, mine, theirs, WORDS, _both_added) if base else _both(theirs, mine, "\n")
        )
    except Clash:
        return _both(theirs, mine, "\n")


def _both_added(base: str, mine: str, theirs: str) -> str:
    if base:
        raise Clash
    return _both(theirs, mine, " ")


def _both(first: str, second: str, between_them: str) -> str:
    """One that only goes on from the other, as a save that was sent twice does, stands for both."""
    shorter, longer = sorted((first, second), key=len)
    if longer.split()[: len(shorter.split())] == shorter.split():
        return longer
    is_parted = first.endswith((between_them, "\n")) or second.startswith((between_them, "\n"))
    return first + between_them * (not is_parted) + second


def _merged(
    base: str, mine: str, theirs: str, by: re.Pattern[str], settle: Callable[[str, str, str], str]
) -> str:
    joined = []
    for start, end, sides in _meetings(between(base, mine, by), between(base, theirs, by)):
        span = base[start:end]
        my, their = (
            applied(span, (Splice(s.start - start, s.end - start, s.text) for s in side))
            for side in sides
        )
        is_one_way = their in (span, my)
        text = my if is_one_way else their if my == span else settle(span, my, their)
        joined.append(Splice(start, end, text))
    return applied(base, joined)


Sides = tuple[list[Splice], list[Splice]]


def _meetings(*both: list[Splice]) -> Iterator[tuple[int, int, Sides]]:
    """Each stretch that was changed, with each side's changes that overlap or touch in it."""
    start, end = -1, -1
    sides: Sides = [], []
    for splice, side in sorted((one, side) for side, made in enumerate(both) for one in made):
        if splice.start > end:
            if start >= 0:
                yield start, end, sides
            start, sides = splice.start, ([], [])
        end = max(end, splice.end)
        sides[side].append(splice)
    if start >= 0:
        yield start, end, sides


def _halved(at: int, old: str, new: str, by: re.Pattern[str]) -> list[Splice]:
    """Each side of a piece from the middle that both have just once, so that edits far apart in a
    long text stay small.
    """
    pieces = by.findall(old)
    middle = len(pieces) // 2
    for piece in pieces[middle : middle + 20] if by is LINES else ():
        if old.count(f"\n{piece}") == new.count(f"\n{piece}") == 1:
            i, k = old.index(f"\n{piece}") + 1, new.index(f"\n{piece}") + 1
            halves = (at, between(old[:i], new[:k])), (at + i, between(old[i:], new[k:]))
            return [
                Splice(s.start + shift, s.end + shift, s.text)
                for shift, half in halves
                for s in half
            ]
    return [Splice(at, at + len(old), new)]


def _in_common(one: list[str], other: list[str]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
