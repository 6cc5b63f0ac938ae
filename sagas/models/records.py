"""A table for each family of record. `games.engine.Record` gives the documents their shape."""

from functools import cache
from typing import ClassVar

from django.apps import apps
from django.db import models

from sagas.models.saga import Saga


class StoredRecord(models.Model):
    family: ClassVar[str]

    saga = models.ForeignKey(Saga, models.CASCADE, related_name="+", db_index=False)
    # The record's id within its Saga, which an export keeps.
    ref = models.CharField(max_length=100)
    # These four repeat what the document says, to list it by.
    kind = models.CharField(max_length=100)
    owner = models.CharField(max_length=100)
    shelf = models.CharField(max_length=100)
    rank = models.BigIntegerField()
    document = models.TextField()

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["saga", "ref"], name="one_%(class)s_a_ref")]
        indexes = [
            models.Index(fields=["saga", by, "rank"], name=f"%(class)s_by_{by}")
            for by in ("kind", "owner", "shelf")
        ]

    def __str__(self) -> str:
        return self.ref


@cache
def families() -> dict[str, type[StoredRecord]]:
    """Found through the app registry, so that other apps can add their own."""
    return {model.family: model for model in apps.get_models() if issubclass(model, StoredRecord)}


class StoredSeat(StoredRecord):
    family = "seat"


class StoredSession(StoredRecord):
    family = "session"


class StoredFact(StoredRecord):
    family = "fact"


class StoredPlace(StoredRecord):
    family = "place"


class StoredScene(StoredRecord):
    family = "scene"


class StoredPrompt(StoredRecord):
    family = "prompt"


class StoredEvent(StoredRecord):
    family = "event"


class StoredVersion(StoredRecord):
    family = "version"


class StoredTable(StoredRecord):
    family = "table"
