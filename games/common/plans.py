"""A note read as the plan of an evening: its scenes, clues, quotations and tables."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from markdown_it.token import Token

from games.engine import MB, cached, comments, digest, links, markdown

Sort = Literal["scene", "clue", "quotation", "table"]
# Any other callout is the GM's own remark.
SPOKEN_CALLOUTS = {"quote", "cite", "read", "readaloud", "read-aloud", "boxed"}
SPOKEN = {"text", "code_inline", "page_link"}
LINE_END = re.compile(r"\r\n?|\n")
HEADED_BY_A_DIE = re.compile(r"[\s|*`]*(?:dice: ?)?[0-9]{0,2}d[0-9%]", re.IGNORECASE)


class Cue(NamedTuple):
    """Something to tap. It is known by its words, so that no edit can put another in its place."""

    sort: Sort
    words: str
    # Ticked in the note itself, as `- [x]`.
    is_written_off: bool = False

    @property
    def key(self) -> str:
        return digest(self.sort, self.words)


@dataclass
class Section:
    """What lies under a heading, or before the first. Each block is a range of the tokens."""

    heading: str = ""
    cue: Cue | None = None
    level: int = 0
    # The place of its heading among the tokens.
    start: int = 0
    blocks: list[range] = field(default_factory=list)
    scenes: list["Section"] = field(default_factory=list)
    # These two stop short of its scenes: its Markdown, and the keys of its heading and its lines.
    text: str = ""
    keys: list[str] = field(default_factory=list)

    @property
    def key(self) -> str:
        return self.keys[0] if self.cue else ""


class Plan(NamedTuple):
    tokens: Sequence[Token]
    whole: Section
    # By the place of the token that opens each.
    cues: dict[int, Cue]

    def find(self, key: str) -> Cue | None:
        return next((cue for cue in self.cues.values() if cue.key == key), None)


@cached(8 * MB, lambda plan, text, _: markdown.size_of(plan.tokens, text))
def read(text: str, title: str) -> Plan:
    """The result is shared, so change none of it."""
    plan = Plan(markdown.parse(text), Section(), {})
    lines, within, seen = LINE_END.split(text), [plan.whole], Counter[str]()
    start = 0
    for block in _blocks(plan.tokens):
        if plan.tokens[block.start].type != "heading_open":
            within[-1].blocks.append(block)
            cues = dict(_cues(plan.tokens, block, lines))
            within[-1].keys += [cue.key for cue in cues.values()]
            plan.cues.update(cues)
        elif not _is_the_title(plan.tokens, block, title):
            end, _ = plan.tokens[block.start].map or (start, start)
            within[-1].text, start = "\n".join(lines[start:end]), end
            level = int(plan.tokens[block.start].tag[1])
            within = [section for section in within if section.level < level]
            heading = spoken(plan.tokens[block.start + 1]) or "A scene"
            seen[heading] += 1
            cue = Cue("scene", f"{heading} ({seen[heading]})" if seen[heading] > 1 else heading)
            plan.cues[block.start] = cue
            scene = Section(heading, cue, level, block.start, keys=[cue.key])
            within[-1].scenes.append(scene)
            within.append(scene)
    within[-1].text = "\n".join(lines[start:])
    return plan


def spoken(inline: Token) -> str:
    """Its words as they are said: no comments, and no name that a link's own words cover."""
    parts = (
        "\n" if one.type.endswith("break") else one.content if one.type in SPOKEN else ""
        for one in inline.children or ()
    )
    lines = (" ".join(line.split()) for line in "".join(parts).split("\n"))
    return "\n".join(filter(None, lines))


def in_words(text: str) -> str:
    """Markdown as it is said, for a place that shows plain text."""
    return " ".join(spoken(token) for token in markdown.parse(text) if token.type == "inline")


def end_of(tokens: Sequence[Token], start: int) -> int:
    """The place of the token that closes this one."""
    depth = 0
    for at in range(start, len(tokens)):
        depth += tokens[at].nesting
        if not depth:
            return at
    return len(tokens) - 1


def _blocks(tokens: Sequence[Token]) -> Iterator[range]:
    start = 0
    while start < len(tokens):
        block = range(start, end_of(tokens, start) + 1)
        yield block
        start = block.stop


def _is_the_title(tokens: Sequence[Token], block: range, title: str) -> bool:
    """A heading that opens the note with its name, or is the only one of the top size."""
    # An imported note's properties come before it, as a comment.
    before = (tokens[at] for at in range(block.start))
    if any(token.type == "heading_open" or spoken(token) for token in before):
        return False
    if links.key(spoken(tokens[block.start + 1])) == links.key(title):
        return True
    sizes = [token.tag for token in tokens if token.type == "heading_open"]
    return sizes[0] == "h1" and sizes.count("h1") == 1 and len(sizes) > 1


def _cues(tokens: Sequence[Token], block: range, lines: list[str]) -> Iterator[tuple[int, Cue]]:
    quoted_until = -1
    for at in block:
        token = tokens[at]
        if "task" in token.meta and (words := spoken(tokens[at + 2])):
            yield at, Cue("clue", " ".join(words.split()), token.meta["task"])
        elif token.type == "blockquote_open" and at > quoted_until and _is_spoken(token):
            quoted_until = end_of(tokens, at)
            if words := "\n\n".join(_quoted(tokens, at + 1, quoted_until)):
                yield at, Cue("quotation", words)
        elif token.type in {"table_open", "big_table"} and token.map and not token.level:
            source = comments.without("\n".join(lines[token.map[0] : token.map[1]]))
            if HEADED_BY_A_DIE.match(source):
                yield at, Cue("table", source)


def _is_spoken(quotation: Token) -> bool:
    return quotation.meta.get("callout", "quote") in SPOKEN_CALLOUTS


def _quoted(tokens: Sequence[Token], at: int, end: int) -> Iterator[str]:
    """Each paragraph, but for a callout's title and for the remarks and clues inside it."""
    while at < end:
        token = tokens[at]
        is_a_remark = token.type == "blockquote_open" and not _is_spoken(token)
        if is_a_remark or "task" in token.meta or token.attrs.get("class") == "title":
            at = end_of(tokens, at)
        elif token.type == "inline" and (words := spoken(token)):
            yield words
        at += 1
