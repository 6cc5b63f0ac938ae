"""`[[Name]]` and `[[Name|words]]`, whose name is a secret for as long as its page is."""

import json
import re
from collections.abc import Callable, Container

LINK = re.compile(r"\[\[([^\[\]|\n]{1,300})(?:\|([^\[\]\n]{1,300}))?\]\]")
WORDED = re.compile(r"\[\[([^\[\]|\n]+)\|([^\n]{0,300}?)\]\]")
JSON_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')
# Asked only when there is a link, since it reads every page.
KnownPages = Callable[[], Container[str]]


def key(name: str) -> str:
    return " ".join(name.split()).casefold()


def as_words(text: str) -> str:
    return masked(text, frozenset)


def masked(text: str, known: KnownPages) -> str:
    """A page that is hidden reads just as one that does not exist."""
    return WORDED.sub(lambda link: link[0] if key(link[1]) in known() else link[2], text)


def masked_in_json(document: str, known: KnownPages) -> str:
    def mask(string: re.Match[str]) -> str:
        has_link = "[[" in string[0]
        return json.dumps(masked(json.loads(string[0]), known)) if has_link else string[0]

    return JSON_STRING.sub(mask, document)


def restored(typed: str, stored: str, known: KnownPages) -> str:
    """Someone's new text, with the links that they could not see put back round their words."""
    done, rest = "", typed
    for link in WORDED.finditer(stored):
        if key(link[1]) not in known() and link[2] and link[0] not in rest:
            before, found, after = rest.partition(link[2])
            if found:
                done, rest = done + before + link[0], after
    return done + rest
