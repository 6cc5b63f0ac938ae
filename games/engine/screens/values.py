"""Links, pictures and notes, as a view holds them."""

from typing import NamedTuple
from urllib.parse import urlencode

from games.engine.records.documents import Record
from games.engine.records.families import OwnNote, Subject
from games.engine.screens.screen import Address, has_a_sheet
from games.engine.state.state import State
from games.engine.text import comments, links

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


def editor_of(record: Record | str, field: str, **query: str) -> str:
    """The address of the editor of one of its `Markdown` fields."""
    return link("write", record, field=field, **query)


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
    # Where the target of each of its links leads, and whether that page is "missing" or "unclear".
    leads: tuple[tuple[str, str, str], ...] = ()
    # The id of the record that holds it, by which a seat may fetch its pictures.
    holder: str = ""


def notes(saga: State, text: str, on: Record | None = None) -> Notes | None:
    """`on` is the record that holds the text, whose folder settles a link to one of namesakes."""
    is_own = isinstance(on, OwnNote) and saga.viewer.acts_for(on)
    text = text if saga.is_gm or is_own else comments.without(text)
    distinct = dict.fromkeys(links.find(text))
    found = {one.target: one for one in distinct if one.path and not one.is_picture}
    names, id = saga.pages.names_for(found.values()), on.id if on else ""
    near = saga.pages.folder_of(id) if id and found else ""
    leads = []
    for target, one in found.items():
        meant = names.resolve(one, near)
        if len(meant) == 1:
            heading = names.heading_of(one) and f"#{links.anchor(one.heading)}"
            leads.append((target, link("about", meant[0].id) + heading, ""))
        elif meant or saga.is_gm:
            state = "unclear" if meant else "missing"
            leads.append((target, link("which", id, to=target), state))
    return Notes(text, tuple(leads), id) if text.strip() else None
