"""A fight as it is stored, and who is riding in what."""

from collections.abc import Callable
from typing import NamedTuple

from games.engine import Ask, Document, Locked, Open, Play, State
from games.kit import Encounter, Fighter, Fighters, fights
from games.southern_gothic.model.belongings import Vehicle
from games.southern_gothic.model.sheet import Sheet, has_a_body


class Combatant(Fighter):
    # If they are aboard a vehicle: who drives it, and which of the driver's own it is.
    driver: str = ""
    vehicle: str = ""


def _onto_the_kit(fight: Document) -> Document:
    order, rides = fight.pop("order"), fight.pop("rides")
    turns = [turn["id"] for turn in order["turns"]]
    fighters = {id: {"id": id} for id in [*turns, *fight["fighters"]]}
    for at, id in enumerate(turns):
        fighters[id] |= {"done": at < order["at"], "begun": at <= order["at"]}
    for ride in rides:
        for id in fighters.keys() & ride["aboard"]:
            fighters[id] |= {"driver": ride["driver"], "vehicle": ride["vehicle"]}
    return fight | {
        "fighters": list(fighters.values()),
        "round": order["round"],
        "turn": turns[order["at"]] if turns else "",
        "in_turns": bool(turns),
        "has_sides": False,
    }


class Fight(Encounter, kind="southern_gothic.Fight", upgraders=[_onto_the_kit]):
    fighters: Fighters[Combatant] = []
    turns_taken: Open[Locked[int]] = 0


def opponents(play: State, sheet: Sheet) -> list[Sheet]:
    is_a_foe = play.the(Fight).side_of(sheet) == "foes"
    return fights.roster(play, Sheet, "party" if is_a_foe else "foes")


def _at_hand(play: State, sheet: Sheet) -> list[Sheet]:
    npcs = play.newest(Sheet, shelf="npcs")
    return [*opponents(play, sheet), *fights.roster(play, Sheet), *play.party(Sheet), *npcs]


def whom(label: str, only: Callable[[Sheet], bool] = has_a_body) -> Ask:
    """Whom `sheet` acts on: opponents first, and bestiary foes too, who are on no list in town."""
    return Ask(label, options=_at_hand, suggests=True, only=only)


class Ride(NamedTuple):
    driver: str
    vehicle: Vehicle


def ride_in(state: State, fighter: Combatant) -> Ride | None:
    driver = state.find(Sheet, fighter.driver)
    garage = driver.vehicles if driver else []
    return next((Ride(fighter.driver, v) for v in garage if v.id == fighter.vehicle and v.hp), None)


def ride_of(state: State, sheet: Sheet) -> Ride | None:
    fighter = state.the(Fight).of(sheet)
    return ride_in(state, fighter) if fighter else None


def put_on_foot(play: Play, id: str) -> list[Sheet]:
    """If they were driving, their passengers are on foot too. Gives all who got out."""
    riders = [one for one in play.the(Fight).fighters if one.driver and id in {one.id, one.driver}]
    for rider in riders:
        rider.driver = rider.vehicle = ""
    return [sheet for rider in riders if (sheet := play.find(Sheet, rider.id))]
