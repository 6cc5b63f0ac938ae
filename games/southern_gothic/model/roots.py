"""The part of a sheet that ties a character to the town: Bonds, household and the Cult."""

from enum import StrEnum
from typing import Annotated

from games.engine import Ask, Locked, Own, Part, Seen
from games.southern_gothic.model.dice_pool import Pool
from games.southern_gothic.model.traits import Attribute


class Rank(StrEnum):
    LEADER = "Leader"
    SECOND = "Second-in-Command"
    OFFICER = "Officer"
    MEMBER = "Regular Member"


class Step(StrEnum):
    """Making a character, in the rulebook's order."""

    BONDS = "Bonds"
    GRACE = "Grace"
    ATTRIBUTES = "Attributes"
    SWAP = "Swap"
    JOB = "Job"
    BIRTHDAY = "Birthday"
    VIBE = "Vibe"
    NAME = "Name"
    GOALS = "Goals"
    VEHICLE = "Vehicle"

    @property
    def number(self) -> int:
        return list(Step).index(self) + 1


class Unfinished(Part):
    """How far a character has got with being made."""

    step: Step = Step.BONDS
    pool: Pool = Pool()
    # The Attributes as they fell, if they were rolled, so that going back rolls nothing again.
    rolled: dict[Attribute, int] = {}
    suggested_goals: Own[list[str]] = []


class Roots(Part):
    draft: Locked[Unfinished | None] = None
    woman: Annotated[bool, Ask("A woman")] = False
    newcomer: Annotated[bool, Ask("New to town")] = False
    household: Locked[str] = ""
    cult_rank: Own[Locked[Rank | None]] = None
    known_cultist: Locked[bool] = False

    def who_sees(self, field: str) -> Seen:
        return Seen.ALL if self.known_cultist else super().who_sees(field)
