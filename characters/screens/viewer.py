"""A page's picture on the whole screen, with a card for each of its pins."""

from textwrap import shorten

from games.common import notebook, pages, picture_panels, pictures
from games.common.picture_panels import Pinned
from games.common.pictures import MapPin
from games.engine import (
    Button,
    Named,
    Record,
    Screen,
    Subject,
    ask,
    editor_of,
    holds_picture,
    link,
    markdown,
    on_offer,
    panel,
    picture_link,
    tap,
    view,
)
from sagas.screens.tabs import shared

LONGEST_GIST = 160


@view
class PinCard:
    id: str
    name: str
    gist: str
    own_note: str
    is_hidden: bool
    links: tuple[Named, ...]
    add_note: Button | None
    reveal: Button | None
    move: Button | None
    remove: Button | None


@view
class Viewed:
    close: str
    pinned: Pinned | None = None
    is_hidden: bool = False
    cards: tuple[PinCard, ...] = ()
    add_pin: Button | None = None
    buttons: tuple[Button, ...] = ()


@shared("view", "Picture", listed=False)
@panel("pictures/viewer.html")
def viewer(saga: Screen) -> Viewed:
    page, close = saga.subject, link(saga.query.get("back", ""))
    if page and "picture" in saga.query:
        return _from_a_text(saga, page, saga.query["picture"])
    return _of_a_page(saga, page, close) if isinstance(page, Subject) else Viewed(close)


def _of_a_page(saga: Screen, page: Subject, close: str) -> Viewed:
    return Viewed(
        close=close,
        pinned=picture_panels.pinned(saga, page),
        is_hidden=page.audience == [],
        cards=tuple(_card(saga, pin, target) for pin, target in pictures.pins_on(saga, page)),
        add_pin=ask(saga, pictures.add_pin, subject=page),
        buttons=picture_panels.handing_out(saga, page),
    )


def _from_a_text(saga: Screen, holder: Record, ref: str) -> Viewed:
    close = link(*holder.address)
    if not holds_picture(holder, ref):
        return Viewed(close)
    if isinstance(holder, Subject) and holder.portrait == ref:
        return _of_a_page(saga, holder, close)
    sizes = picture_link(holder, ref, "medium"), picture_link(holder, ref, "full")
    adopt = tap(
        saga, pictures.set_portrait, "Make it the page's picture", subject=holder, portrait=ref
    )
    return Viewed(close, Pinned(str(holder), *sizes, ()), buttons=on_offer(adopt))


def _card(saga: Screen, pin: MapPin, page: Subject) -> PinCard:
    ways = [Named("Open its page", link("about", page))]
    if page.portrait:
        ways.append(Named("Open its picture", picture_panels.full_screen(saga, page)))
    note = notebook.about(saga, page)
    if note:
        ways.append(Named("Edit my note", editor_of(note, "notes")))
    return PinCard(
        id=pin.id,
        name=page.name,
        gist=_gist(page.notes) or page.summary,
        is_hidden=page.audience is not None,
        links=tuple(ways),
        own_note=_gist(note.notes) if note else "",
        add_note=None if note else tap(saga, notebook.add_note_about, "Add a note", subject=page),
        reveal=tap(saga, pages.reveal_page, subject=page, from_afar=True),
        move=tap(saga, pictures.move_pin, "Move", pin=pin),
        remove=tap(saga, pictures.remove_pin, "Unpin", pin=pin),
    )


def _gist(text: str) -> str:
    return shorten(markdown.plain(text[: 4 * LONGEST_GIST]), LONGEST_GIST, placeholder="…")
