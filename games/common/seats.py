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
    """Someone who wants their seat back, or a newcomer from far away who wants one by `name`."""

    seat: Locked[str] = ""
    name: Locked[str] = ""
    device: Locked[str] = ""
    make: Locked[str] = ""
    today: Locked[date | None] = None

    def applies(self, play: Play) -> bool:
        seat = play.find(Seat, self.seat)
        return _is_guest(seat) if seat else not self.seat


def _is_guest(seat: Seat) -> bool:
    return seat.role in {"player", "display"}


Guest = Annotated[Seat, Ask(only=_is_guest)]


@move("The Saga begins", by=HAINT, final=True)
def begin_saga(play: Play, name: str) -> None:
    play.add(Seat(id=GM_SEAT, name=play.wording.gm_title, role="gm"))
    play.begin(Title(name=name))
    play.begin(Clock(now=play.game.starts))
    play.add(Session(id=Session.id_for(0), number=0, began=play.now, name="The beginning"))
    play.game.saga_begins(play)


@move("Take a seat", by=HAINT, final=True)
def take_seat(
    play: Play, name: str, device: str = "", make: str = "", today: date | None = None
) -> None:
    _require_room(play)
    devices = [Device(digest=device, make=make, since=today)] if device else []
    play.add(Seat(name=free_name(play, name), devices=devices))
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
    seat.name = free_name(play, name, keeping=seat)


@move("Remove a seat", by=GM, final=True)
def remove_seat(play: Play, seat: Guest) -> None:
    """They are shut out at once, and the link they came by stops working. Their characters stay."""
    play.title = f"{seat.name} leaves the table"
    if seat.role == "player":
        change_the_link(play)
    seat.role, seat.devices = "removed", []


@move("Reset the link", by=HAINT, final=True)
def reset_the_link(play: Play) -> None:
    play.keep_between(GM_ONLY)
    change_the_link(play)


def change_the_link(play: Play) -> None:
    """The table's side of it: whoever is waiting came by the old link, and is turned away."""
    play.remove_all(Knock)
    play.say("The Saga's link has changed. Invite has the new one.", to=GM_ONLY)


@move("Shut out a device", by=GM, final=True)
def shut_out(
    play: Play, seat: Guest, device: Annotated[Device, Ask(options=lambda seat: seat.devices)]
) -> None:
    seat.devices.remove(device)
    play.keep_between(GM_ONLY)
    play.title = f"{seat.name}'s {device} is shut out"


@move("Knock", by=HAINT, final=True)
def knock(play: Play, seat: Guest, device: str, make: str = "", today: date | None = None) -> None:
    title = f"Someone at the door says they are {seat.name}"
    _wait(play, Knock(title=title, seat=seat.id, device=device, make=make, today=today))


@move("Ask to join", by=HAINT, final=True)
def ask_to_join(
    play: Play, name: str, device: str, make: str = "", today: date | None = None
) -> None:
    _require_room(play)
    title = f"{free_name(play, name)} asks to join from far away"
    _wait(play, Knock(title=title, name=name, device=device, make=make, today=today))


def _wait(play: Play, new: Knock) -> None:
    knocks = play.all(Knock)
    for old in knocks:
        if old.device == new.device or old in knocks[: 1 - MOST_KNOCKS]:
            play.remove(old)
    play.title = new.title
    play.keep_between(GM_ONLY)
    play.add(new)


@move("Let them in", by=GM, final=True)
def let_in(play: Play, prompt: Knock) -> None:
    """Whatever they sat here with before is shut out."""
    if not prompt.seat:
        # The knock was for the GM alone, but a new player is news for the table.
        play.secret_among = None
        take_seat(play, prompt.name, prompt.device, prompt.make, prompt.today)
        return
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


def _require_room(play: Play) -> None:
    if len(play.players) >= MOST_SEATS:
        raise Refusal(f"This table is full, at {MOST_SEATS} seats.", field="name")


def is_free(play: Play, name: str, keeping: Seat | None = None) -> bool:
    others = [seat for seat in (*play.all(Seat, shelf="gm"), *play.players) if seat is not keeping]
    return name.casefold() not in {seat.name.casefold() for seat in others}


def free_name(play: Play, name: str, keeping: Seat | None = None) -> str:
    if len(name) > LONGEST_NAME:
        raise Refusal(f"Keep it to {LONGEST_NAME} characters.", field="name")
    if not is_free(play, name, keeping):
        raise Refusal(f"{name} already has a seat here.", field="name")
    return name
