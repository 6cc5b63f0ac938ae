"""The door: a Saga's link and QR code, and who has a seat."""

import segno
from django.urls import reverse
from markupsafe import Markup

from games.common import seats, sessions
from games.engine import Button, Seat, ask, calendar, link, panel, tap, view
from sagas import addresses
from sagas.models import Saga
from sagas.screens.screen import SeatScreen
from sagas.screens.tabs import shared


@view
class Seated:
    name: str
    is_away: bool
    # What each is and since when, and the button that shuts it out.
    devices: tuple[tuple[str, Button | None], ...]
    rename: Button | None
    presence: Button | None
    remove: Button | None


@view
class Invitation:
    door: str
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
    door = addresses.for_others(saga.request) + reverse("join", args=[saved.door])
    code = segno.make_qr(door).svg_inline(omitsize=True, light="#fff", title="QR code of the link")
    return Invitation(
        door=door,
        code=Markup(code),
        is_open=saved.door_open,
        players=tuple(_seated(saga, seat) for seat in saga.players),
        displays=tuple(_seated(saga, seat) for seat in saga.all(Seat, shelf="display")),
        add_seat=ask(saga, seats.add_seat, "Add someone with no phone"),
        seat=link(),
    )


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
        name=seat.name,
        is_away=is_away,
        devices=tuple(devices),
        rename=ask(saga, seats.rename_seat, seat.name, seat=seat),
        presence=tap(saga, sessions.mark_presence, seat=seat, here=is_away),
        remove=ask(saga, seats.remove_seat, "Remove", seat=seat),
    )
