import secrets
from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

GRACE = timedelta(days=30)


def new_door() -> str:
    return secrets.token_urlsafe(12)


class Saga(models.Model):
    """Who keeps a Saga and who may come in. All that happens in it is in its records."""

    game = models.CharField(max_length=40)
    # Its owner. Empty only for a demo made before the host had an account.
    gm = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True)
    door = models.CharField(max_length=40, unique=True, default=new_door)
    door_open = models.BooleanField(default=True)
    last_entry = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)
    archived = models.BooleanField(default=False)
    deleted = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Saga {self.pk} of {self.game}"

    @property
    def gone_on(self) -> datetime | None:
        return self.deleted and self.deleted + GRACE


class DeletedSaga(models.Model):
    """All that stays of a Saga deleted for good: enough to tell that from one that was lost."""

    created = models.DateTimeField()

    def __str__(self) -> str:
        return f"A Saga begun {self.created}"
