"""Coming in by a Saga's link, and the GM's say over it."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from games import catalog
from games.common import seats
from games.common.seats import DISPLAY_SEAT, Knock, knock, take_seat
from games.engine import FIRST_GM, Refusal, Seat, State, Title
from sagas import addresses
from sagas.models import Link, Saga
from sagas.models.saga import new_door
from sagas.screens import jinja
from sagas.seats import Sitting, about_device, device_of, gm_only, seat_url, with_device
from sagas.storage import moves
from sagas.storage.store import SavedStore
from sagas.views.errors import explain, refuse
from sagas.views.throttle import throttled


class JoinForm(forms.Form):
    name = forms.CharField(label="Your name", error_messages={"required": "Type your name."})


@require_http_methods(["GET", "POST"])
@never_cache
@throttled("join", a_minute=40)
@with_device
def join(request: HttpRequest, door: str) -> HttpResponse:
    saga, state = _behind(door)
    if own := _own_seat(request, state):
        return redirect(seat_url(saga.pk, own.id))
    form = JoinForm(request.POST if "name" in request.POST else None)
    device = about_device(request)
    try:
        if seat := request.POST.get("seat"):
            moves.make_for_haint(saga.pk, knock, seat=seat, **device)
            return redirect("wait", door)
        if saga.door_open and form.is_valid():
            moves.make_for_haint(saga.pk, take_seat, name=form.cleaned_data["name"], **device)
            return redirect("join", door)
    except Refusal as refusal:
        if not form.is_bound:
            return explain(request, 400, "That seat cannot be taken", refusal.reason)
        form.add_error("name", refusal.reason)
    context = {"form": form, "door_open": saga.door_open, "seats": state.players}
    return render(request, "pages/join.html", context | _about(state))


@require_GET
@never_cache
def wait(request: HttpRequest, door: str) -> HttpResponse:
    """Polled until the GM answers the knock, one way or the other."""
    _, state = _behind(door)
    if any(waiting.device == device_of(request) for waiting in state.all(Knock)):
        if "HX-Request" in request.headers:
            return HttpResponse(status=204)
        return render(request, "pages/wait.html", _about(state))
    response = redirect("join", door)
    if "HX-Request" in request.headers:
        return HttpResponse(headers={"HX-Redirect": response.url})
    return response


@require_POST
@gm_only
def change_door(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    saga = Saga.objects.filter(pk=sitting.saga)
    if request.POST.get("door") == "reset":
        saga.update(door=new_door())
    else:
        saga.update(door_open=request.POST.get("door") == "open")
    return HttpResponse(status=204, headers={"Haint-Turn-To": f"{sitting.url}invite"})


@require_POST
@gm_only
def add_display(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    display = sitting.state().find(Seat, DISPLAY_SEAT)
    if display is None or display.role != "display":
        try:
            moves.make_for_haint(sitting.saga, seats.add_display)
        except Refusal as refusal:
            return refuse(sitting, refusal)
    path = Link.issue(Link.Purpose.SEAT, saga_id=sitting.saga, seat=DISPLAY_SEAT)
    context = {"path": path, "address": addresses.for_others(request)}
    return HttpResponse(jinja.render("screen/display_link.html", context))


def _behind(door: str) -> tuple[Saga, State]:
    saga = get_object_or_404(Saga, door=door, deleted=None)
    return saga, State(catalog.load(saga.game), SavedStore(saga.pk), FIRST_GM)


def _own_seat(request: HttpRequest, state: State) -> Seat | None:
    return next((seat for seat in state.players if seat.admits(device_of(request))), None)


def _about(state: State) -> dict[str, object]:
    return {"title": state.the(Title).name, "game": state.game}
