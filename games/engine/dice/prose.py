"""Finding the rolls in a note or a table's row."""

import re
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from games.engine.dice.notation import LONGEST
from games.engine.dice.tokens import Kind, Token, tokens_in
from games.engine.dice.typed import OPERANDS, carries_on, read_typed, spoils
from games.engine.refusals import Refusal

MOST_FOUND = 500
# Dice in prose, with a number or a bracket that leads up to them.
IN_PROSE = re.compile(
    r"(?<![\w/.])(?P<lead>(?:\(|[0-9]{1,9} ?[+x×*] ?){0,4})[0-9]{0,4}d(?:[0-9]|%|F\b)",
    re.IGNORECASE,
)


class Found(NamedTuple):
    start: int
    end: int
    notation: str


def find_rolls(text: str) -> list[Found]:
    """The rolls in prose, each as long as it reads as one. A span covers any square brackets."""
    found: list[Found] = []
    for dice in islice(IN_PROSE.finditer(text), MOST_FOUND):
        if found and dice.end("lead") < found[-1].end:
            continue
        is_free = not found or dice.start() >= found[-1].end
        with_lead = _found_at(text, dice.start()) if is_free and dice["lead"] else None
        # Brackets round the whole of it are the sentence's.
        if with_lead and re.fullmatch(r"\([^()]*\)", with_lead.notation):
            with_lead = _found_at(text, dice.start() + 1)
        if roll := with_lead or _found_at(text, dice.end("lead")):
            found.append(_with_brackets(text, roll))
    return found


def _found_at(text: str, start: int) -> Found | None:
    line = text[start : start + LONGEST].partition("\n")[0]
    tokens: list[Token] = []
    whole: list[int] = []
    depth = 0
    for token in tokens_in(line):
        is_more = not tokens or carries_on(tokens[-1], token, depth)
        if not is_more or token.kind in {Kind.WORD, Kind.MARK}:
            if whole and whole[-1] == len(tokens) and spoils(line, tokens[-1], token):
                return None
            break
        tokens.append(token)
        depth += token.nesting
        if not depth and token.kind in {*OPERANDS, Kind.CLOSE, Kind.EDGE}:
            whole.append(len(tokens))
    if not whole or not any(one.kind is Kind.DICE for one in tokens[: whole[-1]]):
        return None
    tokens = tokens[: whole[-1]]
    with suppress(Refusal):
        read_typed(line[: tokens[-1].end], {})
        return Found(start, start + tokens[-1].end, line[: tokens[-1].end].strip())
    return None


def _with_brackets(text: str, found: Found) -> Found:
    start, end = found.start, found.end
    while start and text[start - 1] == "[" and text[end : end + 1] == "]":
        start, end = start - 1, end + 1
    return Found(start, end, found.notation)
