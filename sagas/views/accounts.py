"""GMs' accounts, and the one-time links that make or mend them."""

import os

from django.contrib import auth
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.common.seats import DISPLAY_SEAT, admit
from games.engine import Refusal
from sagas import addresses, terminal
from sagas.models import Link, Saga
from sagas.seats import about_device, seat_url, with_device
from sagas.storage import moves
from sagas.views import co_gms
from sagas.views.account_forms import account_form, password_form
from sagas.views.errors import explain
from sagas.views.throttle import throttled


@throttled("sign-in", a_minute=10)
def sign_in(request: HttpRequest) -> HttpResponseBase:
    # It names this machine's folders, which are nobody else's business.
    command = terminal.command("password") if addresses.is_from_this_machine(request) else ""
    context = {"command": command, "has_own_database": bool(os.environ.get("DATABASE_URL"))}
    return LoginView.as_view(template_name="pages/sign_in.html", extra_context=context)(request)


@require_http_methods(["GET", "POST"])
@never_cache
@throttled("link", a_minute=20)
@with_device
@transaction.atomic
def follow_link(request: HttpRequest, token: str) -> HttpResponse:
    link = Link.unspent(token)
    if link is None:
        return _spent(request)
    if link.purpose == Link.Purpose.CO_GM:
        return co_gms.accept(request, link)
    if link.saga_id:
        return _sit_down(request, link, link.saga_id)
    data = request.POST if request.method == "POST" else None
    form = password_form(link.user, data) if link.user else account_form(data)
    if not form.is_valid():
        return render(request, "pages/account.html", {"form": form, "user": link.user})
    if not link.spend():
        return _spent(request)
    user = form.save()
    Link.objects.filter(user=user).delete()
    if link.purpose == Link.Purpose.HOST:
        User.objects.filter(pk=user.pk).update(is_superuser=True)
        Link.objects.filter(purpose=Link.Purpose.HOST).delete()
        Saga.objects.filter(gm=None).update(gm=user)
    auth.login(request, user)
    return redirect("home")


@require_POST
@login_required
def invite_gm(request: HttpRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise Http404
    ways = addresses.to_hand_out(request, Link.issue(Link.Purpose.GM))
    return render(request, "pages/gm_invited.html", {"ways": ways})


def _sit_down(request: HttpRequest, link: Link, saga: int) -> HttpResponse:
    if request.method == "GET":
        # A chat app fetches a link to preview it, and must not get the seat by that.
        return render(request, "pages/sit_down.html", {"is_display": link.seat == DISPLAY_SEAT})
    try:
        if not link.spend():
            return _spent(request)
        moves.make_for_haint(saga, admit, seat=link.seat, **about_device(request))
    except Refusal as refusal:
        return explain(request, 404, "That seat cannot be taken", refusal.reason)
    return redirect(seat_url(saga, link.seat))


def _spent(request: HttpRequest) -> HttpResponse:
    return explain(request, 404, "This link is used up", "It works once, and for a week at most.")
