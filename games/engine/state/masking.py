"""A stored document with nothing in its text that a player may not read."""

import json
import re

from games.engine.records.documents import Row
from games.engine.state.index import markdown_fields
from games.engine.state.pages import Pages
from games.engine.text import comments, links

JSON_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"')


def text(pages: Pages, stored: str) -> str:
    return pages.masked(comments.without(stored))


def row(pages: Pages, stored: Row) -> Row:
    if not (links.may_be_in(stored.document) or "%%" in stored.document):
        return stored
    record = stored.read()
    for name in markdown_fields(type(record)):
        setattr(record, name, text(pages, getattr(record, name)))
    document = JSON_STRING.sub(lambda string: _string(pages, string[0]), record.as_document())
    return stored._replace(document=document)


def _string(pages: Pages, string: str) -> str:
    """A link can be typed anywhere, even where it will not be drawn as one."""
    if "[[" not in string or "|" not in string:
        return string
    return json.dumps(pages.masked(json.loads(string), labelled_only=True))
