"""The door: a Saga's link and QR code, and who has a seat."""

from django.urls import reverse
from markupsafe import Markup

from games.common import gms, seats, sessions
from games.engine import GM_SEAT, Button, Seat, ask, calendar, link, panel, tap, view
from sagas import addresses
from sagas.addresses import LocalNetwork, Ways
from sagas.models import CoGM, Saga
from sagas.screens.codes import qr_code
from sagas.screens.screen import SeatScreen
from sagas.screens.tabs import shared


@view
class Seated:
    id: str
    name: str
    is_away: bool
    # What each is and since when, and the button that shuts it out.
    devices: tuple[tuple[str, Button | None], ...]
    rename: Button | None
    presence: Button | None
    remove: Button | None


@view
class Running:
    """One of the GMs, with the addresses that this seat may post to about them."""

    name: str
    # "owner", or the account that a co-GM signs in with.
    about: str
    rename: Button | None
    hand_over: str
    remove: str
    is_me: bool


@view
class Invitation:
    door: Ways
    other_networks: tuple[LocalNetwork, ...]
    # Whether no phone has got through yet, and the help on that should be open.
    needs_help: bool
    gms: tuple[Running, ...]
    invite_co_gm: str
    code: Markup
    is_open: bool
    players: tuple[Seated, ...]
    displays: tuple[Seated, ...]
    add_seat: Button | None
    seat: str


@shared("invite", "Invite", gm_only=True, in_bar=False)
@panel("tabs/invite.html")
def invite(saga: SeatScreen) -> Invitation:
    saved = Saga.objects.get(pk=saga.sitting.saga)
    door = addresses.to_hand_out(saga.request, reverse("join", args=[saved.door]))
    return Invitation(
        door=door,
        other_networks=tuple(addresses.choices(saga.request)[1:]),
        needs_help=not any(seat.devices for seat in saga.players),
        gms=_gms(saga),
        invite_co_gm=link("invite-a-co-gm") if saga.sitting.is_owner else "",
        code=qr_code(door.near),
        is_open=saved.door_open,
        players=tuple(_seated(saga, seat) for seat in saga.players),
        displays=tuple(_seated(saga, seat) for seat in saga.all(Seat, shelf="display")),
        add_seat=ask(saga, seats.add_seat, "Add someone with no phone"),
        seat=link(),
    )


def _gms(saga: SeatScreen) -> tuple[Running, ...]:
    co_gms = CoGM.objects.filter(saga=saga.sitting.saga)
    accounts, is_owner = dict(co_gms.values_list("seat", "user__username")), saga.sitting.is_owner

    def running(seat: Seat) -> Running:
        is_me, is_co_gm = seat.id == saga.seat.id, seat.id != GM_SEAT
        account = f"signs in as {accounts[seat.id]}" if seat.id in accounts else "no account yet"
        return Running(
            name=seat.name,
            about=account if is_co_gm else "owner",
            rename=ask(saga, seats.rename_seat, seat.name, seat=seat),
            hand_over=link("hand-over", seat) if is_owner and seat.id in accounts else "",
            remove=link("remove-co-gm", seat) if is_co_gm and (is_owner or is_me) else "",
            is_me=is_me,
        )

    return tuple(map(running, gms.everyone(saga)))


def _seated(saga: SeatScreen, seat: Seat) -> Seated:
    is_away = saga.is_absent(seat)
    devices = [
        (
            (one.make or "A device")
            + (f", since {calendar.spell_date(one.since)}" if one.since else ""),
            tap(saga, seats.shut_out, "Shut out", seat=seat, device=one),
        )
        for one in seat.devices
    ]
    return Seated(
        id=seat.id,
        name=seat.name,
        is_away=is_away,
        devices=tuple(devices),
        rename=ask(saga, seats.rename_seat, seat.name, seat=seat),
        presence=tap(saga, sessions.mark_presence, seat=seat, here=is_away),
        remove=ask(saga, seats.remove_seat, "Remove", seat=seat),
    )
