import secrets
from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from sagas.models.saga import Saga

LIFETIME = timedelta(days=7)


def hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class Link(models.Model):
    """A link that works once. Only its digest is kept, so a backup holds no way in."""

    class Purpose(models.TextChoices):
        HOST = "host"
        GM = "gm"
        CO_GM = "co-gm"
        PASSWORD = "password"
        SEAT = "seat"

    digest = models.CharField(max_length=64, primary_key=True)
    purpose = models.CharField(max_length=10, choices=Purpose)
    expires = models.DateTimeField()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True)
    saga = models.ForeignKey(Saga, models.CASCADE, null=True)
    seat = models.CharField(max_length=100, blank=True)

    def __str__(self) -> str:
        return f"A {self.purpose} link"

    @classmethod
    def issue(cls, purpose: Purpose, **details: Any) -> str:
        """The path of a new link."""
        token, now = secrets.token_urlsafe(24), timezone.now()
        cls.objects.filter(expires__lt=now).delete()
        cls.objects.create(digest=hashed(token), purpose=purpose, expires=now + LIFETIME, **details)
        return reverse("follow_link", args=[token])

    @classmethod
    def unspent(cls, token: str) -> "Link | None":
        return cls.objects.filter(digest=hashed(token), expires__gt=timezone.now()).first()

    def spend(self) -> bool:
        """False if someone else got there first."""
        return bool(Link.objects.filter(digest=self.digest).delete()[0])
