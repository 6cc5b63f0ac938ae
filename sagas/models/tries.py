from django.db import models


class Tries(models.Model):
    """How often one address has tried a password or a door this minute, at any of the servers."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField()
    # In seconds since 1970.
    until = models.BigIntegerField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} tries"
