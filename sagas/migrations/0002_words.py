"""The chronicle's search index, which no model describes. See `sagas.words`."""

from typing import Any

from django.db import migrations

CREATE = {
    "sqlite": [
        "CREATE VIRTUAL TABLE sagas_words"
        " USING fts5(words, detail=none, columnsize=0, tokenize=ascii)"
    ],
    "postgresql": [
        "CREATE TABLE sagas_words (rowid bigint PRIMARY KEY, words tsvector NOT NULL)",
        "CREATE INDEX sagas_words_index ON sagas_words USING gin (words)",
    ],
}


def create(apps: Any, editor: Any) -> None:
    for statement in CREATE[editor.connection.vendor]:
        editor.execute(statement)


def drop(apps: Any, editor: Any) -> None:
    editor.execute("DROP TABLE sagas_words")


class Migration(migrations.Migration):
    dependencies = [("sagas", "0001_initial")]
    operations = [migrations.RunPython(create, drop)]
