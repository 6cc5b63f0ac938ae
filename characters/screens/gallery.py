"""The GM's list of maps and handouts."""

from characters.screens.shelves import secrecy
from games.common import handouts, picture_panels, stage
from games.engine import (
    SCREENFUL,
    Button,
    Screen,
    Subject,
    Tag,
    link,
    on_offer,
    panel,
    portrait_of,
    tap,
    view,
)
from sagas.screens.tabs import shared


@view
class Tile:
    name: str
    page: str
    opens: str
    picture: str
    tag: Tag | None
    buttons: tuple[Button, ...]


@view
class Gallery:
    tiles: tuple[Tile, ...]
    more: int
    address: str
    words: str
    upload: str


@shared("handouts", "Maps and handouts", gm_only=True, listed=False, under="prep", section=20)
@panel("pictures/gallery.html")
def gallery(saga: Screen) -> Gallery:
    """Each place or note with a picture, and each note that a player has been given."""
    words = saga.query.get("q", "")
    pages = saga.pages.listed("place", "faction", "note", words=words)
    found = [one for one in pages if one.portrait or (one.sort == "note" and one.audience != ())]
    shown = (saga.find(Subject, one.id) for one in found[:SCREENFUL])
    tiles = tuple(_tile(saga, page) for page in shown if page)
    return Gallery(tiles, len(found) - len(tiles), link("handouts"), words, link("portrait"))


def _tile(saga: Screen, page: Subject) -> Tile:
    about = link("about", page)
    return Tile(
        name=page.name,
        page=about,
        opens=picture_panels.full_screen(saga, page) if page.portrait else about,
        picture=portrait_of(page),
        tag=_tag(saga, page),
        buttons=on_offer(
            tap(saga, handouts.hand_out_page, subject=page), stage.tv_button(saga, page)
        ),
    )


def _tag(saga: Screen, page: Subject) -> Tag | None:
    if saga.the(stage.Stage).page == page.id:
        return Tag("on the TV", "good")
    return Tag(secrecy(page), "odd") if secrecy(page) else None
