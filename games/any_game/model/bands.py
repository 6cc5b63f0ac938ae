"""When an outcome comes up, as a GM writes it: "10+", "7-9", "6-", "success" or "natural 20"."""

import re
from functools import lru_cache
from math import inf
from typing import NamedTuple

from games.any_game.model.design import GameRoll, Result
from games.engine import Refusal, odds

NUMBER = "-?[0-9]{1,9}"
RANGE = re.compile(
    rf"(?P<natural>nat(?:ural)? ?)?(?P<first>{NUMBER}) ?"
    rf"(?:(?P<up>\+|or more)|(?P<down>-|or less)|(?:-|to|(?P<either>or|,|/)) ?(?P<last>{NUMBER}))?"
)
VERDICTS = {"success": True, "pass": True, "failure": False, "fail": False}
DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")
EXAMPLES = "10+, 7-9, 6 or less, natural 20, success or failure"


class Band(NamedTuple):
    low: float = -inf
    high: float = inf
    # Whether it is about the first dice alone, before anything is added.
    is_natural: bool = False
    passed: bool | None = None

    def has(self, fall: odds.Fall) -> bool:
        if self.passed is not None:
            return fall.passed is self.passed
        score = fall.natural if self.is_natural else fall.total
        return score is not None and self.low <= score <= self.high


@lru_cache(maxsize=256)
def band(when: str) -> Band:
    text = " ".join(when.lower().translate(DASHES).split())
    if text in VERDICTS:
        return Band(passed=VERDICTS[text])
    found = RANGE.fullmatch(text)
    if found is None:
        raise Refusal(f"Haint cannot read “{when[:20]}”. Try {EXAMPLES}.")
    low, high = sorted([int(found["first"]), int(found["last"] or found["first"])])
    if found["either"] and high - low > 1:
        raise Refusal(f"Give {low} and {high} an outcome each, or write {low}-{high}.")
    return Band(
        -inf if found["down"] else low, inf if found["up"] else high, bool(found["natural"])
    )


def outcome_of(roll: GameRoll, fall: odds.Fall) -> Result | None:
    """The first that fits, though a natural goes before any other."""
    fitting = [one for one in roll.outcomes if band(one.when).has(fall)]
    return min(fitting, key=lambda one: not band(one.when).is_natural, default=None)


def is_special(roll: GameRoll, natural: int) -> bool:
    bands = (band(one.when) for one in roll.outcomes)
    return any(one.is_natural and one.low <= natural <= one.high for one in bands)
