"""What a screen fetches once it has heard of a roll."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from games.engine import Entry
from sagas.screens import roll_cards
from sagas.screens.screen import SeatScreen
from sagas.seats import Sitting, seated
from sagas.storage import recent


@require_GET
@seated
def show_card(request: HttpRequest, sitting: Sitting, entry: str) -> HttpResponse:
    return _answer(request, sitting, entry, roll_cards.card)


@require_GET
@seated
def show_rerolls(request: HttpRequest, sitting: Sitting, entry: str) -> HttpResponse:
    return _answer(request, sitting, entry, roll_cards.rerolls)


def _answer(
    request: HttpRequest, sitting: Sitting, id: str, draw: Callable[[SeatScreen, Entry], str]
) -> HttpResponse:
    """A secret entry gets the same blank as one that does not exist."""
    screen = SeatScreen(request, sitting, store=recent.store_after(sitting.saga, id).after())
    entry = screen.store.entry(id)
    seen = entry and screen.viewer.entry(entry)
    return HttpResponse(sitting.addressed(draw(screen, seen) if seen else ""))
