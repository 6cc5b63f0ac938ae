"""Pages as cards on shelves, a screenful at a time."""

from collections.abc import Iterable, Mapping

from games.engine import (
    SCREENFUL,
    Brief,
    Character,
    Named,
    Screen,
    Subject,
    family_of,
    link,
    picture_link,
    ui,
    view,
)

MOST_SHOWN = 5 * SCREENFUL
PEOPLE = {"party": "The party", "npcs": "People", "gone": "Dead and gone"}
PLACES = {"place": "Places", "faction": "Factions"}
# Brings the styles of these tabs, and sends whatever an editor on this device could not.
EXTRAS = ui.drawing("notes/extras.html", None)


@view
class PageCard:
    name: str
    link: str
    portrait: str
    about: str
    tag: str


def download(words: str, address: str) -> ui.Content:
    return ui.drawing("notes/download.html", Named(words, address))


def secrecy(page: Brief | Subject) -> str:
    """Nothing, for a page that everyone knows."""
    return "" if page.audience is None else "shown to some" if page.audience else "hidden"


def search_box(saga: Screen, label: str) -> ui.Content:
    return ui.search(link(saga.address.tab), saga.query.get("q", ""), label)


def shelves(saga: Screen, headings: Mapping[str, str], empty: str = "") -> ui.Content:
    """One for each of these sorts of page, narrowed by the search box."""
    typed, opened = saga.query.get("q", ""), saga.query.get("more", "")
    most = MOST_SHOWN if opened in headings else SCREENFUL
    filled = []
    for sort in [opened] if opened in headings else headings:
        if typed.strip():
            found = saga.pages.search(typed, sort, last=most + 1)
        else:
            found = saga.pages.listed(sort, last=most + 1)
        more = Named("Show more", link(saga.address.tab, q=typed, more=sort))
        rest = "Find the rest by name." if opened else more
        if found:
            filled.append(shelf(saga, headings[sort], found[:most], len(found) > most and rest))
    return filled or ui.empty("No page has those words." if typed else empty)


def shelf(saga: Screen, heading: str, pages: Iterable[Brief], *under: ui.Content) -> ui.Content:
    pages = list(pages)
    saga.fetch_ahead(Character, (one.id for one in pages if family_of(one.id) == Character.family))
    cards = tuple(_card(saga, page) for page in pages)
    drawn = ui.drawing("notes/shelf.html", cards)
    return bool(cards) and (ui.text(heading, tone="label"), drawn, ui.text(under, tone="muted"))


def _card(saga: Screen, page: Brief) -> PageCard:
    about = page.summary
    if family_of(page.id) == Character.family and (one := saga.find(Subject, page.id)):
        about = (isinstance(one, Character) and one.fate) or one.summary
    return PageCard(
        name=page.name,
        link=link(*page.address),
        portrait=page.portrait and picture_link(page.id, page.portrait, "small"),
        about=about,
        tag=secrecy(page),
    )
