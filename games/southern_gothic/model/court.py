"""A trial as it is stored."""

from enum import StrEnum
from typing import Annotated, Literal

from games.engine import Ask, Given, Locked, Open, Scene

JURORS = 12


class Evidence(StrEnum):
    WEAK = "weak"
    INCONCLUSIVE = "inconclusive"
    STRONG = "strong"

    @property
    def doubt_from(self) -> int:
        """The lowest face that votes Not Guilty."""
        return 3 + list(Evidence).index(self)


class Verdict(StrEnum):
    NOT_GUILTY = "Not guilty"
    HUNG = "Hung jury"
    GUILTY = "Guilty"

    @property
    def tone(self) -> Literal["good", "odd", "bad"]:
        return "odd" if self is Verdict.HUNG else "bad" if self is Verdict.GUILTY else "good"


class Trial(Scene, kind="southern_gothic.Trial"):
    """Its owner is the accused."""

    title: Open[Locked[str]] = ""
    murders: Open[Annotated[int, Ask("Counts of murder", low=1, high=99, gm=True)]] = 1
    evidence: Open[Given[Evidence]] = Evidence.INCONCLUSIVE
    swayed: Open[Annotated[int, Ask("Jurors swayed", low=0, high=JURORS, gm=True)]] = 0
    votes: Open[Locked[list[int]]] = []
    verdict: Open[Locked[Verdict | None]] = None
    outcome: Open[Locked[str]] = ""

    @property
    def holds_time(self) -> bool:
        return self.verdict is None

    @property
    def is_over(self) -> bool:
        return self.verdict in {Verdict.NOT_GUILTY, Verdict.GUILTY}
