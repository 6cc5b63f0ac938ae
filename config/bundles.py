"""Joins the scripts, and each game's stylesheets, as `collectstatic` runs.

A cold phone then makes two requests and not a dozen. And htmx starts as soon as its own file has
run, so in separate files it could start before its SSE extension had arrived.
"""

from collections.abc import Iterator
from typing import Any

from django.core.files.base import ContentFile
from servestatic.storage import CompressedManifestStaticFilesStorage

from sagas.screens import bundles


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        for name, files in bundles.sources().items():
            between = b";\n" if name.endswith(".js") else b"\n"
            self.delete(name)
            self.save(name, ContentFile(between.join(file.read_bytes() for file in files)))
            paths[name] = self, name
        yield from super().post_process(paths, **options)
