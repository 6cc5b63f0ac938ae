"""Reading a handful of d6s: the highest die, the sixes and the ones."""

from collections.abc import Callable, Iterable
from enum import Enum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import icepool

from games.engine import bad, chance, good, odd


class Result(Enum):
    """From worst to best."""

    CRITICAL_FAILURE = bad("Critical failure")
    FAILURE = bad("Failure")
    HALF_SUCCESS = odd("Half success")
    SUCCESS = good("Success")
    BOTH_CRITICALS = odd("Critical success and critical failure")
    CRITICAL_SUCCESS = good("Critical success")
    MIRACLE = good("A miracle")

    @property
    def rank(self) -> int:
        return list(Result).index(self)

    @property
    def passed(self) -> bool:
        return self.rank >= Result.SUCCESS.rank

    @property
    def is_critical(self) -> bool:
        return self.rank > Result.SUCCESS.rank

    @property
    def is_rare(self) -> bool:
        return self.is_critical or self is Result.CRITICAL_FAILURE


class Score(NamedTuple):
    """All that the rules ask of a roll. It counts no further than they do."""

    highest: int = 0
    sixes: int = 0
    ones: int = 0

    @classmethod
    def of(cls, faces: Iterable[int]) -> "Score":
        score = cls()
        for face in faces:
            score = score.plus(face)
        return score

    def plus(self, face: int) -> "Score":
        sixes, ones = self.sixes + (face == 6), self.ones + (face == 1)
        return Score(max(self.highest, face), min(sixes, 3), min(ones, 2))

    def judge(self, *, difficult: bool = False) -> Result:
        if self.sixes == 3:
            return Result.MIRACLE
        if self.sixes == 2:
            return Result.BOTH_CRITICALS if self.ones == 2 else Result.CRITICAL_SUCCESS
        if self.ones == 2:
            return Result.CRITICAL_FAILURE
        if self.highest >= (6 if difficult else 4):
            return Result.SUCCESS
        return Result.HALF_SUCCESS if self.highest == 3 and not difficult else Result.FAILURE

    def passes_with(self, sixes: int) -> bool:
        return self.sixes >= sixes and self.judge().passed

    def holds_against(self, other: "Score") -> bool:
        """The better result wins, then the higher die. A tie holds."""
        return (self.judge().rank, self.highest) >= (other.judge().rank, other.highest)


@cache
def scores(dice: int) -> icepool.Die[tuple[int, ...]]:
    if not dice:
        return icepool.Die([tuple(Score())])
    return icepool.map(
        lambda score, face: tuple(Score(*score).plus(face)), scores(dice - 1), icepool.d6
    )


def odds(dice: int, passes: Callable[[Score], bool]) -> Fraction:
    return chance(scores(dice), lambda score: passes(Score(*score)))


@cache
def odds_of_success(dice: int, difficult: bool = False) -> Fraction:
    return odds(dice, lambda score: score.judge(difficult=difficult).passed)


@cache
def odds_of_sixes(dice: int, sixes: int) -> Fraction:
    return odds(dice, lambda score: score.passes_with(sixes))


@cache
def odds_against(dice: int, opposing: int) -> Fraction:
    holds = icepool.map(
        lambda ours, theirs: Score(*ours).holds_against(Score(*theirs)),
        scores(dice),
        scores(opposing),
    )
    return chance(holds, bool)
