"""Changing who runs a Saga: its accounts and its seats, together or not at all."""

import secrets

from django.contrib.auth.models import User
from django.db import transaction

from games.common import gms
from games.common.seats import LONGEST_NAME
from games.engine import GM_SEAT, Refusal, State
from sagas.models import CoGM, Link, Saga
from sagas.models.saga import new_door
from sagas.storage import moves

GONE = "They no longer help to run this Saga."


@transaction.atomic
def add(saga: Saga, state: State, user: User, name: str) -> str:
    """Gives their seat. In an imported Saga, that is the one that already has their name."""
    taken = {GM_SEAT, *CoGM.objects.filter(saga=saga).values_list("seat", flat=True)}
    empty = {one.name.casefold(): one.id for one in gms.everyone(state) if one.id not in taken}
    seat = empty.get(name.casefold(), GM_SEAT + secrets.token_hex(6))
    owner = saga.gm.username[:LONGEST_NAME] if saga.gm else ""
    moves.make_for_haint(saga.pk, gms.seat_co_gm, id=seat, name=name, owner_name=owner)
    CoGM.objects.create(saga=saga, user=user, seat=seat)
    return seat


@transaction.atomic
def remove(saga: int, seat: str) -> None:
    """Every link that they could have copied stops working."""
    moves.make_for_haint(saga, gms.remove_co_gm, seat=seat)
    CoGM.objects.filter(saga=saga, seat=seat).delete()
    Link.objects.filter(saga=saga).delete()
    Saga.objects.filter(pk=saga).update(door=new_door())


@transaction.atomic
def hand_over(saga: int, owner: int, seat: str) -> None:
    """The former owner stays, as a co-GM."""
    # The move comes first, since it locks the Saga.
    moves.make_for_haint(saga, gms.hand_over_saga, seat=seat)
    heir = CoGM.objects.filter(saga=saga, seat=seat).first()
    if not (heir and Saga.objects.filter(pk=saga, gm=owner).update(gm=heir.user_id)):
        raise Refusal(GONE)
    CoGM.objects.filter(pk=heir.pk).update(user=owner)
    Link.objects.filter(saga=saga, seat__in=["", GM_SEAT]).delete()
