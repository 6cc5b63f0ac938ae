"""Markdown as Obsidian writes it, as markdown-it's tokens."""

import re
from functools import cache
from itertools import islice, pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from games.engine.caching import MB, cached
from games.engine.text import comments, links

# A cell costs as much to parse as a paragraph. Past so many in one text, a table is a `big_table`.
MOST_CELLS = 600
# Each makes up to three tokens, of 370 bytes each. Past so many, the rest of a text is `unstyled`.
MOST_MARKS = 20_000
# A sign, or `==`, or a list's bullet or number. With one set first, `re` skips the words between.
ANY_MARK = re.compile(
    r"[\n*_~`\[<>\\&#\x02=+0-9-](?:(?<![=+0-9-])|(?<==)=|(?<=[-+])\s|(?<=[0-9])[.)]\s)"
)
BAR = re.compile(r"(?<!\\)\|")
TASK = re.compile(r"\[(.)\](?: +|$)")
CALLOUT = re.compile(r"\[!([\w-]{1,30})\][+-]?[ \t]*(.*)\n?")
BLOCK_ID = re.compile(r"(?:^|\s)\^[a-zA-Z0-9-]{1,40}$")
MARK = re.compile(r"==(?=[^\s=])(.{1,2000}?)(?<=\S)==")
# Stands for a comment while the blocks are parsed. Nobody can type it.
STAND_IN = re.compile("\x02([0-9]+)\x03")
SAFE_ADDRESS = re.compile("https?:|mailto:", re.IGNORECASE)


def size_of(tokens: list[Token], text: str) -> int:
    """In bytes, roughly."""
    return 5 * len(text) + 370 * sum(1 + len(token.children or ()) for token in tokens)


@cached(4 * MB, size_of)
def parse(text: str) -> list[Token]:
    """Each token's `map` counts the lines of `text`. The tokens are shared, so change none."""
    said: list[str] = []

    def stand_in(comment: str) -> str:
        said.append(comment.strip())
        return f"\x02{len(said) - 1}\x03" + "\n" * comment.count("\n")

    text = comments.replaced(re.sub("[\x02\x03]", "", text), stand_in)
    # So that the bar in a link does not end a table's cell.
    if "|" in text:
        text = links.replaced(text, lambda link: BAR.sub(r"\\|", link.raw))
    styled = text[: _end_of_styling(text)]
    tokens = parser().parse(styled, {"comments": said})
    if rest := text[len(styled) :]:
        lines = [styled.count("\n"), text.count("\n") + 1]
        tokens += _paragraph(Token("unstyled", "", 0, content=rest), lines)
    # Code that is indented, or quoted, is only known for code by now.
    for token in tokens if said else ():
        for one in token.children or [token]:
            one.content = STAND_IN.sub(lambda found: f"%%{said[int(found[1])]}%%", one.content)
    return tokens


def _end_of_styling(text: str) -> int:
    if len(text) <= MOST_MARKS:
        return len(text)
    one_too_many = next(islice(ANY_MARK.finditer(text), MOST_MARKS, None), None)
    return text.rfind("\n", 0, one_too_many.start()) + 1 if one_too_many else len(text)


def _paragraph(only: Token, lines: list[int]) -> list[Token]:
    return [
        Token("paragraph_open", "p", 1, map=lines, block=True),
        Token("inline", "", 0, map=lines, level=1, children=[only]),
        Token("paragraph_close", "p", -1, block=True),
    ]


def plain(text: str) -> str:
    """With no comments or pictures, and each link as its words."""
    shown = comments.without(text)
    return links.replaced(
        shown, lambda link: "" if link.is_picture else link.unfollowed, in_code_too=True
    )


@cache
def parser() -> MarkdownIt:
    # The default preset would let raw HTML through, `hx-post` and all.
    built = MarkdownIt("js-default", {"maxNesting": 20, "breaks": True}).disable("image")
    built.validateLink = lambda url: bool(SAFE_ADDRESS.match(url))  # type: ignore[method-assign]
    built.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    built.core.ruler.after("block", "obsidian", _dress_blocks)
    built.inline.add_terminator_char("\x02")
    for rule in _link, _mark, _comment:
        built.inline.ruler.before("link", rule.__name__, rule)
    return built


def _link(state: StateInline, silent: bool) -> bool:
    found = links.LINK.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        link = links.PageLink.of(found)
        token = state.push("picture" if link.is_picture else "page_link", "", 0)
        token.content, token.meta = link.words, {"link": link}
    state.pos = found.end()
    return True


def _mark(state: StateInline, silent: bool) -> bool:
    found = MARK.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        end, (state.pos, state.posMax) = state.posMax, found.span(1)
        state.push("mark_open", "mark", 1)
        state.md.inline.tokenize(state)
        state.push("mark_close", "mark", -1)
        state.posMax = end
    state.pos = found.end()
    return True


def _comment(state: StateInline, silent: bool) -> bool:
    found = STAND_IN.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("comment", "", 0).content = state.env["comments"][int(found[1])]
    state.pos = found.end()
    return True


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    is_a_table = table(state, start, end, True)
    if silent or not is_a_table:
        return is_a_table
    last = start + 2
    while last < end and "|" in _line(state, last) and state.sCount[last] >= state.blkIndent:
        last += 1
    cells = (last - start) * (_line(state, start).count("|") + 1)
    state.env["cells"] = state.env.get("cells", 0) + cells
    if state.env["cells"] <= MOST_CELLS:
        return table(state, start, last, False)
    token = state.push("big_table", "table", 0)
    rows = [_line(state, at) for at in (start, *range(start + 2, last))]
    token.meta = {"rows": [_cells(STAND_IN.sub("", row)) for row in rows]}
    token.map, state.line = [start, last], last
    return True


def _line(state: StateBlock, at: int) -> str:
    return state.src[state.bMarks[at] + state.tShift[at] : state.eMarks[at]]


def _cells(row: str) -> list[str]:
    cells = BAR.split(row.strip().removeprefix("|").removesuffix("|"))
    return [cell.strip().replace("\\|", "|") for cell in cells]


def _dress_blocks(state: StateCore) -> None:
    """Find the tasks, the callouts and the headings' anchors, before their words are parsed."""
    tokens, titles = state.tokens, {}
    for at, (opener, inline) in enumerate(pairwise(tokens)):
        if inline.type != "inline":
            continue
        inline.content = (
            BLOCK_ID.sub("", inline.content) if "^" in inline.content else inline.content
        )
        outer = tokens[at - 1]
        if opener.type == "heading_open":
            opener.attrs["id"] = links.anchor(plain(STAND_IN.sub("", inline.content)))
        elif outer.type == "list_item_open" and (task := TASK.match(inline.content)):
            outer.meta["task"], inline.content = task[1] != " ", inline.content[task.end() :]
        elif outer.type == "blockquote_open" and (callout := CALLOUT.match(inline.content)):
            outer.meta["callout"] = callout[1].lower()
            inline.content = inline.content[callout.end() :]
            titles[at] = _title(callout[2] or callout[1].capitalize(), opener)
    state.tokens[:] = [
        one for at, token in enumerate(tokens) for one in (*titles.get(at, ()), token)
    ]


def _title(text: str, before: Token) -> list[Token]:
    place = {"level": before.level, "map": before.map, "block": True}
    return [
        Token("paragraph_open", "p", 1, attrs={"class": "title"}).copy(**place),
        Token("inline", "", 0, content=text, children=[]).copy(**place),
        Token("paragraph_close", "p", -1).copy(**place),
    ]
