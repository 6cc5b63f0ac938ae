"""Links, pictures and notes, as a view holds them."""

from typing import NamedTuple
from urllib.parse import urlencode

from games.engine.records.documents import Record
from games.engine.records.families import Subject
from games.engine.screens.screen import Address, has_a_sheet
from games.engine.state import links
from games.engine.state.state import State

# Stands for the seat's own address, so that many seats can share one view and one drawing.
SEAT = "\x01"


def link(tab: str = "", subject: Record | str | None = None, /, **query: str) -> str:
    """The address of one of this seat's tabs."""
    id = subject.id if isinstance(subject, Record) else subject or ""
    return f"{SEAT}{Address(tab, id)}{f'?{urlencode(query)}' if query else ''}"


def page_of(saga: State, record: Record) -> str:
    """Its sheet for someone who plays it, and otherwise the page about it."""
    if has_a_sheet(record) and saga.viewer.acts_for(record):
        return link("sheet", record)
    return link("about", record) if isinstance(record, Subject) else link()


class Named(NamedTuple):
    """A link with its words."""

    name: str
    link: str


class Tag(NamedTuple):
    text: str
    # "good", "bad" or "odd".
    tone: str = ""


class Notes(NamedTuple):
    """Markdown, drawn by `markdown(view.notes)`."""

    text: str
    # The id of the page that each of its `[[links]]` leads to.
    pages: tuple[tuple[str, str], ...] = ()


def notes(saga: State, text: str) -> Notes | None:
    names = {links.key(found[1]) for found in links.LINK.finditer(text)}
    pages = [(name, id) for name in sorted(names) if (id := saga.pages_by_name.get(name))]
    return Notes(text, tuple(pages)) if text else None
