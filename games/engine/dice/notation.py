"""One roll as it was written, and what came up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from games.engine.dice import formulas
from games.engine.dice.grammar import MOST_SIDES, Check, Parser, require_few
from games.engine.dice.sums import Sum, terms_of, value_of
from games.engine.dice.terms import COMPARISONS, Die, OneMore, Term, die_name
from games.engine.dice.tokens import Kind, Token, tokens_in
from games.engine.refusals import Refusal

__all__ = [
    "MOST_SIDES",
    "Dice",
    "Die",
    "Roll",
    "filled_in",
    "one_die",
    "parse_dice",
    "parse_roll",
    "require_an_amount",
]

LONGEST = 200


@dataclass(frozen=True)
class Roll:
    dice: tuple[Die, ...]
    total: int
    secret: bool = False
    # What each term came to.
    scores: tuple[int, ...] = ()
    # For a roll with a target, such as `d20 <= 12`.
    passed: bool | None = None

    @property
    def faces(self) -> list[int]:
        return [die.face for die in self.dice]


def _no_more(at: int, why: str) -> int:
    raise TypeError("These dice call for more, so roll them from a cup.")


@dataclass(frozen=True)
class Dice:
    notation: str
    sum: Sum
    check: Check | None = None

    @property
    def trees(self) -> list[Sum]:
        return [self.sum, self.check.target] if self.check else [self.sum]

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        return tuple(term for tree in self.trees for term in terms_of(tree))

    @cached_property
    def sides(self) -> tuple[int, ...]:
        """Of each die of the first throw."""
        return tuple(term.sides for term in self.terms for _ in range(term.count))

    @property
    def kinds(self) -> list[str]:
        return [*map(die_name, self.sides)]

    @property
    def span(self) -> tuple[int, int]:
        return self.sum.span

    @property
    def counts_successes(self) -> bool:
        terms = terms_of(self.sum)
        return bool(terms) and all(term.successes for term in terms)

    def read(
        self, faces: Sequence[int], one_more: OneMore = _no_more, *, secret: bool = False
    ) -> Roll:
        dice: list[Die] = []
        scores, first = [], 0
        for term in self.terms:
            more = partial(_from_the_first, one_more, first) if first else one_more
            shown, score = term.read(faces[first : first + term.count], more)
            dice += shown
            scores.append(score)
            first += term.count
        left = iter(scores)
        total, passed = value_of(self.sum, left), None
        if self.check:
            passed = COMPARISONS[self.check.comparison](total, value_of(self.check.target, left))
        return Roll(tuple(dice), total, secret, tuple(scores), passed)


def _from_the_first(one_more: OneMore, first: int, at: int, why: str) -> int:
    return one_more(first + at, why)


@lru_cache(maxsize=64)
def one_die(sides: int) -> Dice:
    return Dice(die_name(sides), Term(1, sides, 1))


@lru_cache(maxsize=1024)
def parse_dice(notation: str) -> Dice:
    """Dice that come to a number, such as `2d6+1`, `d66` or `6d10>=8`, or a plain number."""
    return _without_a_target(parse_roll(notation, {}))


def filled_in(notation: str, numbers: Mapping[str, int]) -> str:
    """For `parse_dice`, with each name replaced by its number: `d6+Brawn` gives `d6+3`."""
    spelt = {name: str(numbers[name]) for name in formulas.used_in(notation, tuple(numbers))}
    return formulas.replaced(notation, numbers, spelt) if spelt else notation


def require_an_amount(notation: str, numbers: Mapping[str, int]) -> None:
    _without_a_target(parse_roll(notation, numbers))


def _without_a_target(dice: Dice) -> Dice:
    if dice.check:
        raise Refusal("This needs a number, so leave out the target.")
    return dice


def parse_roll(notation: str, numbers: Mapping[str, int], *, bonus: int = 0) -> Dice:
    """One roll or formula, which may name these numbers and have a target: `d20 <= STR`."""
    notation = notation.strip()
    require_short(notation)
    tokens = [*tokens_in(notation, numbers)]
    if repeats(notation, tokens):
        raise Refusal("This takes one roll. To multiply, use *.")
    return from_tokens(notation, tokens, numbers, bonus)


def from_tokens(
    notation: str, tokens: Sequence[Token], numbers: Mapping[str, int], bonus: int = 0
) -> Dice:
    dice = Dice(notation, *Parser(tokens, numbers, bonus).roll())
    require_few(len(dice.sides))
    return dice


def repeats(text: str, tokens: Sequence[Token]) -> bool:
    """Whether it opens as `6x 4d6` does."""
    if len(tokens) < 3 or tokens[0].kind is not Kind.NUMBER or tokens[1].kind is not Kind.OPERATOR:
        return False
    has_dice = any(token.kind in {Kind.DICE, Kind.EDGE} for token in tokens)
    opens = tokens[2].kind in {Kind.DICE, Kind.OPEN, Kind.EDGE}
    return has_dice and opens and text[tokens[1].start] in "xX#"


def require_short(notation: str) -> None:
    if len(notation) > LONGEST:
        raise Refusal(f"A roll can be {LONGEST} characters long at most.")
