from django.db import models

from sagas.models.saga import Saga


class Picture(models.Model):
    """Kept in the database, so that several servers share it and every backup has it."""

    saga = models.ForeignKey(Saga, models.CASCADE, related_name="+", db_index=False)
    ref = models.CharField(max_length=100)
    image = models.BinaryField()
    # Empty for one that came in an export, with whatever holds it.
    uploaded = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["saga", "ref"], name="one_picture_a_ref")]

    def __str__(self) -> str:
        return self.ref
