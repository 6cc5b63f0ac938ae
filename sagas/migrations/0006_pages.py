"""The index of pages, which no model describes. See `sagas.storage.page_index`."""

from typing import Any

from django.db import migrations

COLUMNS = (
    "saga bigint NOT NULL, ref text NOT NULL, rank bigint NOT NULL, brief text NOT NULL,"
    " UNIQUE (saga, ref)"
)
CREATE = {
    "sqlite": [
        f"CREATE TABLE sagas_pages (id integer PRIMARY KEY, {COLUMNS})",
        "CREATE VIRTUAL TABLE sagas_page_terms"
        " USING fts5(words, detail=none, columnsize=0, tokenize=ascii)",
    ],
    "postgresql": [
        f"CREATE TABLE sagas_pages (id bigserial PRIMARY KEY, {COLUMNS})",
        "CREATE TABLE sagas_page_terms (rowid bigint PRIMARY KEY, words tsvector NOT NULL)",
        "CREATE INDEX sagas_page_terms_index ON sagas_page_terms USING gin (words)",
    ],
}


def create(apps: Any, editor: Any) -> None:
    for statement in CREATE[editor.connection.vendor]:
        editor.execute(statement)


def drop(apps: Any, editor: Any) -> None:
    editor.execute("DROP TABLE sagas_pages")
    editor.execute("DROP TABLE sagas_page_terms")


class Migration(migrations.Migration):
    dependencies = [("sagas", "0005_picture_uploaded")]
    operations = [migrations.RunPython(create, drop)]
