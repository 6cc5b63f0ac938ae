"""As `sagas` 0003 does for its own."""

from importlib import import_module

from django.db import migrations

renamed = import_module("sagas.migrations.0003_stored_models").renamed


class Migration(migrations.Migration):
    dependencies = [("characters", "0001_initial")]
    operations = [*renamed("Bond"), *renamed("Character"), *renamed("LedgerLine")]
