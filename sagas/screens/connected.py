"""Everyone else at the table, for a GM. The stream says which of them are connected."""

from games.engine import Screen, Seat, panel, view


@view
class Other:
    seat: str
    name: str


@panel("screen/connected.html")
def connected(saga: Screen) -> tuple[Other, ...]:
    if not saga.is_gm:
        return ()
    seats = [*saga.all(Seat, shelf="gm"), *saga.players]
    return tuple(Other(seat.id, seat.name) for seat in seats if seat.id != saga.seat.id)
