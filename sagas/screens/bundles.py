"""Which scripts and stylesheets are joined into which file."""

from pathlib import Path

from django.conf import settings

from games import catalog

# These come first, in this order, since the rest build on them.
STYLES = ["css/base.css", "css/controls.css", "css/parts.css", "css/screen.css", "css/*.css"]
SCRIPTS = ["vendor/htmx.min.js", "vendor/hx-sse.min.js", "js/*.js"]


def sources() -> dict[str, list[Path]]:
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
