"""Where a Wound falls, how bad it is, and how far it has mended."""

from enum import StrEnum
from typing import Annotated, Literal

from games.engine import Ask, Item, Part

SAVES_TO_SETTLE = 3
MOUTH = "the mouth or tongue"
FEATURES = ("the nose", MOUTH, "an ear", "an ear", "an eye", "an eye")

Saves = Annotated[int, Ask(low=0, high=SAVES_TO_SETTLE)]


class Location(StrEnum):
    """In the order of the d6."""

    LEFT_LEG = "left leg"
    RIGHT_LEG = "right leg"
    LEFT_ARM = "left arm"
    RIGHT_ARM = "right arm"
    BODY = "body"
    HEAD = "head"

    @property
    def region(self) -> str:
        return f"{self.split()[1]}s" if self.is_limb else self.value

    @property
    def is_limb(self) -> bool:
        return self not in {Location.BODY, Location.HEAD}


class Severity(StrEnum):
    FLESH = "Fleshwound"
    SERIOUS = "Serious Wound"
    MANGLED = "Mangled"

    @classmethod
    def of(cls, roll: int) -> "Severity":
        return cls.MANGLED if roll >= 8 else cls.SERIOUS if roll >= 4 else cls.FLESH


class Aid(StrEnum):
    TOURNIQUET = "Tourniquet"
    FIRST_AID = "First aid"
    AMPUTATION = "Amputate"
    HASTY_SURGERY = "Hasty surgery"
    CORRECTIVE_SURGERY = "Corrective surgery"


class Ordeal(Part):
    """Three CON saves to pass before three are failed."""

    passes: Saves = 0
    failures: Saves = 0


class Wound(Item):
    location: Location
    severity: Severity
    # A fleshwound is "fresh" until the fight ends. A "mended" Wound stays only while it bleeds.
    state: Literal["fresh", "injured", "mended", "ruined", "severed"] = "injured"
    source: Annotated[str, Ask("Dealt by")] = ""
    # The part of the face, if that is all that this Wound is.
    lost: Annotated[str, Ask("Feature lost")] = ""
    bleeds: bool = False
    tied: Annotated[bool, Ask("Tourniquet on")] = False
    recovery: Ordeal = Ordeal()
    tried: Annotated[list[Aid], Ask("Aid tried")] = []

    def __str__(self) -> str:
        if self.lost:
            return f"Lost {self.lost}"
        if self.is_permanent:
            return f"{self.state.capitalize()} {self.location}"
        if self.severity is Severity.FLESH and self.state == "injured":
            return f"Injured {self.location}"
        return f"{self.severity}, {self.location}"

    @property
    def is_permanent(self) -> bool:
        return self.state in {"ruined", "severed"}

    @property
    def hampers(self) -> bool:
        return self.state not in {"fresh", "mended"} and not self.lost

    @property
    def disables(self) -> bool:
        return self.tied or self.is_permanent
