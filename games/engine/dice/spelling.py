"""Saying how a roll was read, and how its dice came to their total."""

from collections.abc import Callable, Iterator

from games.engine.dice import odds
from games.engine.dice.grammar import Check
from games.engine.dice.notation import Dice, Roll
from games.engine.dice.sums import BRACKETS, NEGATE, Number, Sum
from games.engine.dice.terms import Faces, Term, die_name

MINUS = "\N{MINUS SIGN}"
SYMBOLS = {"+": "+", "-": MINUS, "*": "\N{MULTIPLICATION SIGN}", "/": "÷"}
TARGETS = {"<=": "{} or less", ">=": "{} or more", "<": "under {}", ">": "over {}", "=": "{}"}


def reading(dice: Dice) -> str:
    """In words: "2d20 (keeping the highest) + 3 Brawn, for a total of 15 or more"."""
    text = _spell(dice.sum, _term) + ", rounding down" * any(map(_divides, dice.trees))
    if dice.check:
        text += f", for a total of {_target(dice.check, _term)}"
    return text


def prospects(dice: Dice) -> str:
    """The odds of a roll with no target, in a few words."""
    scores = odds.results(dice.sum)
    mean = _number(f"{float(scores.mean()):,.1f}".removesuffix(".0"))
    if dice.counts_successes:
        at_all = odds.percent(odds.chance(scores, lambda score: score > 0))
        return f"{mean} on average, and {at_all} for one or more"
    low, high = _number(f"{scores.min_outcome():,}"), _number(f"{scores.max_outcome():,}")
    explodes = any(term.explodes for term in dice.terms) and dice.span[0] >= 0
    return f"{f'{low} or more' if explodes else f'{low} to {high}'}, and {mean} on average"


def working(dice: Dice, roll: Roll) -> tuple[str, str]:
    """What goes between the dice and the total, such as "+ 3 Brawn =", and what it needed."""
    scores = (_number(score) for score in roll.scores)
    text = _spell(dice.sum, lambda _: next(scores))
    if len(dice.terms) == 1 and _opens_with_dice(dice.sum):
        text = text.removeprefix(_number(roll.scores[0]))
    needed = f"needing {_target(dice.check, lambda _: next(scores))}" if dice.check else ""
    return f"{text} =".strip(), needed


def _target(check: Check, term: Callable[[Term], str]) -> str:
    return TARGETS[check.comparison].format(_spell(check.target, term))


def _divides(tree: Sum) -> bool:
    if isinstance(tree, Number | Term):
        return False
    return tree.operator == "/" or any(map(_divides, tree.operands))


def _opens_with_dice(tree: Sum) -> bool:
    if isinstance(tree, Number | Term):
        return isinstance(tree, Term)
    return tree.operator in SYMBOLS and _opens_with_dice(tree.operands[0])


def _spell(tree: Sum, term: Callable[[Term], str]) -> str:
    if isinstance(tree, Term):
        return term(tree)
    if isinstance(tree, Number):
        return f"{_number(tree.value)} {tree.name}".strip()
    operands = [_spell(one, term) for one in tree.operands]
    if tree.operator == NEGATE:
        return MINUS + operands[0]
    if tree.operator not in SYMBOLS:
        return f"{tree.operator.removesuffix(BRACKETS)}({', '.join(operands)})"
    left, right = operands
    if tree.operator == "+" and isinstance(tree.operands[1], Number) and right.startswith(MINUS):
        return f"{left} {MINUS} {right[1:]}"
    return f"{left} {SYMBOLS[tree.operator]} {right}"


def _term(term: Term) -> str:
    if term.digits:
        return f"d{'6' * term.count} (read as digits)"
    rules = ", ".join(_rules(term))
    dice = f"{'' if term.count == 1 else term.count}{die_name(term.sides)}"
    return f"{dice} ({rules})" if rules else dice


def _rules(term: Term) -> Iterator[str]:
    if term.rerolls:
        how_often = "once" if term.most_rerolls == 1 else "each time"
        yield f"rerolling {_faces(term.rerolls)} {how_often}"
    if term.explodes:
        yield f"exploding on {_faces(term.explodes)}"
    if term.keep != term.count:
        which = "lowest" if term.lowest else "highest"
        yield f"keeping the {which}" + f" {term.keep}" * (term.keep != 1)
    if term.successes:
        yield f"each {_faces(term.successes)} is a success"
    if term.failures:
        yield f"each {_faces(term.failures)} takes one away"


def _faces(faces: Faces) -> str:
    # Some tables take ">4" to include the 4, so the reading says which faces are meant.
    nearer = {">": Faces(">=", faces.number + 1), "<": Faces("<=", faces.number - 1)}
    comparison, number = nearer.get(faces.comparison, faces)
    return TARGETS[comparison].format(_number(number))


def _number(number: int | str) -> str:
    return str(number).replace("-", MINUS)
