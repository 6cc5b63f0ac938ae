"""Getting in and out of vehicles in a fight."""

from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, State, move
from games.kit import fights
from games.southern_gothic.model.belongings import Vehicle
from games.southern_gothic.model.fight import Fight, put_on_foot, ride_of
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.money import vehicles


def _riders(play: State, sheet: Sheet) -> list[Sheet]:
    fighters = fights.roster(play, Sheet)
    return [s for s in fighters if has_a_body(s) and s.id != sheet.id and not ride_of(play, s)]


@move(
    "Get in",
    by=PLAYERS,
    when=lambda play, sheet: (
        has_a_body(sheet)
        and play.the(Fight).of(sheet)
        and any(v.hp for v in sheet.vehicles)
        and not ride_of(play, sheet)
    ),
)
def get_in(
    play: Play,
    sheet: Mine[Sheet],
    vehicle: Annotated[Vehicle, Ask(options=lambda sheet: [v for v in sheet.vehicles if v.hp])],
    passengers: Annotated[list[Sheet], Ask(options=_riders)] = [],
) -> None:
    """It takes the damage for everyone aboard, and the driver can run people down."""
    vehicles.take_the_wheel(play, sheet, vehicle)
    seats = f"{vehicle} seats {vehicle.seats}."
    play.require(len(passengers) < vehicle.seats, seats, field="passengers", rule="Vehicles")
    aboard = {one.id for one in (sheet, *passengers)}
    for id in aboard:
        put_on_foot(play, id)
    for fighter in play.get(Fight).fighters:
        if fighter.id in aboard:
            fighter.driver, fighter.vehicle = sheet.id, vehicle.id
    play.title = f"{sheet} is at the wheel: {vehicle}"


@move("Get out", by=PLAYERS, when=lambda play, sheet: ride_of(play, sheet))
def get_out(play: Play, sheet: Mine[Sheet]) -> None:
    put_on_foot(play, sheet.id)
    play.title = f"{sheet} is on foot"
