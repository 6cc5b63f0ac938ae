"""The arithmetic of a roll or a formula, as a tree. Nothing typed is ever run as code."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from games.engine.dice.terms import Term

BRACKETS = "()"
NEGATE = "negate"
OPERATORS: dict[str, Callable[..., int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    NEGATE: operator.neg,
    BRACKETS: operator.pos,
    # Division rounds down already, but people bring formulas that say so.
    "floor": operator.pos,
    "min": min,
    "max": max,
}


@dataclass(frozen=True)
class Number:
    value: int
    # What the sheet calls it, if it came from one.
    name: str = ""

    @property
    def span(self) -> tuple[int, int]:
        return self.value, self.value


@dataclass(frozen=True)
class Operation:
    operator: str
    operands: tuple["Sum", ...]

    @cached_property
    def span(self) -> tuple[int, int]:
        # Each operator is at its extremes when its operands are at theirs.
        corners = product(*(set(one.span) for one in self.operands))
        results = [OPERATORS[self.operator](*corner) for corner in corners]
        return min(results), max(results)


Sum = Number | Term | Operation


def leaves(tree: Sum) -> Iterator[Number | Term]:
    if isinstance(tree, Operation):
        for operand in tree.operands:
            yield from leaves(operand)
    else:
        yield tree


def terms_of(tree: Sum) -> list[Term]:
    return [leaf for leaf in leaves(tree) if isinstance(leaf, Term)]


def value_of(tree: Sum, scores: Iterator[int]) -> int:
    """`scores` are those of its terms, from left to right."""
    if isinstance(tree, Operation):
        return OPERATORS[tree.operator](*[value_of(one, scores) for one in tree.operands])
    return tree.value if isinstance(tree, Number) else next(scores)


def with_first_term(tree: Sum, score: int) -> Sum:
    """As it stands once its first dice are known to have come to this."""
    if not isinstance(tree, Operation):
        return Number(score) if isinstance(tree, Term) else tree
    operands = list(tree.operands)
    for at, operand in enumerate(operands):
        if terms_of(operand):
            operands[at] = with_first_term(operand, score)
            break
    return Operation(tree.operator, tuple(operands))
