"""From the tokens of one roll to its tree. Every token must be used.

roll    = sum [comparison sum], with `adv` or `dis` anywhere
sum     = product {("+" | "-") product}
product = signed {("*" | "/") signed}
signed  = {"+" | "-"} atom
atom    = number | name | dice | "(" sum ")" [dice] | function "(" sum {"," sum} ")"
"""

from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.engine.dice.options import with_edge, with_options
from games.engine.dice.sums import BRACKETS, NEGATE, Number, Operation, Sum, terms_of
from games.engine.dice.terms import FATE, Faces, Term
from games.engine.dice.tokens import DICE, Kind, Token, tokens_in
from games.engine.refusals import Refusal

MOST_DICE = 100
MOST_SIDES = 1000
DEEPEST = 10
MOST_ARGUMENTS = 6
LARGEST = 1_000_000_000
READ_AS_DIGITS = {"66", "666"}
BONUS = "bonus"
EXAMPLES = "Try 2d6+1, d20 adv, 4d6kh3 or 6d10>=8."


class Check(NamedTuple):
    """What the total is held against."""

    comparison: str
    target: Sum


class Parser:
    def __init__(self, tokens: Sequence[Token], numbers: Mapping[str, int], bonus: int = 0) -> None:
        """A `bonus` is more dice for a pool. Otherwise it moves the total or the target."""
        self.numbers = numbers
        self.bonus = bonus
        self.rolls_under = any(one.kind is Kind.COMPARISON and "<" in one.text for one in tokens)
        self.left = deque(token for token in tokens if token.kind is not Kind.EDGE)
        edges = {-1 if "dis" in one.text else 1 for one in tokens if one.kind is Kind.EDGE}
        # Advantage and disadvantage cancel out. What remains goes to the first dice.
        wants_low = self.rolls_under != _dice_are_the_target(tokens)
        self.edge = -sum(edges) if wants_low else sum(edges)
        if edges and not any(token.kind is Kind.DICE for token in tokens):
            self.left.appendleft(Token(Kind.DICE, "d20", 0, 0))
        self.depth = 0

    def roll(self) -> tuple[Sum, Check | None]:
        total = self._sum()
        comparison = self._take(Kind.COMPARISON)
        check = Check(comparison.text, self._sum()) if comparison else None
        if self.left:
            raise self._unreadable()
        if not self.bonus:
            return total, check
        bonus = Number(self.bonus, BONUS)
        if check and self.rolls_under:
            return total, check._replace(target=Operation("+", (check.target, bonus)))
        return Operation("+", (total, bonus)), check

    def _sum(self) -> Sum:
        return self._chain(self._product, "+-")

    def _product(self) -> Sum:
        return self._chain(self._signed, "*/")

    def _chain(self, operand: Callable[[], Sum], operators: Collection[str]) -> Sum:
        tree = operand()
        while operator := self._take(Kind.OPERATOR, operators):
            other = operand()
            if operator.text == "/" and other.span[0] <= 0 <= other.span[1]:
                raise Refusal("That could divide by zero.")
            tree = _bounded(Operation(operator.text, (tree, other)))
        return tree

    def _signed(self) -> Sum:
        is_negative = False
        while sign := self._take(Kind.OPERATOR, "+-"):
            is_negative ^= sign.text == "-"
        atom = self._atom()
        return Operation(NEGATE, (atom,)) if is_negative else atom

    def _atom(self) -> Sum:
        if token := self._take(Kind.NUMBER):
            return _bounded(Number(int(token.text)))
        if token := self._take(Kind.NAME):
            return _bounded(Number(self.numbers[token.text], token.text))
        if token := self._take(Kind.DICE):
            return self._term(token, None)
        if token := self._take(Kind.OPEN):
            return self._bracket(token.text.removesuffix("(") or BRACKETS)
        raise self._unreadable()

    def _bracket(self, function: str) -> Sum:
        self.depth += 1
        if self.depth > DEEPEST:
            raise Refusal(f"Brackets go {DEEPEST} deep at most.")
        inside, takes_several = [self._sum()], function in {"min", "max"}
        while takes_several and self._take(Kind.COMMA):
            inside.append(self._sum())
        close = self._take(Kind.CLOSE)
        if close is None:
            raise self._unreadable() if self.left else Refusal("A bracket is left open.")
        if takes_several and not 2 <= len(inside) <= MOST_ARGUMENTS:
            raise Refusal(f"{function}( ) takes 2 to {MOST_ARGUMENTS} numbers, with commas.")
        self.depth -= 1
        tree = Operation(function, tuple(inside))
        if self._touching(Kind.DICE, close) and not self.left[0].text[0].isdigit():
            return self._term(self.left.popleft(), self._with_bonus(_fixed(tree)))
        return tree

    def _term(self, token: Token, counted: int | None) -> Term:
        """`counted` is how many dice a bracket before them came to."""
        dice = DICE.match(token.text)
        assert dice
        count = int(dice["count"] or 1) if counted is None else counted
        if count < 1 and counted is None:
            raise Refusal("Roll at least one die.")
        require_few(count)
        options = token.text[dice.end() :]
        term = with_options(
            self._plain(count, dice["sides"]), options, may_be_short=counted is not None
        )
        if counted is not None and not options and self._touching(Kind.COMPARISON, token):
            term = replace(term, successes=Faces(self.left.popleft().text, _fixed(self._atom())))
        if term.successes and self.bonus:
            count = self._with_bonus(count)
            term = replace(term, count=count, keep=count)
        if self.edge:
            term, self.edge = with_edge(term, self.edge), 0
        return term

    def _with_bonus(self, dice: int) -> int:
        dice, self.bonus = max(0, dice + self.bonus), 0
        require_few(dice)
        return dice

    def _plain(self, count: int, spelt: str) -> Term:
        if spelt in READ_AS_DIGITS:
            if count != 1:
                raise Refusal(f"Roll one d{spelt} at a time.")
            return Term(len(spelt), 6, len(spelt), digits=True)
        if spelt in {"f", "F"}:
            return Term(count, FATE, count)
        if spelt.startswith("("):
            inside = Parser([*tokens_in(spelt, self.numbers)], self.numbers)
            sides = _fixed(inside._atom())
        else:
            sides = 100 if spelt == "%" else int(spelt)
        if not 1 <= sides <= MOST_SIDES:
            raise Refusal(f"A die has 1 to {MOST_SIDES:,} sides.")
        return Term(count, sides, count)

    def _take(self, kind: Kind, texts: Collection[str] | None = None) -> Token | None:
        if (
            self.left
            and self.left[0].kind is kind
            and (texts is None or self.left[0].text in texts)
        ):
            return self.left.popleft()
        return None

    def _touching(self, kind: Kind, before: Token) -> bool:
        return bool(self.left) and self.left[0].kind is kind and self.left[0].touches(before)

    def _unreadable(self) -> Refusal:
        if not self.left:
            return Refusal(f"That roll stops short. {EXAMPLES}")
        token = self.left[0]
        if token.kind is Kind.WORD and token.text[1:].isalpha():
            known = ", ".join(list(self.numbers)[:12])
            advice = f"You can use {known}." if known else "No sheet goes with this roll."
            return Refusal(f"No number is called “{token.text[:20]}”. {advice}")
        return Refusal(f"Haint cannot read “{token.text[:20]}”. {EXAMPLES}")


def require_few(dice: int) -> None:
    if dice > MOST_DICE:
        raise Refusal(f"Roll {MOST_DICE} dice or fewer at a time.")


def _dice_are_the_target(tokens: Sequence[Token]) -> bool:
    """As in `STR >= d20`, where the first dice come after the comparison."""
    kinds = [token.kind for token in tokens]
    return Kind.DICE in kinds and Kind.COMPARISON in kinds[: kinds.index(Kind.DICE)]


def _bounded(tree: Sum) -> Sum:
    if max(map(abs, tree.span)) > LARGEST:
        raise Refusal(f"That could come to more than {LARGEST:,}.")
    return tree


def _fixed(tree: Sum) -> int:
    if terms_of(tree):
        raise Refusal("Dice cannot say how many dice to roll, or of what kind. Roll them first.")
    return tree.span[0]
