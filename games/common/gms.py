"""A Saga's GMs. Whoever owns it sits at `GM_SEAT`, and the others' seats have ids that begin so."""

from typing import Annotated

from games.common.seats import (
    change_the_link,
    free_name,
    is_free,
    remove_seat,
    reset_the_link,
    shut_out,
)
from games.engine import (
    FIRST_GM,
    GM_SEAT,
    HAINT,
    Ask,
    Entry,
    Fact,
    Play,
    Refusal,
    Screen,
    Seat,
    State,
    Whisper,
    move,
)

MOST_GMS = 6

CoGMSeat = Annotated[Seat, Ask(only=lambda seat: seat.role == "gm" and seat.id != GM_SEAT)]


def everyone(saga: State) -> list[Seat]:
    """With the owner first."""
    others = [seat for seat in saga.all(Seat, shelf="gm") if seat.id != GM_SEAT]
    return [saga.find(Seat, GM_SEAT) or FIRST_GM, *others]


def is_by_a_gm(entry: Entry) -> bool:
    """Even by one who has left since, and whose seat is gone."""
    return entry.seat.startswith(GM_SEAT)


def signature(saga: Screen, entry: Entry) -> str:
    """Which GM made an entry, if they have a name of their own and its title does not give it."""
    if not is_by_a_gm(entry) or entry.by in {saga.wording.gm_title, FIRST_GM.name}:
        return ""
    # What Haint does, and what anyone does namelessly, is saved as the owner's.
    made = saga.game.moves.get(entry.move)
    is_their_own = made and made.by is not HAINT and not made.anonymous
    return entry.by if is_their_own and not f"{entry.title} ".startswith(f"{entry.by} ") else ""


@move("Seat a co-GM", by=HAINT, final=True)
def seat_co_gm(play: Play, id: str, name: str, owner_name: str = "") -> None:
    """`id` may be of a seat that an import left with no account."""
    owner = play.get(Seat, GM_SEAT)
    if not play.find(Seat, id):
        if len(everyone(play)) >= MOST_GMS:
            raise Refusal(f"A Saga has {MOST_GMS} GMs at most.", field="name")
        play.add(Seat(id=id, name=free_name(play, name), role="gm"))
    play.title = f"{name} joins to help run the game"
    if owner.name == play.wording.gm_title and owner_name and is_free(play, owner_name):
        play.say(f"{owner.name} now goes by {owner_name}.")
        owner.name = owner_name


@move("Remove a co-GM", by=HAINT, final=True)
def remove_co_gm(play: Play, seat: CoGMSeat) -> None:
    # With no seat to be found, their rolls are rerolled with a GM's rights, as they were made.
    play.remove(seat)
    play.title = f"{seat.name} no longer helps to run the game"
    change_the_link(play)


@move("Hand over the Saga", by=HAINT, final=True)
def hand_over_saga(play: Play, seat: CoGMSeat) -> None:
    """The two change seats, and each takes along their name, saved rolls and unread whispers."""
    owner = play.get(Seat, GM_SEAT)
    play.title = f"{owner.name} hands the Saga over to {play.wording.in_a_sentence(seat.name)}"
    owner.name, seat.name = seat.name, owner.name
    owner.devices = []
    taken_along = [(play.all(Fact, owner=a.id), b.id) for a, b in ((owner, seat), (seat, owner))]
    for records, new_seat in taken_along:
        for record in records:
            record.owner, record.audience = new_seat, [new_seat]
    # A reply is to the person who whispered, wherever they now sit.
    swapped = {owner.id: seat.id, seat.id: owner.id}
    for unread in play.all(Whisper):
        unread.sender = swapped.get(unread.sender, unread.sender)


# An archived Saga can still be read, so its GMs must still be able to say by whom.
WHILE_ARCHIVED = (remove_seat, shut_out, reset_the_link, remove_co_gm, hand_over_saga)
