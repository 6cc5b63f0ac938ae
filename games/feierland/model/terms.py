"""The bonuses and penalties of a roll, each with its reason."""

import re
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from games.engine import Ask, State, signed
from games.feierland.model.sheet import Sheet
from games.kit import Condition, conditions

INJURED = -2
AC = re.compile(r"\b(?:AC|armou?r class)\b", re.IGNORECASE)
# The kit leaves these in a condition's words: "AC+2", and the second number of "+1 to hit, +2 AC".
OWN_NUMBER = re.compile(r"\bAC([-+]\d\d?)\b|([-+]\d\d?) (?:to )?AC\b", re.IGNORECASE)

Term = tuple[int, str]
Modifier = Annotated[int, Ask("Bonus or penalty", low=-20, high=20)]


def from_conditions(play: State, sheet: Sheet) -> list[Term]:
    return [(_shares(one).rolls, one.text) for one in conditions.on(play, sheet)]


def to_ac(borne: Iterable[Condition]) -> int:
    return sum(_shares(one).ac for one in borne)


class Shares(NamedTuple):
    rolls: int = 0
    ac: int = 0


def _shares(condition: Condition) -> Shares:
    if own := OWN_NUMBER.search(condition.text.replace("\N{MINUS SIGN}", "-")):
        return Shares(rolls=condition.modifier, ac=int(own[1] or own[2]))
    if AC.search(condition.text):
        return Shares(ac=condition.modifier)
    return Shares(rolls=condition.modifier)


def spell_out(terms: Iterable[Term]) -> str:
    return " ".join(f"{signed(number)} {reason}" for number, reason in terms if number)
