"""A page's sort leaves its terms for a column. The index is emptied, and so is built again."""

from django.db import migrations

EMPTY = ["DELETE FROM sagas_page_terms", "DELETE FROM sagas_pages"]
ADD = [
    "ALTER TABLE sagas_pages ADD COLUMN sort text NOT NULL DEFAULT ''",
    "CREATE INDEX sagas_pages_by_sort ON sagas_pages (saga, sort, rank)",
]
DROP = ["DROP INDEX sagas_pages_by_sort", "ALTER TABLE sagas_pages DROP COLUMN sort"]


class Migration(migrations.Migration):
    dependencies = [("sagas", "0009_pictures")]
    operations = [migrations.RunSQL([*EMPTY, *ADD], [*EMPTY, *DROP])]
