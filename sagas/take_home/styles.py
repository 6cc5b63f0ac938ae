"""A game's stylesheet with its fonts and its horizon inside it, so that it fetches nothing."""

import posixpath
import re
from base64 import b64encode
from functools import lru_cache, partial
from pathlib import Path

from django.contrib.staticfiles import finders

from games import catalog
from sagas.screens import bundles

ADDRESS = re.compile(r'url\("(?!data:|#)([^"]+)"\)')
TYPES = {".woff2": "font/woff2", ".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg"}


@lru_cache(maxsize=4)
def whole(game: str, look: str) -> str:
    files = [*bundles.sources()[f"bundles/{game}.css"], _found("take_home/page.css")]
    css = "\n".join(file.read_text("utf-8") for file in files)
    return ADDRESS.sub(partial(_inlined, catalog.folders().keys() - {game, look}), css)


def data_address(data: bytes, type: str) -> str:
    return f"data:{type};base64,{b64encode(data).decode()}"


def _inlined(other_games: set[str], address: re.Match[str]) -> str:
    name = posixpath.normpath(f"bundles/{address[1]}")
    data = b"" if name.partition("/")[0] in other_games else _found(name).read_bytes()
    return f'url("{data_address(data, TYPES.get(Path(name).suffix, ""))}")'


def _found(name: str) -> Path:
    return Path(str(finders.find(name)))
