"""Links as they are written: `[[Folder/Name#Heading|words]]` and `[words](Other%20note.md)`."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote

from games.engine.caching import MB, cached
from games.engine.text import words
from games.engine.text.comments import CODE

# These two follow the first bracket.
WIKI = r"\[(?P<to>[^\[\]|\n]{1,300}+)(?:\|(?P<label>(?:(?!\[\[|\]\]).){0,300}+))?\]\]"
# Whatever has a scheme leads out of the Saga, and is left to Markdown.
INLINE = (
    r"(?P<text>[^\[\]\n]{0,300}+)\]\((?!<?(?:[a-zA-Z][\w+.-]{0,30}:|//))"
    r'(?P<file><[^<>\n]{1,300}>|(?:[^\s()\[\]]|\([^\s()]{0,60}\)){1,900}+)(?: "[^"\n]{0,300}")?\)'
)
# Spelled so that `re` can skip to the next of its first characters.
LINK = re.compile(rf"(?:\[|!\[)(?:{WIKI}|{INLINE})")
LINK_OR_CODE = re.compile(rf"(?:^|(?=[`!\[]))(?:{CODE}|{LINK.pattern})", re.MULTILINE)
ROLL = re.compile(r"\[\[[\d( ]*[dD](?:\d|%|F\b)[^|]*")
NUMBERED = re.compile(r" #\d")
PICTURE = re.compile(
    r"^(?:picture|portrait)-\w+$|\.(?:png|jpe?g|gif|webp|avif|bmp|svg|heic|tiff?)$", re.IGNORECASE
)

# About what a `Link` takes in memory.
BYTES = 400


class PageLink(NamedTuple):
    raw: str
    # All that comes before the bar.
    target: str
    label: str

    @classmethod
    def of(cls, found: re.Match[str]) -> "PageLink":
        if found["to"]:
            # In a table the bar is written with a backslash before it.
            return cls(found[0], found["to"].removesuffix("\\").strip(), found["label"] or "")
        return cls(found[0], unquote(found["file"].strip("<>")), found["text"])

    @property
    def path(self) -> str:
        """Empty for a heading of the same page."""
        return self.target.partition("#")[0].strip().removesuffix(".md")

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2].strip()

    @property
    def heading(self) -> str:
        return self.target.rpartition("#")[2].strip() if "#" in self.target else ""

    @property
    def words(self) -> str:
        if self.label or NUMBERED.search(self.target):
            return self.label or self.target.rpartition("/")[2]
        return self.name or self.heading

    @property
    def is_embed(self) -> bool:
        return self.raw.startswith("!")

    @property
    def is_picture(self) -> bool:
        return self.is_embed and bool(PICTURE.search(self.path))

    @property
    def unfollowed(self) -> str:
        """How it reads where it leads nowhere. An embed stood for a page's text, not its name."""
        return "…" if self.is_embed and not self.label else self.words

    @property
    def is_wiki(self) -> bool:
        return self.raw.endswith("]]")

    @property
    def is_telling(self) -> bool:
        """Whether its target says anything that its words do not."""
        return self.unfollowed != self.target and bool(self.path) and not self.is_picture

    @property
    def tells_in_plain_text(self) -> bool:
        """Outside Markdown, only `[[...]]` is a link, and `[[1d6/2]]` is a roll."""
        return self.is_wiki and self.is_telling and not ROLL.fullmatch(self.raw)

    @property
    def keys(self) -> set[str]:
        """The names that it may mean. A name can itself hold a slash or a hash: "Room #3"."""
        return {key(self.target), key(self.target.rpartition("/")[2]), key(self.name)} - {""}

    def leading_to(self, target: str, heading: str, label: str) -> str:
        """Written the way that this one is."""
        if self.is_wiki:
            spelled = wiki(target, heading, label, embed=self.is_embed)
            return spelled.replace("|", "\\|", 1) if "\\|" in self.raw else spelled
        file = f"{quote(target)}.md" + f"#{quote(heading)}" * bool(heading)
        return "!" * self.is_embed + f"[{label}]({file})"


@cached(2 * MB, lambda _, name: 2 * len(name))
def key(name: str) -> str:
    return " ".join(words.bare(words.APOSTROPHE.sub("", name)).split())


def wiki(target: str, heading: str = "", label: str = "", *, embed: bool = False) -> str:
    label = label.replace("[", "(").replace("]", ")")
    return "!" * embed + f"[[{target}{f'#{heading}' * bool(heading)}{f'|{label}' * bool(label)}]]"


def may_be_in(text: str) -> bool:
    return "[" in text and ("[[" in text or "](" in text)


@cached(2 * MB, lambda found, text: len(text) + BYTES * len(found))
def find(text: str, *, in_code_too: bool = False) -> tuple[PageLink, ...]:
    found = _pattern(text, in_code_too).finditer(text) if may_be_in(text) else ()
    return tuple(PageLink.of(one) for one in found if one["to"] or one["file"])


def replaced(text: str, by: Callable[[PageLink], str], *, in_code_too: bool = False) -> str:
    if not may_be_in(text):
        return text
    pattern = _pattern(text, in_code_too)
    return pattern.sub(
        lambda one: by(PageLink.of(one)) if one["to"] or one["file"] else one[0], text
    )


def swapped(text: str, by_raw: Mapping[str, str], *, in_code_too: bool = False) -> str:
    if not by_raw:
        return text
    return replaced(text, lambda link: by_raw.get(link.raw, link.raw), in_code_too=in_code_too)


def _pattern(text: str, in_code_too: bool) -> re.Pattern[str]:
    has_code = "`" in text or "~~~" in text
    return LINK_OR_CODE if has_code and not in_code_too else LINK


def as_words(text: str) -> str:
    """Each link that could tell more than its words do is cut down to them."""

    def cut(link: PageLink) -> str:
        return link.unfollowed if link.label or link.tells_in_plain_text else link.raw

    return replaced(text, cut, in_code_too=True)


def anchor(heading: str) -> str:
    return "-".join(["at", *words.of(heading)])
