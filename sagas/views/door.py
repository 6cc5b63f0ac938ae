"""Coming in by a Saga's link, and the GM's say over it."""

from django import forms
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from games.common import seats
from games.common.seats import DISPLAY_SEAT, Knock, ask_to_join, knock, take_seat
from games.engine import Refusal, Seat, State, Title
from sagas import addresses
from sagas.models import Link, Saga
from sagas.models.saga import new_door
from sagas.screens import jinja
from sagas.seats import (
    Sitting,
    about_device,
    at_the_door,
    device_of,
    gm_only,
    seat_url,
    with_device,
)
from sagas.storage import moves
from sagas.views.errors import explain, refuse
from sagas.views.throttle import throttled


class JoinForm(forms.Form):
    name = forms.CharField(label="Your name", error_messages={"required": "Type your name."})


@require_http_methods(["GET", "POST"])
@never_cache
@throttled("join", a_minute=40)
@with_device
def join(request: HttpRequest, door: str) -> HttpResponse:
    saga = _behind(door)
    if saga is None:
        return _changed(request)
    state, is_far = at_the_door(saga), addresses.is_from_afar(request)
    if own := _own_seat(request, state):
        return redirect(seat_url(saga.pk, own.id))
    form = JoinForm(request.POST if "name" in request.POST else None)
    device = about_device(request)
    try:
        if seat := request.POST.get("seat"):
            moves.make_for_haint(saga.pk, knock, seat=seat, **device)
            return redirect("wait", door)
        if saga.door_open and form.is_valid():
            way_in = ask_to_join if is_far else take_seat
            moves.make_for_haint(saga.pk, way_in, name=form.cleaned_data["name"], **device)
            return redirect("wait" if is_far else "join", door)
    except Refusal as refusal:
        if not form.is_bound:
            return explain(request, 400, "That seat cannot be taken", refusal.reason)
        form.add_error("name", refusal.reason)
    context = {"form": form, "door_open": saga.door_open, "seats": state.players, "is_far": is_far}
    return render(request, "pages/join.html", context | _about(state))


@require_GET
@never_cache
def wait(request: HttpRequest, door: str) -> HttpResponse:
    """Polled until the GM answers the knock, one way or the other."""
    saga = _behind(door)
    state = at_the_door(saga) if saga else None
    is_waiting = state and any(one.device == device_of(request) for one in state.all(Knock))
    if "HX-Request" in request.headers:
        return HttpResponse(status=204, headers={} if is_waiting else {"HX-Refresh": "true"})
    if not (saga and state):
        return _changed(request)
    if own := _own_seat(request, state):
        return redirect(seat_url(saga.pk, own.id))
    page = "pages/wait.html" if is_waiting else "pages/turned_away.html"
    return render(request, page, {"door": door, **_about(state)})


@require_POST
@gm_only
def change_door(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    saga = Saga.objects.filter(pk=sitting.saga)
    response = HttpResponse(status=204, headers={"Haint-Turn-To": f"{sitting.url}invite"})
    if "address" in request.POST:
        chosen, age = request.POST["address"], settings.SESSION_COOKIE_AGE
        if any(network.address == chosen for network in addresses.networks()):
            response.set_cookie(addresses.CHOICE_COOKIE, chosen, max_age=age, samesite="Lax")
    elif request.POST.get("door") == "reset":
        with transaction.atomic():
            moves.make_for_haint(sitting.saga, seats.reset_the_link)
            saga.update(door=new_door())
    else:
        saga.update(door_open=request.POST.get("door") == "open")
    return response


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


def _behind(door: str) -> Saga | None:
    return Saga.objects.filter(door=door, deleted=None).first()


def _changed(request: HttpRequest) -> HttpResponse:
    text = "Ask your GM for the new one. If you already have a seat, it is on the home page."
    return explain(request, 404, "This link no longer works", text)


def _own_seat(request: HttpRequest, state: State) -> Seat | None:
    return next((seat for seat in state.players if seat.admits(device_of(request))), None)


def _about(state: State) -> dict[str, object]:
    return {"title": state.the(Title).name, "game": state.game, "gm": state.wording.gm}
