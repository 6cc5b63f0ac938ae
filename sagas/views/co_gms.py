"""Inviting a co-GM, taking up the invitation, leaving, and handing a Saga over."""

from django import forms
from django.contrib import auth
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from games.engine import Refusal, Seat, Title
from sagas import addresses, co_gms
from sagas.models import Link, Saga
from sagas.screens import jinja
from sagas.screens.refusals import Retry, refusal_html
from sagas.seats import Sitting, at_the_door, gm_only, run_by, seat_url
from sagas.views.account_forms import account_form
from sagas.views.errors import refuse

OWNER_ONLY = Refusal("Only the Saga's owner can do that, and they must be signed in.")


class NameForm(forms.Form):
    name = forms.CharField(
        label="Your name in the chronicle", error_messages={"required": "Type your name."}
    )


@require_POST
@gm_only
def invite(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    if not _owner(request, sitting):
        return refuse(sitting, OWNER_ONLY)
    path = Link.issue(Link.Purpose.CO_GM, saga_id=sitting.saga)
    ways, makes_account = addresses.to_hand_out(request, path), request.user.is_superuser
    context = {"ways": ways, "makes_account": makes_account}
    return HttpResponse(jinja.render("screen/co_gm_link.html", context))


def accept(request: HttpRequest, link: Link) -> HttpResponse:
    """Only the host can give out accounts, so anyone else's invitation needs one already."""
    saga = get_object_or_404(Saga, pk=link.saga_id, deleted=None)
    if seat := run_by(request.user).get(saga.pk):
        return redirect(seat_url(saga.pk, seat))
    data, state = request.POST if request.method == "POST" else None, at_the_door(saga)
    user = request.user if isinstance(request.user, User) else None
    form = NameForm(data, initial={"name": user.username if user else ""})
    is_the_hosts = bool(saga.gm and saga.gm.is_superuser)
    account = account_form(data) if is_the_hosts and not user else None
    if form.is_valid() and (user or (account and account.is_valid())):
        try:
            with transaction.atomic():
                if not link.spend():
                    raise Refusal("Someone else has just used this link.")
                joining = account.save() if account else user
                assert joining
                seat = co_gms.add(saga, state, joining, form.cleaned_data["name"])
        except Refusal as refusal:
            form.add_error("name", refusal.reason)
        else:
            auth.login(request, joining)
            return redirect(seat_url(saga.pk, seat))
    context = {"form": form, "account": account, "user": user, "title": state.the(Title).name}
    return render(request, "pages/co_gm.html", context)


@require_POST
@gm_only
def remove(request: HttpRequest, sitting: Sitting, other: str) -> HttpResponse:
    is_leaving = other == sitting.seat.id
    if not (is_leaving or _owner(request, sitting)):
        return refuse(sitting, OWNER_ONLY)
    if is_leaving and "sure" not in request.POST:
        return _ask(request, sitting, "You will need a new invitation to come back.", "Leave")
    try:
        co_gms.remove(sitting.saga, other)
    except Refusal as refusal:
        return refuse(sitting, refusal)
    return HttpResponse(headers={"HX-Redirect": "/"}) if is_leaving else HttpResponse(status=204)


@require_POST
@gm_only
def hand_over(request: HttpRequest, sitting: Sitting, other: str) -> HttpResponse:
    owner, heir = _owner(request, sitting), sitting.state().find(Seat, other)
    if not (owner and heir):
        return refuse(sitting, Refusal(co_gms.GONE) if owner else OWNER_ONLY)
    if "sure" not in request.POST:
        warning = f"You will stay as a co-GM. {heir.name} can then remove you, or delete the Saga."
        return _ask(request, sitting, warning, "Hand it over")
    try:
        co_gms.hand_over(sitting.saga, owner, other)
    except Refusal as refusal:
        return refuse(sitting, refusal)
    return HttpResponse(headers={"HX-Redirect": f"{seat_url(sitting.saga, other)}invite"})


def _owner(request: HttpRequest, sitting: Sitting) -> int | None:
    """Their account. A demo's link gives the owner's seat, but no say over anyone's account."""
    user = request.user.pk
    return user if user and Saga.objects.filter(pk=sitting.saga, gm=user).exists() else None


def _ask(request: HttpRequest, sitting: Sitting, warning: str, yes: str) -> HttpResponse:
    retry = Retry(yes, request.path, (("sure", "on"),))
    return HttpResponse(sitting.addressed(refusal_html(sitting.game, Refusal(warning), retry)))
