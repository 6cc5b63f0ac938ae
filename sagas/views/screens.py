"""A seat's screen: the whole page, another tab of it, and the parts that it fetches."""

from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.views.decorators.http import require_GET

from games.engine.screens.screen import Address
from sagas.live import handover
from sagas.live.watcher import Watcher
from sagas.screens import drawing, entries, finding, frame, jinja
from sagas.screens.screen import SeatScreen
from sagas.seats import Sitting, seated
from sagas.storage import chronicle, drafts
from sagas.storage.store import SavedStore


@require_GET
@seated
def show(request: HttpRequest, sitting: Sitting, tab: str = "", subject: str = "") -> HttpResponse:
    drafts.publish_left(sitting.game, sitting.saga, sitting.seat)
    store = SavedStore(sitting.saga)
    screen = SeatScreen(request, sitting, Address(tab, subject), store)
    if not screen.has_tab(tab):
        raise Http404
    watcher = Watcher(request, sitting, screen.address)
    # Turning to another tab leaves the chronicle, and whatever is typed there, alone.
    turning = request.headers.get("HX-Request-Type") == "partial"
    context: dict[str, object] = {
        "regions": watcher.draw_panels(store),
        "entries": "" if turning else watcher.draw_entries(store),
        "stream": frame.stream_address(screen, handover.leave(watcher)),
        "view": frame.page(screen, store.unreadable.values()),
    }
    if not turning:
        context |= {"request": request, "game": sitting.game, "csrf": get_token(request)}
    html = jinja.render("screen/turn.html" if turning else "screen/page.html", context)
    return HttpResponse(sitting.addressed(html))


@require_GET
@seated
def show_older(request: HttpRequest, sitting: Sitting, before: str) -> HttpResponse:
    screen = SeatScreen(request, sitting)
    older = chronicle.page(chronicle.heard_by(sitting.saga, screen.viewer, before), screen.viewer)
    return HttpResponse(sitting.addressed(entries.page_html(screen, older)))


@require_GET
@seated
def find(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    html = drawing.whole(finding.found(), SeatScreen(request, sitting))
    return HttpResponse(sitting.addressed(html))
