"""Who sits at the table. These moves are final, so that no undo locks a player out."""

from datetime import date
from typing import Annotated

from games.common.sessions import Session
from games.engine import (
    GM,
    GM_ONLY,
    GM_SEAT,
    HAINT,
    PLAYERS,
    Ask,
    Clock,
    Device,
    Locked,
    Mine,
    Play,
    Prompt,
    Refusal,
    Seat,
    State,
    Title,
    move,
)

DISPLAY_SEAT = "seat-display"
MOST_SEATS = 30
MOST_DEVICES = 5
MOST_KNOCKS = 10
LONGEST_NAME = 40


class Knock(Prompt, kind="Knock"):
    seat: Locked[str] = ""
    device: Locked[str] = ""
    make: Locked[str] = ""
    today: Locked[date | None] = None

    def applies(self, play: Play) -> bool:
        seat = play.find(Seat, self.seat)
        return bool(seat and _is_guest(seat))


def _is_guest(seat: Seat) -> bool:
    return seat.role in {"player", "display"}


Guest = Annotated[Seat, Ask(only=_is_guest)]


@move("The Saga begins", by=HAINT, final=True)
def begin_saga(play: Play, name: str) -> None:
    play.add(Seat(id=GM_SEAT, name=play.game.gm_title, role="gm"))
    play.begin(Title(name=name))
    play.begin(Clock(now=play.game.starts))
    play.add(Session(id=Session.id_for(0), number=0, began=play.now, name="The beginning"))
    play.game.saga_begins(play)


@move("Take a seat", by=HAINT, final=True)
def take_seat(
    play: Play, name: str, device: str = "", make: str = "", today: date | None = None
) -> None:
    if len(play.players) >= MOST_SEATS:
        raise Refusal(f"This table is full, at {MOST_SEATS} seats.", field="name")
    devices = [Device(digest=device, make=make, since=today)] if device else []
    play.add(Seat(name=_free_name(play, name), devices=devices))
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
def remove_seat(play: Play, seat: Guest) -> None:
    """They are shut out at once, and the link they came by stops working. Their characters stay."""
    play.title = f"{seat.name} leaves the table"
    if seat.role == "player":
        play.say("The Saga's link has changed. Invite has the new one.", to=GM_ONLY)
    seat.role, seat.devices = "removed", []


@move("Shut out a device", by=GM, final=True)
def shut_out(
    play: Play, seat: Guest, device: Annotated[Device, Ask(options=lambda seat: seat.devices)]
) -> None:
    seat.devices.remove(device)
    play.keep_between(GM_ONLY)
    play.title = f"{seat.name}'s {device} is shut out"


@move("Knock", by=HAINT, final=True)
def knock(play: Play, seat: Guest, device: str, make: str = "", today: date | None = None) -> None:
    knocks = play.all(Knock)
    for old in knocks:
        if old.device == device or old in knocks[: 1 - MOST_KNOCKS]:
            play.remove(old)
    play.title = f"Someone at the door says they are {seat.name}"
    play.keep_between(GM_ONLY)
    play.add(Knock(title=play.title, seat=seat.id, device=device, make=make, today=today))


@move("Let them in", by=GM, final=True)
def let_in(play: Play, prompt: Knock) -> None:
    """Whatever they sat here with before is shut out."""
    seat = play.get(Seat, prompt.seat)
    earlier, seat.devices = seat.devices, []
    let_in_as_well(play, prompt)
    if earlier:
        play.say(f"Shut out: {', '.join(map(str, earlier))}.")


def _has_a_device(play: State, prompt: Knock) -> bool:
    seat = play.find(Seat, prompt.seat)
    return bool(seat and seat.devices)


@move("Let in, and keep the old device", by=GM, final=True, when=_has_a_device)
def let_in_as_well(play: Play, prompt: Knock) -> None:
    admit(play, play.get(Seat, prompt.seat), prompt.device, prompt.make, prompt.today)
    play.quiet = False


@move("Admit", by=HAINT, final=True)
def admit(play: Play, seat: Seat, device: str, make: str = "", today: date | None = None) -> None:
    if seat.role == "removed":
        raise Refusal(f"{seat.name}'s seat has been removed.")
    others = [known for known in seat.devices if known.digest != device]
    seat.devices = [*others, Device(digest=device, make=make, since=today)][-MOST_DEVICES:]
    play.keep_between(GM_ONLY)
    play.title, play.quiet = f"{seat.name} is let in", True


# An archived Saga can still be read, so its GM must still be able to say by whom.
WHILE_ARCHIVED = (remove_seat, shut_out)


def _free_name(play: Play, name: str, keeping: Seat | None = None) -> str:
    if len(name) > LONGEST_NAME:
        raise Refusal(f"Keep it to {LONGEST_NAME} characters.", field="name")
    others = [seat for seat in (play.find(Seat, GM_SEAT), *play.players) if seat is not keeping]
    if name.casefold() in {seat.name.casefold() for seat in others if seat}:
        raise Refusal(f"{name} already has a seat here.", field="name")
    return name
