"""Power levels: where a character stands against the guidelines for their role."""

from collections.abc import Sized
from typing import NamedTuple

from games.go_gentle.model.roles import Role
from games.go_gentle.model.sheet import Sheet

EXTRAS_TRAITS = [4, 2, 2]


class Guideline(NamedTuple):
    name: str
    has: str
    wants: str
    met: bool


def guidelines(sheet: Sheet) -> list[Guideline]:
    points = sheet.trait_points
    match sheet.role:
        case Role.EXTRA:
            ratings = sorted((trait.rating for trait in sheet.traits), reverse=True)
            spread = _spread(ratings) or "0"
            return [
                Guideline("Traits", spread, _spread(EXTRAS_TRAITS), ratings == EXTRAS_TRAITS),
                _count("Powers", sheet.powers, 0, 0),
            ]
        case Role.SUPPORTING:
            return [_between("Trait points", points, 12, 20)]
        case Role.PROTAGONIST | Role.ANTAGONIST:
            return [
                _between("Trait points", points, 15, 25),
                _count("Powers", sheet.powers, 1, 3),
                _count("Flaws", sheet.flaws, 1, 1),
            ]
        case Role.POWER:
            return [
                Guideline("Trait points", str(points), "25 or more", points >= 25),
                _count("BIG powers", [power for power in sheet.powers if power.big], 1, 3),
                _count("BIG flaws", [flaw for flaw in sheet.flaws if flaw.big], 1, 1),
            ]


def _between(name: str, has: int, low: int, high: int) -> Guideline:
    wants = f"{low} to {high}" if low < high else str(low)
    return Guideline(name, str(has), wants, low <= has <= high)


def _count(name: str, things: Sized, low: int, high: int) -> Guideline:
    return _between(name, len(things), low, high)


def _spread(ratings: list[int]) -> str:
    return " ".join(f"+{rating}" for rating in ratings)
