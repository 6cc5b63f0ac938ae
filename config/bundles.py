"""Joins the scripts, and each game's stylesheets, as `collectstatic` runs.

A cold phone then makes two requests and not a dozen. And htmx starts as soon as its own file has
run, so in separate files it could start before its SSE extension had arrived.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files.base import ContentFile
from servestatic.storage import CompressedManifestStaticFilesStorage

from games import catalog

# These come first, in this order, since the rest build on them.
STYLES = ["css/base.css", "css/controls.css", "css/parts.css", "css/screen.css", "css/*.css"]
SCRIPTS = ["vendor/htmx.min.js", "vendor/hx-sse.min.js", "js/*.js"]


def bundles() -> dict[str, list[Path]]:
    # Every game's look is in each, since the home page shows them all and a Saga may borrow one.
    looks = [file for at in catalog.folders().values() for file in at.glob("static/look.css")]
    css = [*_files(STYLES), *looks]
    return {
        "bundles/haint.js": _files(SCRIPTS),
        "bundles/haint.css": css,
        **{
            f"bundles/{game}.css": [*css, *sorted({*folder.glob("static/*.css")} - {*looks})]
            for game, folder in catalog.folders().items()
        },
    }


def _files(patterns: list[str]) -> list[Path]:
    shared = settings.ASSETS / "static"
    return list(dict.fromkeys(file for one in patterns for file in sorted(shared.glob(one))))


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        for name, files in bundles().items():
            between = b";\n" if name.endswith(".js") else b"\n"
            self.delete(name)
            self.save(name, ContentFile(between.join(file.read_bytes() for file in files)))
            paths[name] = self, name
        yield from super().post_process(paths, **options)
