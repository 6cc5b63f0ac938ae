"""Markdown as HTML, from the rules pages and from people's notes."""

import re
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from functools import cache, partial
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape

from games.engine import MB, PICTURE, Notes, cached, link, links, picture_link
from games.engine import markdown as parsing
from games.engine.text.links import PageLink

# Past so many, the cells of a note's big tables keep their links and lose their bold and italics.
MOST_STYLED_CELLS = 500
STYLED = re.compile(r"[*_`~=<\\]|\]\(")
WIDTH = re.compile(r"(?:^|\|)([0-9]{1,4})(?:x[0-9]+)?$")
HINTS = {"missing": "There is no such page yet", "unclear": "Several pages have this name"}
Tokens = Sequence[Token]
Env = MutableMapping[str, Any]


@cached(4 * MB, lambda html, notes: len(html) + len(notes.text if notes else ""))
def markdown(notes: Notes | None) -> Markup:
    return html(parsing.parse(notes.text), notes) if notes else Markup()


def html(
    tokens: Tokens, notes: Notes | None, picture: Callable[[PageLink], str] | None = None
) -> Markup:
    """Any run of the tokens of `notes`. `picture` gives each picture an address of its own."""
    leads = {target: (address, state) for target, address, state in notes.leads} if notes else {}
    holder = notes.holder if notes and not picture else ""
    picture = picture or partial(_picture_address, holder)
    env = {"leads": leads, "picture": picture, "holder": holder, "styled": 0}
    return Markup(_renderer().render(tokens, parsing.parser().options, env))


@cache
def rules_html(text: str) -> str:
    return str(MarkdownIt("js-default").disable("image").render(text))


class Renderer(RendererHTML):
    """Each method draws the tokens of its name, and escapes all that someone typed."""

    def page_link(self, tokens: Tokens, at: int, options: Any, env: Env) -> str:
        return _anchor(tokens[at].meta["link"], env["leads"])

    def picture(self, tokens: Tokens, at: int, options: Any, env: Env) -> str:
        embed: PageLink = tokens[at].meta["link"]
        label = embed.label.replace("\\|", "|")
        address, width = env["picture"](embed), WIDTH.search(label)
        if not address:
            return '<span class="tag">a missing picture</span>'
        size = f' width="{width[1]}"' if width else ""
        alt = escape(WIDTH.sub("", label))
        image = f'<img src="{escape(address)}" alt="{alt}" loading="lazy"{size}>'
        if not env["holder"]:
            return image
        whole = escape(link("view", env["holder"], picture=embed.target))
        return f'<a href="{whole}" title="Open it full screen">{image}</a>'

    def comment(self, tokens: Tokens, at: int, options: Any, env: Env) -> str:
        said = _linked(tokens[at].content, env)
        return f'<span class="comment" title="Never shown to the players">{said}</span>'

    def unstyled(self, tokens: Tokens, at: int, options: Any, env: Env) -> str:
        return _linked(tokens[at].content, env).replace("\n", "<br>")

    def list_item_open(self, tokens: Tokens, at: int, options: Any, env: Env) -> str:
        if "task" not in tokens[at].meta:
            return self.renderToken(tokens, at, options, env)
        css, said = ("task done", "Done") if tokens[at].meta["task"] else ("task", "To do")
        return f'<li class="{css}"><span class="unseen">{said}: </span>'

    def blockquote_open(self, tokens: Tokens, at: int, options: Any, env: Env) -> str:
        callout = tokens[at].meta.get("callout")
        return f'<blockquote data-callout="{escape(callout)}">' if callout else "<blockquote>"

    def heading_open(self, tokens: Tokens, at: int, options: Any, env: Env) -> str:
        """They all lie one level under the heading of the panel, whatever their size."""
        token = tokens[at]
        return f'<h3 id="{escape(token.attrs["id"])}" class="{token.tag}">'

    def heading_close(self, tokens: Tokens, at: int, options: Any, env: Env) -> str:
        return "</h3>"

    def table_open(self, tokens: Tokens, at: int, options: Any, env: Env) -> str:
        return '<div class="sideways" tabindex="0"><table>'

    def table_close(self, tokens: Tokens, at: int, options: Any, env: Env) -> str:
        return "</table></div>"

    def th_open(self, tokens: Tokens, at: int, options: Any, env: Env) -> str:
        """Alignment is a class, since a page may hold no inline style."""
        token = tokens[at]
        side = str(token.attrs.get("style", "")).partition(":")[2]
        return f'<{token.tag} class="{side}">' if side else f"<{token.tag}>"

    def td_open(self, tokens: Tokens, at: int, options: Any, env: Env) -> str:
        return self.th_open(tokens, at, options, env)

    def link_open(self, tokens: Tokens, at: int, options: Any, env: Env) -> str:
        address = escape(tokens[at].attrs["href"])
        return f'<a href="{address}" target="_blank" rel="noopener noreferrer">'

    def big_table(self, tokens: Tokens, at: int, options: Any, env: Env) -> str:
        def row(cells: list[str], tag: str) -> str:
            return "".join(f"<{tag}>{self._cell(cell, options, env)}</{tag}>" for cell in cells)

        head, *body = tokens[at].meta["rows"]
        rows = "".join(f"<tr>{row(cells, 'td')}</tr>" for cells in body)
        table = f"<thead><tr>{row(head, 'th')}</tr></thead><tbody>{rows}</tbody>"
        return f'<div class="sideways" tabindex="0"><table>{table}</table></div>'

    def _cell(self, text: str, options: Any, env: Env) -> str:
        if text.isalnum() or not text:
            return text
        if env["styled"] < MOST_STYLED_CELLS and STYLED.search(text):
            env["styled"] += 1
            return self.render(parsing.parser().parseInline(text), options, env)
        return _linked(text, env)


@cache
def _renderer() -> Renderer:
    return Renderer()


def _picture_address(holder: str, embed: PageLink) -> str:
    is_stored = holder and PICTURE.fullmatch(embed.target)
    return picture_link(holder, embed.target, "medium") if is_stored else ""


def _anchor(to: PageLink, leads: Mapping[str, tuple[str, str]]) -> str:
    address, state = leads.get(to.target) or ("" if to.path else f"#{links.anchor(to.heading)}", "")
    if not address:
        return escapeHtml(to.words)
    marks = f' class="{state}" title="{HINTS[state]}"' if state else ""
    return f'<a href="{escapeHtml(address)}"{marks}>{escapeHtml(to.words)}</a>'


def _linked(text: str, env: Env) -> str:
    """As plain text, but for its links."""
    if "[" not in text:
        return escapeHtml(text)
    drawn, at = [], 0
    for found in links.LINK.finditer(text):
        drawn += [escapeHtml(text[at : found.start()]), _anchor(PageLink.of(found), env["leads"])]
        at = found.end()
    return "".join([*drawn, escapeHtml(text[at:])])
