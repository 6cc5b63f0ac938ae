"""Removing a deleted Saga for good, once its 30 days are up, and pictures long replaced."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from sagas.models import DeletedSaga, Portrait, Saga
from sagas.models.saga import GRACE
from sagas.storage import portraits, search

DAY = timedelta(days=1)


def sweep() -> None:
    for saga in Saga.objects.filter(deleted__lt=timezone.now() - GRACE):
        destroy(saga)
    for id in Portrait.objects.values_list("saga", flat=True).distinct():
        portraits.sweep(id)


@transaction.atomic
def destroy(saga: Saga) -> None:
    search.forget(saga.pk)
    DeletedSaga.objects.create(created=saga.created)
    saga.delete()
