"""The home page: a GM's Sagas, a player's seats, and starting a new Saga."""

from typing import NamedTuple

from django import forms
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods

from games import catalog
from games.common.seats import begin_saga
from games.engine import GM_SEAT, LONGEST_LINE, Title
from sagas.models import Saga, StoredSeat
from sagas.seats import at_the_door, device_of, run_by, seat_url
from sagas.storage import moves
from sagas.storage.lately import NEVER, lately
from sagas.storage.store import names_of, seat_from


class ListedSaga(NamedTuple):
    saga: Saga
    name: str
    about: str
    url: str
    left_off: str
    look: str


class SagaForm(forms.Form):
    game = forms.ChoiceField(
        choices=lambda: [(package, package) for package in catalog.folders()],
        error_messages={"required": "Choose a game."},
    )
    name = forms.CharField(max_length=LONGEST_LINE, required=False, label="Name (optional)")


@require_GET
@never_cache
def show_home(request: HttpRequest) -> HttpResponse:
    user, device = request.user, device_of(request)
    running = run_by(user)
    kept = Saga.objects.filter(pk__in=running)
    seats = [(saga, running[saga.pk], "") for saga in kept.order_by("-pk")]
    if device:
        found = StoredSeat.objects.filter(document__contains=device, saga__deleted=None)
        for row in found.exclude(ref=GM_SEAT, saga__in=kept).select_related("saga"):
            seat = seat_from(row.ref, row.document)
            if seat and seat.admits(device):
                seats.append((row.saga, seat.id, seat.name))
    names = names_of({saga.pk for saga, *_ in seats})
    played = lately(names)
    seats.sort(
        key=lambda seat: played.get(seat[0].pk, NEVER).played_on or seat[0].created.date(),
        reverse=True,
    )
    listed = [
        ListedSaga(
            saga,
            names[saga.pk],
            " · ".join(filter(None, [_game_of(saga), name, str(played.get(saga.pk, NEVER))])),
            seat_url(saga.pk, id),
            played.get(saga.pk, NEVER).left_off,
            _look_of(saga),
        )
        for saga, id, name in seats
    ]
    context = {"user": user, "listed": listed, "no_host": not User.objects.exists()}
    return render(request, "pages/home.html", context | {"games": catalog.installed()})


@require_http_methods(["GET", "POST"])
@login_required
def start_saga(request: HttpRequest) -> HttpResponse:
    form = SagaForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "pages/start.html", {"form": form, "games": catalog.installed()})
    with transaction.atomic():
        saga = Saga.objects.create(game=form.cleaned_data["game"], gm_id=request.user.pk)
        name = form.cleaned_data["name"] or Title().name
        moves.make_for_haint(saga.pk, begin_saga, name=name)
    return redirect(f"{seat_url(saga.pk, GM_SEAT)}invite")


def _look_of(saga: Saga) -> str:
    chosen = saga.game in catalog.folders() and catalog.load(saga.game).look(at_the_door(saga))
    return chosen or saga.game


def _game_of(saga: Saga) -> str:
    try:
        return catalog.load(saga.game).name
    except catalog.NotInstalled as missing:
        return f"{missing} The Saga is kept until it is."
