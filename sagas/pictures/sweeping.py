"""Letting go of pictures that nothing holds, once nothing can bring them back."""

from collections.abc import Iterator
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.engine import PICTURE, PICTURE_PREFIXES
from sagas.models import Picture
from sagas.models.records import families
from sagas.storage import chronicle

# A picture is uploaded before the text that holds it is saved, which may wait for a connection.
GRACE = timedelta(days=7)
BATCH = 20


def unreachable(saga: int) -> list[str]:
    """The rows of each such picture, in all its sizes."""
    rows = list(_past_grace(saga).values_list("ref", flat=True))
    held = {ref for text in _texts(saga) for ref in PICTURE.findall(text)} if rows else set()
    return [row for row in rows if (picture := PICTURE.match(row)) and picture[0] not in held]


def sweep(saga: int) -> None:
    for row in unreachable(saga):
        _past_grace(saga).filter(ref=row).delete()


def _past_grace(saga: int) -> QuerySet[Picture]:
    return Picture.objects.filter(saga=saga).exclude(uploaded__gt=timezone.now() - GRACE)


def _texts(saga: int) -> Iterator[str]:
    """Traces come last, so a picture that moves between records meanwhile is found in one."""
    for model in families().values():
        records = model._default_manager.filter(_has_a_picture("document"), saga=saga)
        yield from records.values_list("document", flat=True).iterator(BATCH)
    yield from chronicle.traces(saga)


def _has_a_picture(field: str) -> Q:
    return Q(*((f"{field}__contains", prefix) for prefix in PICTURE_PREFIXES), _connector=Q.OR)
