"""Whose seat is whose. Everything in a Saga is reached through a seat."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.contrib.auth.views import redirect_to_login
from django.contrib.sessions.backends.db import SessionStore
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.functional import SimpleLazyObject

from games import catalog
from games.engine import FIRST_GM, GM_SEAT, Game, Screen, Seat, State
from games.engine.screens.values import SEAT
from sagas.models import CoGM, Saga
from sagas.models.link import hashed
from sagas.signed_in import account_of
from sagas.storage import sql
from sagas.storage.store import SavedStore, seat_from

DEVICE_COOKIE = "haint_device"
# By what a browser says of itself, in an order that settles those which say several.
MAKES = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "TV": "TV",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows PC",
    "Macintosh": "Mac or iPad",
    "Linux": "Linux PC",
}
LARGEST_ID = 2**63 - 1


@dataclass(frozen=True)
class Sitting:
    """Someone in their seat at a Saga."""

    saga: int
    game: Game
    seat: Seat
    last_entry: int

    @property
    def url(self) -> str:
        return seat_url(self.saga, self.seat.id)

    @property
    def is_gm(self) -> bool:
        return self.seat.role == "gm"

    @property
    def is_owner(self) -> bool:
        return self.seat.id == GM_SEAT

    def addressed(self, html: str) -> str:
        """What was drawn for any seat, with this one's address filled in."""
        return str.replace(html, SEAT, self.url)

    def state(self) -> State:
        return Screen(self.game, SavedStore(self.saga), self.seat)


def seat_url(saga: int, seat: str) -> str:
    return f"/s/{saga}/{seat.removeprefix('seat-')}/"


def find(request: HttpRequest, saga: int, seat: str) -> Sitting | None:
    """The seat at this address, if it is this browser's or this account's."""
    found = saga <= LARGEST_ID and sql.fetch(
        "SELECT game, gm_id, last_entry, document"
        " FROM sagas_saga JOIN sagas_storedseat ON saga_id = sagas_saga.id"
        " WHERE saga_id = %s AND ref = %s AND deleted IS NULL",
        *(saga, f"seat-{seat}"),
    )
    if not found:
        return None
    [(game, gm, last_entry, document)] = found
    record = seat_from(f"seat-{seat}", document)
    if record and (record.admits(device_of(request)) or _is_signed_in(request, saga, gm, record)):
        return Sitting(saga, catalog.load(game), record, last_entry)
    return None


def _is_signed_in(request: HttpRequest, saga: int, owner: int | None, seat: Seat) -> bool:
    account = account_of(request) if seat.role == "gm" else None
    if account is None:
        return False
    if seat.id == GM_SEAT:
        return account == owner
    select = "SELECT 1 FROM sagas_cogm WHERE saga_id = %s AND user_id = %s AND seat = %s"
    return bool(sql.fetch(select, saga, account, seat.id))


def run_by(user: AbstractBaseUser | AnonymousUser) -> dict[int, str]:
    """An account's seat at each Saga that it helps to run or owns, its own deleted ones too."""
    if not user.pk:
        return {}
    helping = CoGM.objects.filter(user=user.pk, saga__deleted=None).values_list("saga", "seat")
    owned = Saga.objects.filter(gm=user.pk).values_list("pk", flat=True)
    return dict(helping) | dict.fromkeys(owned, GM_SEAT)


def as_gm(request: HttpRequest, saga: int) -> Sitting | None:
    """Whichever GM's seat there is this account's, or this browser's."""
    return find(request, saga, run_by(request.user).get(saga, GM_SEAT).removeprefix("seat-"))


def at_the_door(saga: Saga) -> State:
    """For the pages that someone meets before they have a seat."""
    return State(catalog.load(saga.game), SavedStore(saga.pk), FIRST_GM)


def authenticate(request: HttpRequest) -> None:
    """What the middleware does, for a stream's request, which never passes through it."""
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    request.user = SimpleLazyObject(lambda: get_user(request))  # type: ignore[assignment]


View = Callable[..., HttpResponseBase]


def seated(view: View) -> View:
    """Give a view the `Sitting` for its address. Anyone else is told nothing."""

    @wraps(view)
    def checked(request: HttpRequest, saga: int, seat: str, **rest: Any) -> HttpResponseBase:
        if sitting := find(request, saga, seat):
            response = view(request, sitting, **rest)
            response.headers.setdefault("Cache-Control", "no-store")
            return response
        browsing = request.method == "GET" and "HX-Request" not in request.headers
        if browsing and f"seat-{seat}".startswith(GM_SEAT):
            if request.user.is_anonymous:
                return redirect_to_login(request.get_full_path())
            # One GM has sent the other a link, or the two have just changed seats.
            if own := as_gm(request, saga):
                return redirect(own.url + request.get_full_path().split("/", 4)[4])
        raise Http404

    return checked


def gm_only(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, sitting: Sitting, **rest: Any) -> HttpResponseBase:
        if not sitting.is_gm:
            raise Http404
        return view(request, sitting, **rest)

    return seated(checked)


def device_of(request: HttpRequest) -> str | None:
    token = request.COOKIES.get(DEVICE_COOKIE)
    return hashed(token) if token else None


def about_device(request: HttpRequest) -> dict[str, object]:
    """The inputs by which a move lists this browser at a seat."""
    agent = request.headers.get("User-Agent", "")
    make = next((name for mark, name in MAKES.items() if mark in agent), "")
    return {"device": device_of(request), "make": make, "today": date.today()}


def with_device(view: View) -> View:
    """Make sure that the browser has a device cookie, good for a year from now."""

    @wraps(view)
    def marked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        token = request.COOKIES.get(DEVICE_COOKIE) or secrets.token_urlsafe(32)
        request.COOKIES[DEVICE_COOKIE] = token
        response = view(request, *args, **kwargs)
        response.set_cookie(
            DEVICE_COOKIE,
            token,
            max_age=settings.SESSION_COOKIE_AGE,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
        return response

    return marked
