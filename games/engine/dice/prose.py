"""Finding the rolls in a note or a table's row. A roll is found whole or not at all."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from games.engine.dice.notation import LONGEST
from games.engine.dice.tokens import Kind, Token, tokens_in
from games.engine.dice.typed import OPERANDS, carries_on, read_typed, spoils
from games.engine.refusals import Refusal

MOST_FOUND = 500
# What may lead up to dice: a bracket, a number or a name.
LEAD = re.compile(r"\(|[0-9]{1,9} ?[+x×*] ?|[^\W\d]{2,20} ?\+ ?", re.IGNORECASE)
IN_PROSE = re.compile(
    rf"(?<![\w/.])(?P<lead>(?:{LEAD.pattern}){{0,4}})"
    r"(?:\([^()\n]{1,40}\)|[0-9]{0,4})d(?:[0-9]|%|F\b|\()",
    re.IGNORECASE,
)
# The end of "2d6 fire + 3", but not of "2d6 goblins + 1 chief".
AFTER_A_REMARK = re.compile(r" [^\W\d]{2,20} ?\+ ?[0-9]{1,4}(?= *(?:$|[,;)\]]|\.(?![0-9])))")
# Brackets round the whole of a roll are the sentence's.
IN_BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\))*\)")
# After a plus, these start something else: "d4 + their leader".
DETERMINERS = {"a", "an", "the", "their", "his", "her", "its", "one", "some"}


class FoundRoll(NamedTuple):
    start: int
    end: int
    notation: str


def find_rolls(text: str, numbers: Mapping[str, int] | None = None) -> list[FoundRoll]:
    """The rolls in prose, which may name these numbers. A span covers any square brackets."""
    found: list[FoundRoll] = []
    for dice in islice(IN_PROSE.finditer(text), MOST_FOUND):
        leads = (lead.start() for lead in LEAD.finditer(text, *dice.span("lead")))
        starts = (at for at in (*leads, dice.end("lead")) if not found or at >= found[-1].end)
        rolls = (_found_at(text, start, numbers or {}) for start in starts)
        whole = (one for one in rolls if one and not IN_BRACKETS.fullmatch(one.notation))
        if roll := next(whole, None):
            found.append(_with_brackets(text, roll))
    return found


def _found_at(text: str, start: int, numbers: Mapping[str, int]) -> FoundRoll | None:
    line = text[start : start + LONGEST].partition("\n")[0]
    tokens: list[Token] = []
    whole: list[int] = []
    depth = 0
    for token in tokens_in(line, numbers):
        is_more = not tokens or carries_on(tokens[-1], token, depth)
        if not is_more or token.kind in {Kind.WORD, Kind.MARK}:
            if whole and whole[-1] == len(tokens) and spoils(line, tokens[-1], token):
                return None
            if _is_an_unknown_number(tokens, token):
                return None
            break
        tokens.append(token)
        depth += token.nesting
        if not depth and token.kind in {*OPERANDS, Kind.CLOSE, Kind.EDGE}:
            whole.append(len(tokens))
    if not whole or not any(one.kind is Kind.DICE for one in tokens[: whole[-1]]):
        return None
    end = tokens[whole[-1] - 1].end
    end = more.end() if (more := AFTER_A_REMARK.match(line, end)) else end
    with suppress(Refusal):
        read_typed(line[:end], numbers)
        return FoundRoll(start, start + end, line[:end].strip())
    return None


def _is_an_unknown_number(before: Sequence[Token], word: Token) -> bool:
    """As in "2d6 + Brawn" or "d8-STR", where there is no sheet to ask."""
    if word.kind is not Kind.WORD or len(before) < 2 or word.text.lower() in DETERMINERS:
        return False
    sign = before[-1]
    is_a_minus = sign.text == "-" and word.touches(sign) and word.text[0].isupper()
    return sign.text == "+" or is_a_minus


def _with_brackets(text: str, found: FoundRoll) -> FoundRoll:
    start, end = found.start, found.end
    while start and text[start - 1] == "[" and text[end : end + 1] == "]":
        start, end = start - 1, end + 1
    return FoundRoll(start, end, found.notation)
