"""The bonuses and penalties of a roll, each with its reason."""

from collections.abc import Iterable
from typing import Annotated

from games.engine import Ask, State, signed
from games.feierland.model.sheet import Sheet
from games.kit import conditions

INJURED = -2

Term = tuple[int, str]
Modifier = Annotated[int, Ask("Bonus or penalty", low=-20, high=20)]


def from_conditions(play: State, sheet: Sheet) -> list[Term]:
    return [(number, text) for text, number in conditions.modifiers(play, sheet).items()]


def spell_out(terms: Iterable[Term]) -> str:
    return " ".join(f"{signed(number)} {reason}" for number, reason in terms if number)
