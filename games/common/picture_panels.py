"""A page's picture with its pins, wherever it shows."""

from games.common import handouts, pictures, stage
from games.common.pictures import PARTS, MapPin
from games.engine import (
    Button,
    Notes,
    Screen,
    State,
    Subject,
    ask,
    fields_of,
    link,
    notes,
    on_offer,
    panel,
    portrait_of,
    tap,
    view,
)

# Past these, a pin's label would run off the picture, so it lies on the other side of its point.
FAR_RIGHT, FAR_UP = 0.7, 0.1


@view
class Marker:
    id: str
    name: str
    # As shares of the picture's width and height.
    x: float
    y: float
    is_hidden: bool

    @property
    def lies(self) -> str:
        return f"{'left' if self.x > FAR_RIGHT else ''} {'below' if self.y < FAR_UP else ''}"


@view
class Pinned:
    name: str
    medium: str
    full: str
    markers: tuple[Marker, ...]


def pinned(saga: State, page: Subject) -> Pinned | None:
    if not page.portrait:
        return None
    markers = tuple(_marker(pin, target) for pin, target in pictures.pins_on(saga, page))
    return Pinned(page.name, portrait_of(page, "medium"), portrait_of(page, "full"), markers)


def _marker(pin: MapPin, page: Subject) -> Marker:
    return Marker(pin.id, page.name, pin.x / PARTS, pin.y / PARTS, page.audience is not None)


def full_screen(saga: Screen, page: Subject) -> str:
    """The address of its picture, which closes back to this screen."""
    return link("view", page, back=str(saga.address))


def handing_out(saga: State, page: Subject) -> tuple[Button, ...]:
    return on_offer(
        tap(saga, handouts.hand_out_page, "Hand out to all", subject=page),
        ask(saga, handouts.hand_out_page, "To some…", subject=page),
        stage.tv_button(saga, page),
    )


@view
class ShownPicture:
    pinned: Pinned | None
    # Nothing for the TV, which cannot be tapped.
    opens: str
    upload: str = ""
    remove: Button | None = None


@panel("pictures/picture.html")
def small_map(saga: Screen, page: Subject) -> ShownPicture:
    opens = "" if saga.viewer.role == "display" else full_screen(saga, page)
    return ShownPicture(pinned(saga, page), opens)


@panel("pictures/picture.html")
def picture(saga: Screen, page: Subject) -> ShownPicture:
    """For the page itself, where whoever it belongs to can change it."""
    remove = tap(saga, pictures.set_portrait, "Remove it", subject=page)
    return ShownPicture(
        pinned=pinned(saga, page),
        opens=full_screen(saga, page),
        upload=link("portrait", page) if remove else "",
        remove=remove if page.portrait else None,
    )


@view
class HandedOut:
    pinned: Pinned | None = None
    opens: str = ""
    notes: Notes | None = None


@fields_of(handouts.read_handout, "common/handout.html")
def handout(play: State, prompt: handouts.Handout | None) -> HandedOut:
    page = prompt and play.find(Subject, prompt.subject)
    if not page:
        return HandedOut()
    return HandedOut(pinned(play, page), link("view", page), notes(play, page.notes, page))
