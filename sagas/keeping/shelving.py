"""Removing a deleted Saga for good, once its 30 days are up."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from sagas import words
from sagas.models import Saga
from sagas.models.saga import GRACE

DAY = timedelta(days=1)


def sweep() -> None:
    for saga in Saga.objects.filter(deleted__lt=timezone.now() - GRACE):
        destroy(saga)


@transaction.atomic
def destroy(saga: Saga) -> None:
    words.forget(saga.pk)
    saga.delete()
