"""Markdown, from the rules pages and from people's notes."""

from functools import lru_cache
from typing import TYPE_CHECKING

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup

if TYPE_CHECKING:
    from sagas.screens.screen import Screen

# The default preset would let raw HTML through, `hx-post` and all.
_MARKDOWN = MarkdownIt("js-default").disable("image")


def markdown(text: str, screen: "Screen") -> Markup:
    return Markup(html(text))


@lru_cache(maxsize=512)
def html(text: str) -> str:
    return nh3.clean(_MARKDOWN.render(text), url_schemes={"http", "https", "mailto", "move"})
