from django.conf import settings
from django.db import models

from sagas.models.saga import Saga


class CoGM(models.Model):
    """An account that helps to run a Saga, and its seat there. The owner is the Saga's `gm`."""

    saga = models.ForeignKey(Saga, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    seat = models.CharField(max_length=100)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["saga", "user"], name="one_seat_a_co_gm"),
            models.UniqueConstraint(fields=["saga", "seat"], name="one_co_gm_a_seat"),
        ]

    def __str__(self) -> str:
        return self.seat
