"""A ferryhand's sheet."""

from enum import StrEnum
from typing import Annotated

from games.engine import Ask, Character, Open, Own

FULL_LAMP = 3


class Knack(StrEnum):
    OAR = "Oar"
    NERVE = "Nerve"
    TALK = "Talk"


class Sheet(Character, kind="night_ferry.Sheet"):
    knacks: Open[dict[Knack, Annotated[int, Ask(low=0, high=3)]]] = dict.fromkeys(Knack, 0)
    oil: Open[Annotated[int, Ask(low=0, high=FULL_LAMP)]] = FULL_LAMP
    # Only their player and the GM can read this.
    debt: Own[Annotated[str, Ask("What you owe the river")]] = ""

    @property
    def summary(self) -> str:
        return f"Ferryhand, best at {max(self.knacks, key=self.knacks.__getitem__)}"
