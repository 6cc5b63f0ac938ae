"""Telling whether one copy of an install holds all that another does.

A chronicle only grows, so a Saga's last entry stands for all the play that led up to it.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.apps.registry import Apps
from django.db.models import OuterRef, Subquery


class Mark(NamedTuple):
    # When the Saga was created, since its id may be given again in a database begun afresh.
    saga: str
    entries: int
    last_entry: str


def of(apps: Apps) -> set[Mark]:
    """`apps` are the models as they were at the database's migrations."""
    last = _entries(apps).filter(saga=OuterRef("pk"), number=OuterRef("last_entry"))
    sagas = apps.get_model("sagas", "Saga")._default_manager.filter(last_entry__gt=0)
    rows = sagas.values_list("created", "last_entry", Subquery(last.values("ref")))
    return {Mark(str(created), entries, ref or "") for created, entries, ref in rows}


def among_rows(rows: Iterable[Any]) -> set[Mark]:
    """From the rows of a backup of format 1."""
    sagas: dict[int, str] = {}
    last: dict[int, tuple[int, str]] = {}
    for label, row in rows:
        if label == "sagas.Saga":
            sagas[row["id"]] = row["created"]
        elif label == "sagas.Entry":
            newest = last.get(row["saga_id"], (0, ""))
            last[row["saga_id"]] = max(newest, (row["number"], row["ref"]))
    return {Mark(sagas[saga], *entry) for saga, entry in last.items()}


def are_all_in(apps: Apps, marks: Iterable[Mark]) -> bool:
    """A Saga that its GM deleted for good is not missed."""
    models = {model.__name__: model for model in apps.get_app_config("sagas").get_models()}
    gone = (
        models["DeletedSaga"]._default_manager.values("created") if "DeletedSaga" in models else []
    )
    deleted = {str(saga["created"]) for saga in gone}
    return all(
        saga in deleted
        or _entries(apps).filter(saga__created=saga, number=entries, ref=ref).exists()
        for saga, entries, ref in marks
    )


def _entries(apps: Apps) -> Any:
    models = apps.get_app_config("sagas").get_models()
    return next(m for m in models if m.__name__ in {"Entry", "StoredEntry"})._default_manager
