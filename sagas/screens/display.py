"""The TV as a stage: the horizon and the hour, what the GM shows, and whose turn it is."""

from games.common import picture_panels, stage
from games.common.picture_panels import Pinned
from games.engine import (
    Character,
    Notes,
    Screen,
    Slot,
    Subject,
    Title,
    calendar,
    notes,
    panel,
    portrait_of,
    view,
)
from games.kit import encounter, turns
from games.kit.encounter import Encounter
from games.kit.fight_panels import initials_of
from sagas.screens import previously
from sagas.screens.screen import SeatScreen
from sagas.screens.tabs import shared

# As many as fit across the screen.
MOST_TURNS = 7
MOST_OF_THE_PARTY = 12


@view
class Stage:
    title: str
    day: str
    date: str
    hour: str
    sky: str
    turn_order: Slot
    # What the GM has put on, or else the party.
    page: Slot | None
    party: Slot | None
    # A panel that stands in front of those while it lasts.
    in_front: Slot | None


@shared("display", "Display", listed=False)
@panel("tabs/display.html")
def display(saga: SeatScreen) -> Stage:
    page = stage.showing(saga)
    return Stage(
        title=saga.the(Title).name,
        day=f"{saga.now:%A}",
        date=calendar.spell_date(saga.now),
        hour=f"{saga.now:%H:%M}",
        sky=calendar.sky(saga.now),
        turn_order=turn_order(),
        page=page_on_stage(page) if page else None,
        party=None if page else party_on_stage(),
        in_front=saga.game.stage(saga) or previously.on_stage(saga),
    )


@view
class Shown:
    name: str
    about: str
    pinned: Pinned | None
    notes: Notes | None


@panel("pictures/page_on_stage.html")
def page_on_stage(saga: Screen, page: Subject) -> Shown:
    """A map has the stage to itself. Anything else has its words beside it."""
    pinned = picture_panels.pinned(saga, page)
    words = None if pinned and pinned.markers else notes(saga, page.notes, page)
    return Shown(page.name, page.summary if isinstance(page, Character) else "", pinned, words)


@view
class Face:
    name: str
    initials: str
    portrait: str
    is_up: bool = False
    has_acted: bool = False


@panel("pictures/party_on_stage.html")
def party_on_stage(saga: Screen) -> tuple[Face, ...]:
    """In a fight the turn order takes their place."""
    party = [] if encounter.is_on(saga) else saga.party(Character)
    here = [one for one in party if not saga.is_absent(one)][:MOST_OF_THE_PARTY]
    return tuple(Face(one.name, initials_of(one.name), portrait_of(one)) for one in here)


@view
class Order:
    round: int
    faces: tuple[Face, ...]
    more: int


@panel("kit/turn_order.html")
def turn_order(saga: Screen) -> Order | None:
    """Whoever has just gone and then those who come next, so the end can be cut off."""
    fight = saga.find(Encounter)
    if fight is None:
        return None
    order = list(dict.fromkeys(one.turn for one in fight.fighters if turns.is_able(saga, one)))
    if fight.turn in order:
        last = max(0, order.index(fight.turn) - 1)
        order = order[last:] + order[:last]
    faces = tuple(_turn(saga, fight, turn) for turn in order[:MOST_TURNS])
    return Order(fight.round, faces, len(order) - len(faces))


def _turn(saga: Screen, fight: Encounter, turn: str) -> Face:
    name, sheet = turns.name_of(saga, turn), saga.find(Character, turn)
    return Face(
        name=name,
        initials=initials_of(name),
        portrait=portrait_of(sheet) if sheet else "",
        is_up=turn == fight.turn,
        has_acted=all(one.done for one in fight.fighters if one.turn == turn),
    )
