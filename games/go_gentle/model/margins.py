"""What a margin of success is worth."""

from enum import StrEnum

from games.go_gentle.model.sheet import Use

WEAKER_BY = 3


class Harm(StrEnum):
    NONE = "a plain contest"
    LETHAL = "lethal"
    NON_LETHAL = "non-lethal"
    POWER = "with a power"
    MUNDANE = "without a power"

    def points(self, margin: int) -> int:
        return effect(margin, full=self not in {Harm.NON_LETHAL, Harm.MUNDANE})

    @property
    def is_physical(self) -> bool:
        return self in {Harm.LETHAL, Harm.NON_LETHAL}

    @property
    def verb(self) -> str:
        if self is Harm.NONE:
            return "challenges"
        return "attacks" if self.is_physical else "tries to rattle"

    @property
    def answered_by(self) -> Use | None:
        if self is Harm.NONE:
            return None
        return Use.DEFEND if self.is_physical else Use.RESIST


def effect(margin: int, *, full: bool) -> int:
    """A point for each point of margin, or a third of that, rounded down."""
    return max(0, margin if full else margin // WEAKER_BY)
