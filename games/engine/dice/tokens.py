"""Cutting typed text into the pieces of a roll, and the words between them."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

SPELLINGS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{MULTIPLICATION SIGN}÷’", "--x/'")
OPERATOR_WORDS = {"x": "*", "times": "*", "plus": "+", "minus": "-", "≤": "<=", "≥": ">="}
COMPARISON = "<=|>=|[<>=≤≥]"
FACES = rf"(?:{COMPARISON})?-?[0-9]+"
# What may follow dice. Each is one of the named groups.
OPTION = re.compile(
    rf"""(?: \s* (?P<explode>!!?) (?:(?:{COMPARISON})-?[0-9]+|[0-9]+)?
      | \s* (?P<reroll>r[ro]?) {FACES}
      | (?P<keep> \s*k[hl] | \s*k(?=[0-9]) | k | \s*d[hl] | d(?=[0-9]) ) [0-9]*
      | \s* - \s* [0-9]* (?P<less>[lh]) \b
      | ,? \s+ (?P<spelt>(?:keep|drop) \s+ (?:the\s+)? (?:highest|lowest)) (?:\s+[0-9]+\b)?
      | (?P<count>cs|(?=[<>=≤≥])) {FACES}
      | (?P<fail>f) {FACES} )""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
DICE = re.compile(
    r"(?P<count>[0-9]*)d(?P<sides>[0-9]+|%|f(?![a-z]{3})|\([^()]{1,40}\))", re.IGNORECASE | re.ASCII
)


class Kind(Enum):
    DICE = auto()
    NUMBER = auto()
    NAME = auto()
    OPERATOR = auto()
    COMPARISON = auto()
    # A bracket, or a function's name with its bracket.
    OPEN = auto()
    CLOSE = auto()
    COMMA = auto()
    # `adv` or `dis`.
    EDGE = auto()
    WORD = auto()
    MARK = auto()


PATTERNS = {
    Kind.OPEN: r"(?a:(?:min|max|floor)?\()",
    Kind.CLOSE: r"\)",
    Kind.COMMA: ",",
    Kind.COMPARISON: COMPARISON,
    Kind.OPERATOR: r"(?a:[-+*/\#]|x(?![a-z])|x(?=d[0-9])|(?:plus|minus|times)\b)",
    Kind.EDGE: r"(?a:(?:with\s+)?(?:(?:dis)?adv(?:antage)?|dis)\b)",
    Kind.NUMBER: "[0-9]+",
    Kind.WORD: r"\w+(?:['-][^\W\d]+)*",
    Kind.MARK: r"\S",
}
OTHER = re.compile("|".join(f"(?P<{k.name}>{p})" for k, p in PATTERNS.items()), re.IGNORECASE)
PLURAL = re.compile(r"[0-9]*[dD][0-9]+'?s\b")
# Inside brackets a comma parts two numbers, as in max(1,500), unless no number could follow it.
THOUSANDS = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9dD])")
ROUND_THOUSANDS = re.compile(r"[0-9]{1,3}(?:,0[0-9]{2})+(?![0-9dD])")
SOMETHING = re.compile(r"\S")


class Token(NamedTuple):
    kind: Kind
    # A name as the sheet spells it, and an operator as its one symbol.
    text: str
    start: int
    end: int

    @property
    def nesting(self) -> int:
        return (self.kind is Kind.OPEN) - (self.kind is Kind.CLOSE)

    def touches(self, before: "Token") -> bool:
        return self.start == before.end


def tokens_in(text: str, names: Collection[str] = ()) -> Iterator[Token]:
    text, at, depth = text.translate(SPELLINGS), 0, 0
    longest_first = tuple(sorted(names, key=len, reverse=True))
    while something := SOMETHING.search(text, at):
        start = something.start()
        token = (
            _dice(text, start)
            or _name(text, start, longest_first)
            or _thousands(text, start, depth)
            or _other(text, start)
        )
        yield token
        at, depth = token.end, depth + token.nesting


def _dice(text: str, start: int) -> Token | None:
    if plural := PLURAL.match(text, start):
        return Token(Kind.WORD, plural[0], start, plural.end())
    dice = DICE.match(text, start)
    if dice is None:
        return None
    end = dice.end()
    is_a_pool = text[start - 1 : start] == ")"
    while option := OPTION.match(text, end):
        if option["count"] == "" and not (is_a_pool or _is_for_each_die(dice, option)):
            break
        end = option.end()
    return Token(Kind.DICE, text[start:end], start, end)


def _is_for_each_die(dice: re.Match[str], option: re.Match[str]) -> bool:
    """`6d10>=8` counts successes. `d20>=15` and `2d6>=8` can only be about the total."""
    if dice["count"] in {"", "1"} or not (dice["sides"].isdigit() or dice["sides"] == "%"):
        return False
    before = dice.string[dice.end() : option.start()].lower()
    if re.search("[kdlh]", before):
        return False
    sides = 100 if dice["sides"] == "%" else float(dice["sides"])
    return "!!" in before or float(option[0].lstrip("<>=≤≥")) <= sides


def _name(text: str, start: int, names: tuple[str, ...]) -> Token | None:
    found = _any_of(names).match(text, start) if names else None
    if found is None or found.lastindex is None:
        return None
    return Token(Kind.NAME, names[found.lastindex - 1], start, found.end())


@lru_cache(maxsize=64)
def _any_of(names: tuple[str, ...]) -> re.Pattern[str]:
    spelt = (re.escape(name.translate(SPELLINGS)).replace("'", "'?") for name in names)
    either = "|".join(f"({name})" for name in spelt)
    return re.compile(rf"@?(?:{either})(?![\w(])", re.IGNORECASE)


def _thousands(text: str, start: int, depth: int) -> Token | None:
    found = (ROUND_THOUSANDS if depth > 0 else THOUSANDS).match(text, start)
    return Token(Kind.NUMBER, found[0].replace(",", ""), start, found.end()) if found else None


def _other(text: str, start: int) -> Token:
    found = OTHER.match(text, start)
    assert found
    assert found.lastgroup
    kind, spelt = Kind[found.lastgroup], found[0]
    if kind in {Kind.OPERATOR, Kind.COMPARISON, Kind.OPEN, Kind.EDGE}:
        spelt = OPERATOR_WORDS.get(spelt.lower(), spelt.lower())
    return Token(kind, spelt, start, found.end())
