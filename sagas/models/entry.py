from django.db import models

from sagas.models.saga import Saga


class StoredEntry(models.Model):
    """One numbered entry of a chronicle. `sagas.storage.chronicle` reads and writes these."""

    saga = models.ForeignKey(Saga, models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveIntegerField()
    # Drawn from the seat and the tap's key, so that a retry finds its own entry.
    ref = models.CharField(max_length=100)
    # These repeat what `told` says, to search it by. An audience is "*" or a list of ids.
    audience = models.TextField()
    session = models.PositiveIntegerField()
    notable = models.BooleanField()
    # JSON: a `games.engine.Entry`, and what a live screen must know to redraw for it.
    told = models.TextField()
    stirred = models.TextField()
    # A `games.engine.Trace` as zlib-compressed JSON, or empty once undo cannot reach it.
    trace = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["saga", "number"], name="one_entry_a_number"),
            models.UniqueConstraint(fields=["saga", "ref"], name="one_entry_a_tap"),
        ]
        indexes = [
            models.Index(fields=["saga", "session", "number"], name="entry_by_session"),
            models.Index(
                fields=["saga", "number"], condition=models.Q(notable=True), name="entry_notable"
            ),
            models.Index(
                fields=["saga", "session", "number"],
                condition=models.Q(notable=True),
                name="entry_in_recap",
            ),
        ]

    def __str__(self) -> str:
        return self.ref
