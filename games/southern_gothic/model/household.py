"""A household as it is stored."""

from typing import Annotated

from games.engine import Ask, Fact, Locked, Open, Play, State, is_living
from games.southern_gothic.model.sheet import Sheet


class Household(Fact, kind="southern_gothic.Household"):
    name: Open[Annotated[str, Ask("Household", low=1)]]
    members: Open[Locked[list[str]]] = []
    one_ec: Open[Locked[bool]] = False


def household_of(state: State, sheet: Sheet) -> Household | None:
    return state.find(Household, sheet.roots.household)


def members_of(state: State, household: Household) -> list[Sheet]:
    found = (state.find(Sheet, id) for id in household.members)
    return [sheet for sheet in found if sheet and is_living(sheet)]


def follow_members(play: Play, household: Household) -> None:
    """It is known while any of its members is."""
    members = filter(None, (play.find(Sheet, id) for id in household.members))
    household.audience = None if any(one.audience is None for one in members) else []
