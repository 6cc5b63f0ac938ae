"""The numbers that a row comes up on, as people write them."""

import re
from typing import NamedTuple

# Stands for the missing end of "20+" or "3 or less", until the die is known.
OPEN = 10**7

DASH = r"[-\u2010-\u2015\u2212]"
NUMBER = rf"(?:{DASH}|\+)?(?:1,000(?![0-9])|[0-9]{{1,6}}(?:[.,]0{{1,6}}(?![0-9]))?)"
TO = rf" {{0,3}}(?:{DASH}{{1,2}}?|to|through|\.\.) {{0,3}}"
AND = r"(?:, ?| or | and | ?& ?|/)"
UPWARD = r" ?\+| (?:or|and|&) (?:more|higher|greater|better|above|over|up)\b"
DOWNWARD = rf"{DASH}(?![\w+])| (?:or|and|&) (?:less|lower|fewer|worse|below|under|down)\b"
# What may stand before a number: which way the range runs from it, and how far on it starts.
BOUNDS = {
    **dict.fromkeys(["<=", "≤", "up to", "at most"], (-1, 0)),
    **dict.fromkeys(["<", "under", "below", "less than"], (-1, 1)),
    **dict.fromkeys([">=", "≥", "at least"], (1, 0)),
    **dict.fromkeys([">", "over", "above", "more than"], (1, 1)),
}
BOUND = "|".join(BOUNDS)
PART = re.compile(
    rf"(?:{AND})?(?:(?P<bound>{BOUND}) ?)?(?P<low>{NUMBER})"
    rf"(?:{TO}(?P<high>{NUMBER})|(?P<up>{UPWARD})|(?P<down>{DOWNWARD}))?",
    re.IGNORECASE,
)


def pattern(to: str) -> str:
    part = rf"(?:(?:{BOUND}) ?{NUMBER}|{NUMBER}(?:{to}{NUMBER}|{UPWARD}|{DOWNWARD})?)"
    return rf"(?P<range>(?i:{part}(?:{AND}{part}){{0,11}}))"


RANGE = pattern(TO)


class RowSpan(NamedTuple):
    low: int
    high: int


def read(text: str, after: RowSpan | None = None) -> list[RowSpan]:
    """From a match of `RANGE`. "1, 2" is one span and "1, 3" is two."""
    spans: list[RowSpan] = []
    for part in PART.finditer(text):
        after = span = _span(part, after)
        if spans and span.low == spans[-1].high + 1:
            span = RowSpan(spans.pop().low, span.high)
        spans.append(span)
    return spans


def follows(before: RowSpan, after: RowSpan) -> bool:
    """Whether one starts just where the other stops, as 21 does after 16 on a d66."""
    step, last = after.low - before.high, str(before.high)
    return step == 1 or (step == 5 and last[1:][-1:] == "6") or (step == 45 and last[1:] == "66")


def _span(part: re.Match[str], after: RowSpan | None) -> RowSpan:
    low = _number(part["low"])
    high = _number(part["high"]) if part["high"] else low
    if low >= 0:
        high = abs(high)  # "1--4" has a long dash, and no minus.
    # After a 9, 0 and 00 are a d10's 10 and a d100's 100.
    if not high and (low > 0 or (not low and after and after.high > 0 and after.high % 10 == 9)):
        high = 10 ** len(re.split("[.,]", part["high"] or part["low"])[0])
        low = low or high
    way, skip = BOUNDS.get((part["bound"] or "").lower(), (0, 0))
    if way > 0 or part["up"]:
        return RowSpan(low + skip, OPEN)
    return RowSpan(-OPEN, high - skip) if way < 0 or part["down"] else RowSpan(low, high)


def _number(text: str) -> int:
    """Without the ".0" that a spreadsheet adds."""
    whole = re.split("[.,]", text.replace("1,000", "1000"))[0]
    return int(re.sub(DASH, "-", whole))
