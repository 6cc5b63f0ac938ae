"""A handful of like dice, such as `4d6kh3` or `6d10>=8`, and what their faces come to."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

# In place of a number of sides. A Fate die shows -1, 0 or 1.
FATE = 0
# How often one die may explode, or be rolled again. The odds count on the same limit.
MOST_AGAIN = 10
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
}

# Gives the face of one more die. It is told which die of the first throw called for it, and why.
OneMore = Callable[[int, str], int]


class Die(NamedTuple):
    sides: int
    face: int
    # False if it adds nothing: dropped, rolled again, or no success.
    kept: bool = True


class Faces(NamedTuple):
    """The faces that something happens on."""

    comparison: str
    number: int

    def has(self, face: int) -> bool:
        return bool(COMPARISONS[self.comparison](face, self.number))


def faces_of(sides: int) -> range:
    return range(-1, 2) if sides == FATE else range(1, sides + 1)


def die_name(sides: int) -> str:
    return "dF" if sides == FATE else f"d{sides}"


@dataclass(frozen=True)
class Term:
    """A die and its explosions are kept or dropped as one."""

    count: int
    sides: int
    keep: int
    lowest: bool = False
    # Read as the digits of one number, as a d66 is.
    digits: bool = False
    rerolls: Faces | None = None
    most_rerolls: int = 1
    explodes: Faces | None = None
    # Whether a die and its explosions make one success between them.
    compounds: bool = False
    successes: Faces | None = None
    failures: Faces | None = None

    @cached_property
    def span(self) -> tuple[int, int]:
        """It can come to no less and no more than these."""
        if self.digits:
            return int("1" * self.count), int("6" * self.count)
        faces, chain = faces_of(self.sides), 1 + MOST_AGAIN * bool(self.explodes)
        low, high = (-bool(self.failures), 1) if self.successes else (faces[0], faces[-1])
        return self.keep * min(low, low * chain), self.keep * high * chain

    def worth(self, face: int) -> int:
        if not self.successes:
            return face
        return self.successes.has(face) - bool(self.failures and self.failures.has(face))

    def read(self, faces: Sequence[int], one_more: OneMore) -> tuple[list[Die], int]:
        """Every die that fell, and the score."""
        if self._is_plain:
            score = int("".join(map(str, faces))) if self.digits else sum(faces)
            return [Die(self.sides, face) for face in faces], score
        runs = [self._run(at, face, one_more) for at, face in enumerate(faces)]
        best = sorted(range(self.count), key=lambda at: sum(runs[at][1]), reverse=not self.lowest)
        kept = set(best[: self.keep])
        dice: list[Die] = []
        score = 0
        for at, (replaced, chain) in enumerate(runs):
            dice += [Die(self.sides, face, kept=False) for face in replaced]
            for together in [chain] if self.compounds else [[face] for face in chain]:
                worth = self.worth(sum(together)) if at in kept else 0
                counts = at in kept and bool(worth or not self.successes)
                dice += [Die(self.sides, face, counts) for face in together]
                score += worth
        return dice, score

    @cached_property
    def _is_plain(self) -> bool:
        return self.keep == self.count and not (self.rerolls or self.explodes or self.successes)

    def _run(self, at: int, face: int, one_more: OneMore) -> tuple[list[int], list[int]]:
        """The faces that one die's rerolls replaced, then the one that stood and its explosions."""
        replaced: list[int] = []
        while self.rerolls and self.rerolls.has(face) and len(replaced) < self.most_rerolls:
            replaced.append(face)
            face = one_more(at, "rolled again")
        chain = [face]
        while self.explodes and self.explodes.has(chain[-1]) and len(chain) <= MOST_AGAIN:
            chain.append(one_more(at, "explodes"))
        return replaced, chain
