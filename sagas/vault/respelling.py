"""Writing a link again, where Haint and Obsidian would not take it to mean the same."""

import re
from collections.abc import Callable
from urllib.parse import quote

from games.common.arrivals import Writing
from games.engine import Names, links
from games.engine.text.links import PageLink

IN_A_TABLE = re.compile(r"^[ \t>]*\|.*", re.MULTILINE)


def rewritten(writing: Writing, by: Callable[[PageLink], str]) -> Writing:
    gm_notes = writing.gm_notes and _rewritten(writing.gm_notes, by)
    return writing.model_copy(update={"notes": _rewritten(writing.notes, by), "gm_notes": gm_notes})


def to(link: PageLink, target: str, names: Names) -> str:
    """It reads as it did. `names` are those among which it was written."""
    heading = names.heading_of(link)
    words = link.label or (link.name if heading else link.words)
    is_implied = link.is_wiki and words == target.rpartition("/")[2]
    return link.leading_to(target, heading, "" if is_implied else words)


def picture(link: PageLink, address: str) -> str:
    label = link.label.replace("[", "(").replace("]", ")")
    return f"![{label}]({quote(address)})"


def _rewritten(text: str, by: Callable[[PageLink], str]) -> str:
    """A link that has gained a bar must not end its cell."""
    new = links.replaced(text, by)
    if new == text:
        return text
    kept = {link.raw for link in links.find(text)}

    def escaped(link: PageLink) -> str:
        return link.raw if link.raw in kept else re.sub(r"(?<!\\)\|", r"\\|", link.raw)

    return IN_A_TABLE.sub(lambda row: links.replaced(row[0], escaped), new)
