"""A seat's sheets, drawn as its own screen draws them, under the heading of its Saga."""

from collections.abc import Iterator

from django.http import HttpRequest
from markupsafe import Markup

from games.engine import Character, Title, calendar, view
from games.engine.screens.screen import Address
from sagas.screens import drawing, frame
from sagas.screens.screen import SeatScreen
from sagas.seats import Sitting
from sagas.take_home.stills import Stills


@view
class Cover:
    title: str
    about: str
    look: str
    sky: str


@view
class PrintedSheet:
    id: str
    name: str
    summary: str
    html: Markup


def cover(sitting: Sitting) -> Cover:
    saga, game = sitting.state(), sitting.game
    session = f"{saga.wording.session} {saga.session}" if saga.session else ""
    about = " · ".join(filter(None, [game.name, session]))
    look = game.look(saga)
    return Cover(saga.the(Title).name, about, look, calendar.sky(saga.now))


def played(sitting: Sitting) -> list[Character]:
    """For a GM, the party. For a player whose characters are all gone, the last of them."""
    saga, kind = sitting.state(), sitting.game.sheet
    if sitting.is_gm:
        return saga.party(kind)
    return saga.mine(kind) or saga.all(kind, owner=sitting.seat.id, last=1)


def drawn(sitting: Sitting, stills: Stills) -> Iterator[PrintedSheet]:
    for sheet in played(sitting):
        screen = SeatScreen(HttpRequest(), sitting, Address("sheet", sheet.id))
        html = stills.of(drawing.whole(frame.content_of(screen), screen))
        yield PrintedSheet(sheet.id, sheet.name, sheet.summary, html)
