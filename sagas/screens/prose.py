"""Markdown, from the rules pages and from people's notes."""

import re
from functools import cache
from typing import TYPE_CHECKING

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup

if TYPE_CHECKING:
    from sagas.screens.screen import Screen

WIKI_LINK = re.compile(r"\[\[([^\[\]|\n]{1,300})(?:\|([^\[\]\n]{1,300}))?\]\]")


def markdown(text: str, screen: "Screen") -> Markup:
    html = _parser().render(text, {"screen": screen})
    return Markup(nh3.clean(html, url_schemes={"http", "https", "mailto"}))


@cache
def rules_html(text: str) -> str:
    return str(_parser().render(text))


@cache
def _parser() -> MarkdownIt:
    # The default preset would let raw HTML through, `hx-post` and all.
    parser = MarkdownIt("js-default", {"maxNesting": 20}).disable("image")
    parser.inline.ruler.before("link", "wiki_link", _wiki_link)
    return parser


def _wiki_link(state: StateInline, silent: bool) -> bool:
    """`[[Name]]` or `[[Name|words]]`. A page that is secret reads as one that does not exist."""
    found = WIKI_LINK.match(state.src, state.pos, state.posMax)
    if not found or "screen" not in state.env:
        return False
    if not silent:
        screen = state.env["screen"]
        subject = screen.subjects_by_name.get(found[1].strip().casefold())
        if subject:
            state.push("link_open", "a", 1).attrs = {"href": screen.link("about", subject)}
        state.push("text", "", 0).content = found[2] or found[1]
        if subject:
            state.push("link_close", "a", -1)
    state.pos = found.end()
    return True
