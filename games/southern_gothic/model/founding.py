"""How far the founding of a Saga has got."""

from enum import StrEnum

from games.engine import Fact, Locked, Open, Seat, State
from games.southern_gothic.model.bonds import RolledBond
from games.southern_gothic.model.dice_pool import Pool


class Stage(StrEnum):
    STATE = "State"
    PROBLEM = "Problem"
    SHITHOLE = "Shithole"
    TOWN = "Town"
    RIVAL = "Rival"
    SEATING = "Seating"
    BONDS = "Bonds"
    DONE = "Done"

    @property
    def number(self) -> int:
        return list(Stage).index(self) + 1


class Founding(Fact, kind="southern_gothic.Founding"):
    stage: Open[Locked[Stage]] = Stage.STATE
    pool: Open[Locked[Pool]] = Pool()
    # Seats, clockwise from whoever drafts first.
    order: Open[Locked[list[str]]] = []
    # By the gap that each fills: gap 0 lies between the first seat and the second.
    ties: Open[Locked[dict[int, RolledBond]]] = {}


def stage_of(state: State) -> Stage:
    return state.the(Founding).stage


def is_under_way(state: State) -> bool:
    return stage_of(state) is not Stage.DONE


def is_over(play: State) -> bool:
    return not is_under_way(play)


def seating(state: State) -> list[Seat]:
    """Anyone who arrives before the Bond pool is rolled gets the next chair."""
    founding = state.the(Founding)
    seated = [state.get(Seat, id) for id in founding.order]
    if founding.stage is Stage.BONDS:
        return seated
    unseated = [seat for seat in state.players if seat.id not in founding.order]
    return [seat for seat in seated if seat.role == "player"] + unseated
