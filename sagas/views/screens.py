from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.views.decorators.http import require_GET

from sagas import chronicle
from sagas.screens import rules
from sagas.screens.screen import Address, Screen
from sagas.seats import Sitting, seated


@require_GET
@seated
def show(request: HttpRequest, sitting: Sitting, tab: str = "", subject: str = "") -> HttpResponse:
    screen = Screen(request, sitting, Address(tab, subject))
    if not screen.has_tab(tab):
        raise Http404
    if request.headers.get("HX-Request-Type") == "partial":
        # Turning to another tab leaves the chronicle, and whatever is typed there, alone.
        return HttpResponse(screen.render("screen/turn.html"))
    viewer = screen.state.viewer
    page = chronicle.page(chronicle.heard_by(sitting.saga, viewer), viewer)
    return HttpResponse(screen.render("screen/page.html", page=page, csrf=get_token(request)))


@require_GET
@seated
def show_older(request: HttpRequest, sitting: Sitting, before: str) -> HttpResponse:
    screen = Screen(request, sitting)
    viewer = screen.state.viewer
    older = chronicle.heard_by(sitting.saga, viewer, before)
    return HttpResponse(screen.entries(chronicle.page(older, viewer)))


@require_GET
@seated
def find(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    screen = Screen(request, sitting)
    found = rules.search(screen, request.GET.get("q", ""))
    return HttpResponse(screen.render("screen/found.html", **found))
