"""Minifies and joins the scripts, and each game's stylesheets, as `collectstatic` runs.

A cold phone then makes two requests and not a dozen. And htmx starts as soon as its own file has
run, so in separate files it could start before its SSE extension had arrived.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import rcssmin
import rjsmin
from django.core.files.base import ContentFile
from servestatic.storage import CompressedManifestStaticFilesStorage

from sagas.screens import bundles

EMPTY_PROPERTY = re.compile(r"(--[\w-]+:)(?=[;}!])")


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        for name, files in bundles.sources().items():
            between = ";\n" if name.endswith(".js") else "\n"
            self.delete(name)
            self.save(name, ContentFile(between.join(map(minified, files)).encode()))
            paths[name] = self, name
        yield from super().post_process(paths, **options)


def minified(file: Path) -> str:
    text = file.read_text("utf-8")
    if file.suffix == ".css":
        # Old browsers need the space in `--if-light: ;`, which rcssmin takes out.
        return EMPTY_PROPERTY.sub(r"\1 ", rcssmin.cssmin(text))
    return text if file.name.endswith(".min.js") else rjsmin.jsmin(text)
