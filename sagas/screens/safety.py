from typing import Literal

from games.common import safety
from games.engine import Button, Form, ask, form, panel, tap, view
from sagas.screens.screen import SeatScreen
from sagas.screens.tabs import shared


@view
class Paused:
    play_on: Button | None
    who_goes_on: str
    add_boundary: Form | None
    # The pause covers their tab, and whoever adds one should see it land.
    boundaries: tuple[tuple[str, str], ...]


@panel("screen/pause.html")
def paused(saga: SeatScreen) -> Paused | None:
    if not saga.find(safety.Pause):
        return None
    gm = saga.wording.gm_title
    listed = tuple((one.name, one.sort) for one in reversed(saga.all(safety.Boundary)))
    return Paused(tap(saga, safety.play_on), gm, form(saga, safety.add_boundary), listed)


@view
class ListedBoundaries:
    boundaries: tuple[tuple[str, Button | None], ...]
    add: Button | None


@view
class Boundaries:
    lines: ListedBoundaries
    veils: ListedBoundaries
    pause: Button | None


@shared("safety", "Lines and veils", in_bar=False)
@panel("tabs/safety.html")
def lines_and_veils(saga: SeatScreen) -> Boundaries:
    def listed(sort: Literal["line", "veil"]) -> ListedBoundaries:
        found = [one for one in saga.all(safety.Boundary) if one.sort == sort]
        return ListedBoundaries(
            tuple((one.name, tap(saga, safety.remove_boundary, boundary=one)) for one in found),
            ask(saga, safety.add_boundary, f"Add a {sort}", sort=sort),
        )

    return Boundaries(listed("line"), listed("veil"), tap(saga, safety.pause, "Pause the game"))
