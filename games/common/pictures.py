"""A page's own picture, and the pins that make it a map."""

from collections.abc import Callable
from typing import Annotated, Self

from games.common import choosing
from games.engine import (
    GM,
    GM_ONLY,
    PICTURE,
    PLAYERS,
    Ask,
    Fact,
    Locked,
    Mine,
    Note,
    Open,
    OwnNote,
    Place,
    Play,
    Refusal,
    State,
    Subject,
    move,
)

# A pin's place is in this many parts of the picture's width and height.
PARTS = 10_000
MOST_PINS = 200

# But for those of a player's notebook, which are theirs to show.
AnyPage = Annotated[Subject, Ask("Page", only=lambda page: not isinstance(page, OwnNote))]
PictureRef = Annotated[str, Ask(hidden=True)]
Along = Annotated[int, Ask(low=0, high=PARTS, hidden=True)]


class MapPin(Fact, kind="MapPin"):
    """Marks `page` on the picture of its `owner`."""

    page: Open[Locked[str]]
    x: Open[Locked[int]]
    y: Open[Locked[int]]

    def as_known(self, knows: Callable[[str], bool]) -> Self | None:
        return self if knows(self.owner) and knows(self.page) else None


def pins_on(saga: State, subject: Subject) -> list[tuple[MapPin, Subject]]:
    """Each with the page that it leads to."""
    pins = saga.all(MapPin, owner=subject.id)
    return [(pin, page) for pin in pins if (page := saga.find(Subject, pin.page))]


@move("Set a portrait", by=PLAYERS)
def set_portrait(play: Play, subject: Mine[AnyPage], portrait: PictureRef = "") -> None:
    subject.portrait = portrait and _checked(portrait)
    play.keep_between(subject.audience)
    play.title = f"{subject} has {'a new' if portrait else 'no'} picture"


@move("Add a map or handout", by=GM)
def add_picture(play: Play, name: str, portrait: PictureRef) -> None:
    play.add(Note(name=name, portrait=_checked(portrait), audience=[]))
    play.keep_between(GM_ONLY)
    play.title = f"A new picture: {name}"


def _checked(ref: str) -> str:
    if not PICTURE.fullmatch(ref):
        raise Refusal("Upload a picture first.")
    return ref


def _pages(play: State, look_for: str) -> dict[str, str]:
    return choosing.options(play, ["place", "faction", "party", "npcs", "gone", "note"], look_for)


@move("Add a pin", by=GM, when=lambda subject: subject.portrait)
def add_pin(
    play: Play,
    subject: AnyPage,
    page: Annotated[Subject | None, Ask("It leads to", options=_pages, suggests=True)] = None,
    name: Annotated[str, Ask("Or to a new, hidden place called")] = "",
    x: Along = PARTS // 2,
    y: Along = PARTS // 2,
) -> None:
    """The players see the pin only while they can see its page."""
    if bool(page) == bool(name):
        raise Refusal("Choose a page or name a new place, but not both.", field="name")
    if len(pins_on(play, subject)) >= MOST_PINS:
        raise Refusal(f"A map takes up to {MOST_PINS} pins.")
    page = page or play.add(Place(name=name, audience=[]))
    play.add(MapPin(owner=subject.id, page=page.id, x=x, y=y))
    play.keep_between(GM_ONLY)
    play.title = f"{page} is pinned on {subject}"


@move("Move the pin", by=GM, small=True)
def move_pin(play: Play, pin: MapPin, x: Along = PARTS // 2, y: Along = PARTS // 2) -> None:
    pin.x, pin.y = x, y
    play.keep_between(GM_ONLY)
    play.title = f"The pin of {play.get(Subject, pin.page)} is moved"


@move("Remove the pin", by=GM, small=True)
def remove_pin(play: Play, pin: MapPin) -> None:
    play.remove(pin)
    play.keep_between(GM_ONLY)
    play.title = f"The pin of {play.get(Subject, pin.page)} is removed"
