"""Undoing what print does to a table: page numbers, running heads and hyphenated words."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter

from games.engine.tables.files.lines import is_heading, numbered, restarts
from games.engine.tables.files.ranges import RowSpan, follows

LONGEST_HEAD = 80
PAGE = re.compile(r"(?i)(?:page|p\.|pg\.?) ?[0-9]{1,4}(?: ?(?:of|/) ?[0-9]+)?|[-–—] [0-9]+ [-–—]")
# A line that ends so goes on in the next.
UNFINISHED = re.compile(r"(?:[,-]|\b(?:a|an|the|of|to|by|for|from|with|and|or|in|on|at))$")
# A hyphen next to one of these was there before the line broke.
COMPOUND = re.compile(
    r"(?i)(?:one|two|three|four|five|six|seven|eight|nine|ten|half|self|well|ill|\w+-\w+)-.*"
    r"|.*-(?:eyed|legged|headed|haired|handed|faced|toothed|hearted|shaped|sized|like|born|\w+-.*)"
)


def unhyphenated(lines: list[str]) -> list[str]:
    whole = set(re.findall(r"\b\w{1,30}-\w{1,30}", " ".join(lines).casefold()))
    joined: list[list[str]] = []
    for line in lines:
        broken = re.search(r"[\w-]*[^\W\d][-\u00ad]$", joined[-1][-1][-60:]) if joined else None
        if not (broken and line[:1].islower()):
            joined.append([line])
            continue
        word = broken[0] + re.split(r"[^\w-]", line[:60])[0]
        if word.casefold() not in whole and not COMPOUND.fullmatch(word):
            joined[-1][-1] = joined[-1][-1][:-1]
        joined[-1].append(line)
    return ["".join(pieces).replace("\u00ad", "") for pieces in joined]


def furniture(lines: list[str]) -> set[int]:
    """The positions of the page numbers and running heads."""
    return _Pages(lines).furniture()


class _Pages:
    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.rows = {at: row for at, line in enumerate(lines) if (row := numbered(line))}
        self.places = list(self.rows)
        self.shouts = 2 * sum(map(str.isupper, lines)) > sum(map(bool, lines))
        self.repeats = Counter(_words(line) for line in lines if _is_headlike(line))

    def furniture(self) -> set[int]:
        found = {at for at in range(len(self.lines)) if self._holds_a_page_number(at)}
        heads = {_words(self.lines[at]) for at in found if at not in self.rows}
        found |= {
            at
            for at, line in enumerate(self.lines)
            if line[-1:].isdecimal() and _is_headlike(line) and _words(line) in heads
        }
        for at in found:
            self.rows.pop(at, None)
        self.places = list(self.rows)
        beside = {near for at in found for near in self._neighbours(at)}
        return found | {at for at in range(len(self.lines)) if self._is_a_head(at, at in beside)}

    def _holds_a_page_number(self, at: int) -> bool:
        line, row = self.lines[at], self.rows.get(at)
        if PAGE.fullmatch(line):
            return True
        if row is None:
            ends_in_one = _is_headlike(line) and line[-1].isdecimal() and not is_heading(line)
            return ends_in_one and self._is_in_mid_table(at) and not self._is_awaited(at)
        if not row.numbers.isdecimal() or (row.text and not _is_headlike(row.text)):
            return False
        before, after = self._round(at)
        if before and after and follows(before, after):
            return not (row.text and self._is_awaited(at)) and row.span not in {before, after}
        if row.text and not (row.text.isupper() or self.repeats[_words(line)] > 1):
            return False
        is_stray = not (before and row.span.low <= before.high + 5)
        return is_stray and self._is_past(row.span, after) and not self._leads_to_text(at)

    def _is_a_head(self, at: int, is_by_a_page_number: bool) -> bool:
        line = self.lines[at]
        if at in self.rows or not _is_headlike(line) or self._is_awaited(at):
            return False
        is_repeated, stands_out = self.repeats[_words(line)] > 1, line.isupper() and not self.shouts
        if self._is_in_mid_table(at):
            is_again = is_repeated and (" " in line or is_heading(line))
            return is_by_a_page_number or is_again or (stands_out and " " in line)
        is_a_title = is_heading(line) or at + 1 in self.rows
        is_last = bool(self.places) and at > self.places[-1]
        return is_by_a_page_number and not is_a_title and (is_repeated or stands_out or is_last)

    def _round(self, at: int) -> tuple[RowSpan | None, RowSpan | None]:
        """The numbers of the rows before and after a line."""
        before, after = bisect_left(self.places, at), bisect_right(self.places, at)
        return (
            self.rows[self.places[before - 1]].span if before else None,
            self.rows[self.places[after]].span if after < len(self.places) else None,
        )

    def _is_in_mid_table(self, at: int) -> bool:
        before, after = self._round(at)
        return bool(before and after and not restarts(before, after))

    def _is_awaited(self, at: int) -> bool:
        """Whether the line above needs this one, as its text or the rest of its sentence."""
        above = self.rows.get(at - 1)
        goes_on = at > 0 and UNFINISHED.search(self.lines[at - 1][-10:])
        return bool(above and not above.text) or bool(goes_on and not self.lines[at].isupper())

    def _leads_to_text(self, at: int) -> bool:
        """As a number does in a table that sets each on a line of its own."""
        others = [self.rows[n] for n in self.places[:4] if n != at]
        below = "".join(self.lines[at + 1 : at + 2])
        alone = bool(others) and not any(row.text for row in others) and not self.rows[at].text
        return alone and bool(below) and at + 1 not in self.rows and not is_heading(below)

    def _neighbours(self, at: int) -> list[int]:
        above = (n for n in range(at - 1, max(at - 4, -1), -1) if self.lines[n])
        below = (n for n in range(at + 1, min(at + 4, len(self.lines))) if self.lines[n])
        return [n for n in (next(above, None), next(below, None)) if n is not None]

    @staticmethod
    def _is_past(span: RowSpan, after: RowSpan | None) -> bool:
        return after is None or after.low < span.low


def _is_headlike(line: str) -> bool:
    """A few words, each capitalised unless it is a small one."""
    if not line or len(line) > LONGEST_HEAD or line[-1] in ".,;!?":
        return False
    words = re.findall(r"[^\W\d]{2}[\w'’]*", line)
    capitalised = all(word[0].isupper() or len(word) <= 3 for word in words)
    return bool(words) and capitalised and words[0][0].isupper()


def _words(line: str) -> str:
    return " ".join(re.findall(r"[^\W\d]+", line.casefold()))
