"""Django's models take names of their own, apart from the records that they store."""

from django.db import migrations, models

FAMILIES = ("Event", "Fact", "Place", "Prompt", "Scene", "Seat", "Session", "Table")
LISTED_BY = ("kind", "owner", "shelf")


def renamed(name: str) -> list[migrations.operations.base.Operation]:
    old, new = name.lower(), f"stored{name.lower()}"
    one_a_ref = models.UniqueConstraint(fields=("saga", "ref"), name=f"one_{new}_a_ref")
    return [
        migrations.RenameModel(name, f"Stored{name}"),
        migrations.RemoveConstraint(new, f"one_{old}_a_ref"),
        migrations.AddConstraint(new, one_a_ref),
        *(migrations.RenameIndex(new, f"{new}_by_{by}", f"{old}_by_{by}") for by in LISTED_BY),
    ]


class Migration(migrations.Migration):
    dependencies = [("sagas", "0002_words")]
    operations = [
        migrations.RenameModel("Entry", "StoredEntry"),
        *(operation for name in FAMILIES for operation in renamed(name)),
    ]
