"""Giving a Saga a Discord webhook, choosing what goes to it, and taking it away."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from games.common.discord import choose_posts, report_posts
from games.engine import Refusal, in_a_list
from sagas.discord import sending
from sagas.models import Saga, Webhook
from sagas.screens.discord import SORTS
from sagas.seats import Sitting, gm_only
from sagas.storage import moves
from sagas.views.errors import refuse


@require_POST
@gm_only
def change_webhook(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    try:
        if "disconnect" in request.POST:
            _disconnect(sitting.saga)
        else:
            chosen = [sort for sort in SORTS if sort in request.POST]
            _save(sitting.saga, request.POST.get("webhook", "").strip(), chosen)
    except Refusal as refusal:
        return refuse(sitting, refusal)
    return HttpResponse(status=204, headers={"Haint-Turn-To": f"{sitting.url}discord"})


@transaction.atomic
def _save(saga: int, address: str, chosen: list[str]) -> None:
    """With no address, the webhook stays as it is."""
    choices, webhook = {sort: sort in chosen for sort in SORTS}, Webhook.objects.filter(pk=saga)
    if not chosen:
        raise Refusal("Tick at least one thing to post.")
    if address or not webhook.exists():
        path = sending.path_of(address)
        moves.make_for_haint(saga, report_posts)
        # Nothing from before now is posted, and the first post is the entry made below.
        cursor = Saga.objects.get(pk=saga).last_entry
        Webhook(saga_id=saga, path=path, cursor=cursor, next_try=timezone.now(), **choices).save()
    elif not webhook.exclude(**choices).update(**choices):
        return
    sorts = in_a_list([SORTS[sort].lower() for sort in chosen])
    moves.make_for_haint(saga, choose_posts, sorts=sorts)


@transaction.atomic
def _disconnect(saga: int) -> None:
    """An archived Saga takes no entries, but its webhook can still be forgotten."""
    if Webhook.objects.filter(pk=saga).delete()[0] and not Saga.objects.get(pk=saga).archived:
        moves.make_for_haint(saga, report_posts)
        moves.make_for_haint(saga, choose_posts)
