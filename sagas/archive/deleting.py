"""Removing a deleted Saga for good, once its 30 days are up, and pictures long replaced."""

from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from sagas.archive import batches
from sagas.models import DeletedSaga, Picture, Saga, StoredEntry
from sagas.models.records import families
from sagas.models.saga import GRACE
from sagas.pictures import sweeping
from sagas.storage import page_index, search, versions

ROWS_AT_ONCE = 500
PICTURES_AT_ONCE = 3


def sweep() -> None:
    for saga in Saga.objects.filter(deleted__lt=timezone.now() - GRACE):
        destroy(saga)
    for id in Picture.objects.values_list("saga", flat=True).distinct():
        sweeping.sweep(id)
    versions.sweep()


def destroy(saga: Saga) -> None:
    # An import that never finished has no last entry, so no backup will miss it.
    if saga.last_entry:
        DeletedSaga.objects.get_or_create(created=saga.created)
    erase(saga)


def erase(saga: Saga) -> None:
    """In batches. If this is cut short, the next sweep finishes it."""
    # Long deleted, it takes no more moves. With no GM, nobody can bring back what is left of it.
    Saga.objects.filter(pk=saga.pk).update(gm=None, deleted=timezone.now() - GRACE)
    writer = batches.Writer()
    entries = StoredEntry.objects.filter(saga=saga).order_by("number")
    while numbers := list(entries.values_list("number", flat=True)[:ROWS_AT_ONCE]):
        with writer.turn():
            search.forget(saga.pk, up_to=numbers[-1])
            entries.filter(number__lte=numbers[-1]).delete()
    _delete(Picture.objects.filter(saga=saga), PICTURES_AT_ONCE, writer)
    for model in families().values():
        _delete(model._default_manager.filter(saga=saga), ROWS_AT_ONCE, writer)
    is_indexed = True
    while is_indexed:
        with writer.turn():
            is_indexed = page_index.forget_some(saga.pk)
    with writer.turn():
        search.forget(saga.pk)
        saga.delete()


def _delete(rows: QuerySet[Any], at_once: int, writer: batches.Writer) -> None:
    while ids := list(rows.values_list("pk", flat=True)[:at_once]):
        with writer.turn():
            rows.filter(pk__in=ids).delete()
