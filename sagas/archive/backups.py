"""The whole install as one file that either database can read.

A backup names the migrations that its rows were written under. Restoring migrates to just those,
loads the rows and migrates on, so every later release can open it.
"""

import json
import os
from base64 import b64encode
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, Any

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from games.engine import Refusal
from sagas.archive import lines, marks
from sagas.archive.marks import Mark
from sagas.storage import search

APPS = ("sagas", "characters")
BATCH = 200

Migrations = list[tuple[str, str]]


class BackupHeader(lines.Header):
    migrations: Migrations
    # Format 1 has none, so its rows must be read to find out.
    holds: list[Mark] | None = None


def back_up(path: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    with NamedTemporaryFile(
        dir=path.parent, prefix=path.name, suffix=".part", delete=False
    ) as file:
        part = Path(file.name)
        try:
            lines.write(file, _lines())
            file.flush()
            os.fsync(file.fileno())
            file.close()
            part.replace(path)
        finally:
            part.unlink(missing_ok=True)


def restore(file: IO[bytes]) -> None:
    """If this is cut short, running it again or starting the server finishes it."""
    loader = MigrationLoader(connection)
    found = lines.read(file, "backup")
    migrations = BackupHeader.model_validate_json(next(found)).migrations
    if not set(migrations) <= loader.graph.nodes.keys():
        raise lines.TooNew
    lines.require_whole(found)
    if not _has_rows(loader):
        others = [node for node in loader.graph.leaf_nodes() if node[0] not in APPS]
        MigrationExecutor(connection).migrate(others)
        for app in APPS:
            MigrationExecutor(connection).migrate([max(n for n in migrations if n[0] == app)])
        with transaction.atomic():
            _load(_apps(loader, migrations + others), islice(lines.read(file, "backup"), 1, None))
    elif not (held := marks_in(file)) or held != marks_now():
        raise Refusal("This install is not empty. Restore into a new data folder or database.")
    MigrationExecutor(connection).migrate(loader.graph.leaf_nodes())
    search.mend()


def applied(loader: MigrationLoader) -> Migrations:
    done = sorted(node for node in loader.applied_migrations if node in loader.graph.nodes)
    return done if {app for app, _ in done} >= set(APPS) else []


def marks_now() -> set[Mark]:
    return marks.of(_apps_now())


def marks_in(file: IO[bytes]) -> set[Mark]:
    found = lines.read(file, "backup")
    holds = BackupHeader.model_validate_json(next(found)).holds
    return marks.among_rows(map(json.loads, found)) if holds is None else set(holds)


def holds_more(held: set[Mark]) -> bool:
    """Whether a backup with these marks has any play that this install has not."""
    return not marks.are_all_in(_apps_now(), held)


def _apps_now() -> Apps:
    loader = MigrationLoader(connection)
    return _apps(loader, applied(loader))


def _has_rows(loader: MigrationLoader) -> bool:
    return bool(applied(loader)) and any(m._default_manager.exists() for m in _kept(_apps_now()))


def _apps(loader: MigrationLoader, migrations: Migrations) -> Apps:
    return loader.project_state(migrations).apps


def _kept(apps: Apps) -> list[type[Model]]:
    """Sign-ins, the count of tries at them, and one-time links are left out."""
    passing = {"Link", "Tries"}
    ours = [m for m in apps.get_models() if m._meta.app_label in APPS and m.__name__ not in passing]
    return [apps.get_model("auth", "User"), *ours]


def _lines() -> Iterator[str]:
    loader = MigrationLoader(connection)
    migrations = applied(loader)
    apps = _apps(loader, migrations)
    holds = sorted(marks.of(apps))
    header = BackupHeader(haint="backup", format=lines.FORMAT, migrations=migrations, holds=holds)
    yield header.model_dump_json()
    for model in _kept(apps):
        names = [field.attname for field in model._meta.concrete_fields]
        rows = model._default_manager.order_by("pk").values(*names)
        for row in rows.iterator(_at_once(model)):
            yield json.dumps([model._meta.label, row], default=_as_text)


def _at_once(model: type[Model]) -> int:
    """One picture can be 15 MB."""
    return 1 if model.__name__ == "Picture" else BATCH


def _as_text(value: Any) -> str:
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _load(apps: Apps, found: Iterator[bytes]) -> None:
    for label, pairs in groupby(map(json.loads, found), key=lambda pair: pair[0]):
        model = apps.get_model(label)
        fields = {field.attname: field for field in model._meta.concrete_fields}
        rows = (model(**{n: fields[n].to_python(v) for n, v in row.items()}) for _, row in pairs)
        while batch := list(islice(rows, _at_once(model))):
            model._default_manager.bulk_create(batch)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), _kept(apps)):
            cursor.execute(statement)
