"""Joins the scripts, and each game's stylesheets, as `collectstatic` runs.

A cold phone then makes two requests and not a dozen. And htmx starts as soon as its own file has
run, so in separate files it could start before its SSE extension had arrived.
"""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.files.base import ContentFile
from servestatic.storage import CompressedManifestStaticFilesStorage

from games import GAMES

SHARED_CSS = [f"css/{name}.css" for name in ("base", "controls", "parts", "screen", "story")]
BUNDLES = {
    "bundles/haint.js": ["vendor/htmx.min.js", "vendor/hx-sse.min.js", "js/*.js"],
    "bundles/haint.css": SHARED_CSS,
    **{f"bundles/{game}.css": [*SHARED_CSS, f"{game}/*.css"] for game in GAMES},
}


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        source = settings.ASSETS / "static"
        for name, patterns in BUNDLES.items():
            files = [file for pattern in patterns for file in sorted(source.glob(pattern))]
            between = b";\n" if name.endswith(".js") else b"\n"
            self.delete(name)
            self.save(name, ContentFile(between.join(file.read_bytes() for file in files)))
            paths[name] = self, name
        yield from super().post_process(paths, **options)
