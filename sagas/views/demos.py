"""Looking around: a demo Saga from the home page, a phone to try it with, and throwing it away."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games import catalog
from games.common.looking_around import Demo, look_around
from games.engine import GM_SEAT, Seat
from sagas import addresses, demos
from sagas.archive import deleting
from sagas.models import Link, Saga, StoredFact
from sagas.screens import jinja
from sagas.screens.codes import qr_code
from sagas.seats import Sitting, gm_only, seat_url
from sagas.storage import moves


@require_POST
@login_required
def open_demo(request: HttpRequest, game: str) -> HttpResponse:
    """One of that game that is still lying about is opened again."""
    if game not in catalog.folders():
        raise Http404
    own = Saga.objects.filter(gm=request.user.pk, game=game, deleted=None, archived=False)
    lying_about = StoredFact.objects.filter(saga__in=own, ref=Demo.only_id())
    saga = lying_about.values_list("saga", flat=True).first()
    if saga is None:
        saga = demos.add(game, request.user.pk).pk
        moves.make_for_haint(saga, look_around)
    return redirect(seat_url(saga, GM_SEAT))


@require_POST
@gm_only
def try_on_a_phone(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    """The first character whose seat has no phone yet."""
    saga = sitting.state()
    played = [(sheet, saga.find(Seat, sheet.owner)) for sheet in saga.party(saga.game.sheet)]
    seated = [(sheet, seat) for sheet, seat in played if seat and seat.role == "player"]
    if not (seated and saga.find(Demo)):
        raise Http404
    sheet, seat = min(seated, key=lambda pair: len(pair[1].devices))
    path = Link.issue(Link.Purpose.SEAT, saga_id=sitting.saga, seat=seat.id)
    context = {"name": sheet, "path": path, "code": qr_code(addresses.for_others(request) + path)}
    return HttpResponse(jinja.render("screen/demo_phone.html", context))


@require_POST
@gm_only
def throw_away(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    if not (sitting.is_owner and sitting.state().find(Demo)):
        raise Http404
    deleting.destroy(Saga.objects.get(pk=sitting.saga))
    return HttpResponse(headers={"HX-Redirect": "/"})
