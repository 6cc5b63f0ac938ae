"""Letting go of pictures that no record shows, once undo cannot bring them back."""

from django.db.models import Exists, OuterRef

from games.engine import REACH, Character, Place
from sagas.models import Portrait, StoredEntry
from sagas.models.records import families
from sagas.storage import chronicle

# How every picture's ref begins, as a trace would hold it.
MENTION = b"portrait-"


def unreachable(saga: int) -> list[str]:
    unshown = Portrait.objects.filter(saga=saga)
    for family in Character.family, Place.family:
        records = families()[family]._default_manager.filter(saga=saga)
        unshown = unshown.exclude(Exists(records.filter(document__contains=OuterRef("ref"))))
    refs = list(unshown.values_list("ref", flat=True))
    recent = StoredEntry.objects.filter(saga=saga).order_by("-number")[:REACH]
    for packed in recent.values_list("trace", flat=True) if refs else ():
        if MENTION in (trace := chronicle.unpacked(packed)):
            refs = [ref for ref in refs if ref.encode() not in trace]
    return refs


def sweep(saga: int) -> None:
    Portrait.objects.filter(saga=saga, ref__in=unreachable(saga)).delete()
