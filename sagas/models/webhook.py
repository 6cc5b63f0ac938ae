from django.db import models
from django.utils import timezone

from sagas.models.saga import Saga


class Webhook(models.Model):
    """Where a Saga posts to Discord. It is no record, so no export or player's screen has it."""

    saga = models.OneToOneField(Saga, models.CASCADE, primary_key=True, related_name="+")
    # What follows Discord's host in its address. Whoever has this can post to the channel.
    path = models.CharField(max_length=300)
    recaps = models.BooleanField(default=True)
    handouts = models.BooleanField(default=True)
    rolls = models.BooleanField(default=False)
    # The last entry that has been dealt with, and how many messages of the next have been sent.
    cursor = models.PositiveIntegerField()
    sent = models.PositiveIntegerField(default=0)
    # Nothing is sent before this. It is empty once Discord has refused the webhook for good.
    next_try = models.DateTimeField(null=True, default=timezone.now)
    failures = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"The webhook of Saga {self.pk}"
