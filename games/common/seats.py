"""Who sits at the table. These moves are final, so that no undo locks a player out."""

from typing import Annotated

from games.asking import Ask, Locked, Mine
from games.common.sessions import Session
from games.moves import GM, HAINT, PLAYERS, move
from games.play import GM_ONLY, Play
from games.records import GM_SEAT, Clock, Prompt, Seat, Title
from games.refusals import Refusal

DISPLAY_SEAT = "seat-display"
MOST_SEATS = 30
MOST_DEVICES = 5
MOST_KNOCKS = 10
LONGEST_NAME = 40
# Stands in for the GM's seat until the first move has made it.
FIRST_GM = Seat(id=GM_SEAT, name="The GM", role="gm")


class Knock(Prompt):
    seat: Locked[str] = ""
    device: Locked[str] = ""


def _is_guest(seat: Seat) -> bool:
    return seat.role in {"player", "display"}


@move("The Saga begins", by=HAINT, final=True)
def begin_saga(play: Play, name: str) -> None:
    play.add(Seat(id=GM_SEAT, name=play.game.gm_title, role="gm"))
    play.begin(Title(name=name))
    play.begin(Clock(now=play.game.starts))
    play.add(Session(id=Session.id_for(0), number=0, began=play.now, name="The beginning"))
    play.game.saga_begins(play)


@move("Take a seat", by=HAINT, final=True)
def take_seat(play: Play, name: str, device: str = "") -> None:
    if len(play.players) >= MOST_SEATS:
        raise Refusal(f"This table is full, at {MOST_SEATS} seats.", field="name")
    play.add(Seat(name=_free_name(play, name), devices=[device] if device else []))
    play.title = f"{name} takes a seat"


@move("Add a seat", by=GM, final=True)
def add_seat(play: Play, name: Annotated[str, Ask("Player's name")]) -> None:
    """For someone with no phone. You make their moves, and they can claim the seat later."""
    take_seat(play, name)


@move("Add a display", by=HAINT, final=True)
def add_display(play: Play) -> None:
    play.quiet = True
    play.keep_between(GM_ONLY)
    play.add(Seat(id=DISPLAY_SEAT, name="The display", role="display"))


@move("Rename a seat", by=PLAYERS, final=True)
def rename_seat(
    play: Play, seat: Mine[Seat], name: Annotated[str, Ask(initial=lambda seat: seat.name)]
) -> None:
    play.title = f"{seat.name} is now {name}"
    seat.name = _free_name(play, name, keeping=seat)


@move("Remove a seat", by=GM, final=True)
def remove_seat(play: Play, seat: Annotated[Seat, Ask(only=_is_guest)]) -> None:
    """Their phone is shut out at once. Their characters stay, for you to hand to someone else."""
    seat.role, seat.devices = "removed", []
    play.title = f"{seat.name} leaves the table"


@move("Knock", by=HAINT, final=True)
def knock(play: Play, seat: Annotated[Seat, Ask(only=_is_guest)], device: str) -> None:
    knocks = play.all(Knock)
    for old in knocks:
        if old.device == device or old in knocks[: 1 - MOST_KNOCKS]:
            play.remove(old)
    play.title = f"Someone at the door says they are {seat.name}"
    play.keep_between(GM_ONLY)
    play.add(Knock(title=play.title, seat=seat.id, device=device))


@move("Let them in", by=GM, final=True)
def let_in(play: Play, prompt: Knock) -> None:
    seat = play.get(Seat, prompt.seat)
    admit(play, seat, prompt.device)
    play.quiet = False


@move("Admit", by=HAINT, final=True)
def admit(play: Play, seat: Seat, device: str) -> None:
    if seat.role == "removed":
        raise Refusal(f"{seat.name}'s seat has been removed.")
    seat.devices = [*(known for known in seat.devices if known != device), device][-MOST_DEVICES:]
    play.keep_between(GM_ONLY)
    play.title, play.quiet = f"{seat.name} is let in", True


def _free_name(play: Play, name: str, keeping: Seat | None = None) -> str:
    if len(name) > LONGEST_NAME:
        raise Refusal(f"Keep it to {LONGEST_NAME} characters.", field="name")
    others = [seat for seat in (play.get(Seat, GM_SEAT), *play.players) if seat is not keeping]
    if name.casefold() in {seat.name.casefold() for seat in others}:
        raise Refusal(f"{name} already has a seat here.", field="name")
    return name
