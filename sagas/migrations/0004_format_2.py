"""Traces are kept only as far back as undo reaches, and a deleted Saga leaves its date."""

from typing import Any

from django.db import migrations, models
from django.db.models import F

REACH = 500


def drop_old_traces(apps: Any, editor: Any) -> None:
    entries = apps.get_model("sagas", "StoredEntry").objects
    entries.filter(number__lte=F("saga__last_entry") - REACH).update(trace=b"")


class Migration(migrations.Migration):
    dependencies = [("sagas", "0003_stored_models")]
    operations = [
        migrations.CreateModel(
            name="DeletedSaga",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created", models.DateTimeField()),
            ],
        ),
        migrations.RunPython(drop_old_traces, migrations.RunPython.noop),
    ]
