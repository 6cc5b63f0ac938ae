"""Making a ferryhand."""

from typing import Annotated

from games.common.paper import Paper
from games.engine import PLAYERS, Ask, Play, Player, move
from night_ferry.sheet import Knack, Sheet


@move("Sign on", by=PLAYERS)
def sign_on(
    play: Play,
    seat: Annotated[Player, Ask("Played by")],
    name: str,
    best: Annotated[Knack, Ask("Best at")] = Knack.OAR,
    worst: Annotated[Knack, Ask("Worst at")] = Knack.TALK,
) -> None:
    """Your best knack is 2, your worst is 0, and the third is 1."""
    play.require(best is not worst, "Choose two different knacks.", field="worst", rule="The crew")
    knacks = dict.fromkeys(Knack, 1) | {best: 2, worst: 0}
    sheet = play.add(Sheet(name=name, owner=seat.id, knacks=knacks))
    play.title = f"{sheet} signs on"
    play.say(f"{sheet} joins the crew.", milestone=True)


class FerryPaper(Paper):
    sections = {"Who they are": ("name", "debt"), "Numbers": ("knacks", "oil")}
