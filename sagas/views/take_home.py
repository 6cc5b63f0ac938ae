"""The file that a player takes home, and what a phone needs to keep their sheet for offline."""

from functools import partial
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from games.engine import digest
from sagas import seats
from sagas.jobs import responses
from sagas.screens import jinja
from sagas.seats import Sitting, seated
from sagas.take_home import readable, sheets, styles
from sagas.take_home.stills import Stills
from sagas.views.downloads import download

ICON_SIZES = (192, 512)
# It is shown with no server, so its pictures and fonts are inside it and its stylesheet.
OFFLINE_POLICY = "default-src 'self' data:; script-src 'self'; base-uri 'none'"
GROUND = "#15120f"


@require_GET
@seated
def download_file(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    name = f"{sheets.cover(sitting).title} {sitting.seat.name}"
    response = download(name, "html", "text/html")
    return responses.download(request, response, partial(readable.write, sitting=sitting))


@require_GET
@never_cache
def offline_sheet(request: HttpRequest, saga: int, seat: str) -> HttpResponse:
    """410 clears the phone's copy. A 404 would not do, since a closed tunnel answers with one."""
    sitting = seats.find(request, saga, seat)
    if sitting is None:
        return HttpResponse(status=410)
    cover = sheets.cover(sitting)
    version = digest(styles.whole(sitting.game.package, cover.look))
    stylesheet = f"{sitting.url}offline.css?{version}"
    context = {
        "cover": cover,
        "request": request,
        "stylesheet": stylesheet,
        "seat": sitting.url,
        "now": timezone.now(),
        "sheets": [*sheets.drawn(sitting, Stills(sitting.saga))],
    }
    needs = f"{stylesheet} {static('take_home/away.js')}"
    headers = {"Haint-Needs": needs, "Content-Security-Policy": OFFLINE_POLICY}
    return HttpResponse(jinja.render("take_home/offline.html", context), headers=headers)


@require_GET
@seated
def offline_styles(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    css = styles.whole(sitting.game.package, sheets.cover(sitting).look)
    return HttpResponse(css, "text/css; charset=utf-8")


@require_GET
@seated
def manifest(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    icons = [
        {"src": static(f"take_home/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    app = {
        "name": sheets.cover(sitting).title,
        "id": sitting.url,
        "start_url": sitting.url,
        "scope": "/",
        # Older iPhones keep a standalone app's cookies apart from Safari's, which would lose the
        # seat. They do not read the override, and open in Safari.
        "display": "minimal-ui",
        "display_override": ["standalone"],
        "background_color": GROUND,
        "theme_color": GROUND,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_GET
@never_cache
def worker(request: HttpRequest) -> HttpResponse:
    """A service worker looks after only the addresses below its own, so this is at the top."""
    source = Path(str(finders.find("take_home/worker.js"))).read_bytes()
    return HttpResponse(source, "text/javascript; charset=utf-8")
