"""The pause button, and lines and veils. Nothing records who used them."""

from typing import Annotated, Literal

from games.engine import GM, PLAYERS, Ask, Fact, Open, Play, Refusal, move

MOST_BOUNDARIES = 200


class Pause(Fact, kind="Pause"):
    pass


class Boundary(Fact, kind="Boundary"):
    sort: Open[Literal["line", "veil"]]
    name: Open[str]


@move("Pause", by=PLAYERS, anonymous=True, when=lambda play: not play.find(Pause))
def pause(play: Play) -> None:
    play.begin(Pause())
    play.title = "The game is paused"


@move("Play on", by=GM, final=True, when=lambda play: play.find(Pause))
def play_on(play: Play) -> None:
    play.remove(play.get(Pause))


@move("Add a line or a veil", by=PLAYERS, anonymous=True)
def add_boundary(
    play: Play,
    name: Annotated[str, Ask("What")],
    sort: Annotated[
        Literal["line", "veil"],
        Ask("Which", options={"line": "A line: never", "veil": "A veil: off screen"}),
    ] = "line",
) -> None:
    """Nobody is told who added it, and Haint does not keep that."""
    if len(play.all(Boundary)) >= MOST_BOUNDARIES:
        raise Refusal(f"The list holds {MOST_BOUNDARIES} at most.")
    play.add(Boundary(sort=sort, name=name))
    play.title = f"There is a new {sort}"


@move("Remove a line or a veil", by=GM)
def remove_boundary(play: Play, boundary: Boundary) -> None:
    play.remove(boundary)
    play.title = f"A {boundary.sort} is lifted"
    play.say(boundary.name)
