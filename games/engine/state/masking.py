"""A stored document with nothing in its text that a player may not read."""

import json
import re
from collections.abc import Callable

from games.engine.caching import MB, cached
from games.engine.records.documents import Row
from games.engine.state.index import markdown_fields
from games.engine.state.pages import Pages
from games.engine.text import comments, links
from games.engine.text.links import PageLink

JSON_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"')
# Each panel of a screen reads its records afresh.
KEPT_BYTES = 2 * MB


def text(pages: Pages, stored: str) -> str:
    shown = comments.without(stored)
    masks = pages.masks(set(links.find(shown, in_code_too=True)))
    return links.swapped(shown, masks, in_code_too=True)


def row(pages: Pages, stored: Row) -> Row:
    if _is_plain(stored.document):
        return stored
    return _masked(stored, frozenset(pages.masks(_telling(stored)).items()))


@cached(KEPT_BYTES // 2, lambda _, document: len(document))
def _is_plain(document: str) -> bool:
    return not (links.may_be_in(document) or comments.may_be_in(document))


@cached(KEPT_BYTES, lambda found, stored: len(stored.document) + links.BYTES * len(found))
def _telling(stored: Row) -> set[PageLink]:
    found = set()

    def noted(link: PageLink) -> str:
        found.add(link)
        return link.raw

    _rewritten(stored, noted)
    return {link for link in found if link.is_telling}


@cached(KEPT_BYTES, lambda _, stored, masks: 2 * len(stored.document) + links.BYTES * len(masks))
def _masked(stored: Row, masks: frozenset[tuple[str, str]]) -> Row:
    by_raw = dict(masks)
    return _rewritten(stored, lambda link: by_raw.get(link.raw, link.raw))


def _rewritten(stored: Row, by: Callable[[PageLink], str]) -> Row:
    def labelled(link: PageLink) -> str:
        return by(link) if link.tells_in_plain_text else link.raw

    def elsewhere(string: re.Match[str]) -> str:
        """A link or a comment can be typed anywhere, even where it will not be drawn as one."""
        if "%%" not in string[0] and "[[" not in string[0]:
            return string[0]
        # A field such as a name may not be empty.
        shown = comments.without_closed(json.loads(string[0])).strip() or "…"
        return json.dumps(links.replaced(shown, labelled, in_code_too=True))

    record = stored.read()
    texts = {
        name: links.replaced(comments.without(getattr(record, name)), by, in_code_too=True)
        for name in markdown_fields(type(record))
    }
    rest = record.model_copy(update=dict.fromkeys(texts, "")).as_document()
    document = json.loads(JSON_STRING.sub(elsewhere, rest)) | texts
    return stored._replace(document=json.dumps(document, ensure_ascii=False, separators=(",", ":")))
