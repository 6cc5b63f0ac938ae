"""Markdown, from the rules pages and from people's notes."""

from functools import cache

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup

from games.engine import Notes, link, links


def markdown(notes: Notes | None) -> Markup:
    html = _parser().render(notes.text, {"pages": dict(notes.pages)}) if notes else ""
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
    found = links.LINK.match(state.src, state.pos, state.posMax)
    if not found or "pages" not in state.env:
        return False
    if not silent:
        page = state.env["pages"].get(links.key(found[1]))
        if page:
            state.push("link_open", "a", 1).attrs = {"href": link("about", page)}
        state.push("text", "", 0).content = found[2] or found[1]
        if page:
            state.push("link_close", "a", -1)
    state.pos = found.end()
    return True
