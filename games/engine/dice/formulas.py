"""The names in a formula, for a game whose formulas are written at the table."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from games.engine.dice.tokens import Kind, Token, tokens_in

PLAIN_NAME = re.compile(r"[^\W\d_](?:[\w '’]*[\w'’])?")


@lru_cache(maxsize=512)
def can_be_named(name: str) -> bool:
    """Whether a formula could tell it from dice, arithmetic and the L of `4d6-L`."""
    if not PLAIN_NAME.fullmatch(name) or name.upper() in {"L", "H"}:
        return False
    first, *rest = tokens_in(name)
    return first.kind is Kind.WORD or (bool(rest) and first.kind is not Kind.DICE)


@lru_cache(maxsize=512)
def used_in(formula: str, names: tuple[str, ...]) -> tuple[str, ...]:
    """In the order that they first come."""
    return tuple(dict.fromkeys(token.text for token in _names_in(formula, names)))


def replaced(formula: str, names: Collection[str], new: Mapping[str, str]) -> str:
    for token in reversed([*_names_in(formula, names)]):
        if token.text in new:
            formula = formula[: token.start] + new[token.text] + formula[token.end :]
    return formula


def _names_in(formula: str, names: Collection[str], offset: int = 0) -> Iterator[Token]:
    for token in tokens_in(formula, names):
        if token.kind is Kind.NAME:
            yield token._replace(start=offset + token.start, end=offset + token.end)
        elif token.kind is Kind.DICE and (sides := re.search(r"\(.*\)", token.text)):
            yield from _names_in(sides[0], names, offset + token.start + sides.start())
