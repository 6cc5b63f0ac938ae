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
from games.kit.encounter import Encounter, Fighter
from games.kit.fight_panels import initials_of
from sagas.screens import previously
from sagas.screens.screen import SeatScreen
from sagas.screens.tabs import shared

# As many as fit across the screen.
MOST_TURNS = 7
MOST_OF_THE_PARTY = 12
MOST_OF_A_SIDE = 6


@view
class TvStage:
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
def display(saga: SeatScreen) -> TvStage:
    page = stage.showing(saga)
    return TvStage(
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
class PageOnStage:
    name: str
    about: str
    pinned: Pinned | None
    notes: Notes | None


@panel("pictures/page_on_stage.html")
def page_on_stage(saga: Screen, page: Subject) -> PageOnStage:
    """A map has the stage to itself. Anything else has its words beside it."""
    pinned = picture_panels.pinned(saga, page)
    words = None if pinned and pinned.markers else notes(saga, page.notes, page)
    return PageOnStage(
        page.name, page.summary if isinstance(page, Character) else "", pinned, words
    )


@view
class Face:
    name: str
    initials: str
    portrait: str
    has_acted: bool


@panel("pictures/party_on_stage.html")
def party_on_stage(saga: Screen) -> tuple[Face, ...]:
    """In a fight the turn order takes their place."""
    party = [] if encounter.is_on(saga) else saga.party(Character)
    here = [one for one in party if not saga.is_absent(one)][:MOST_OF_THE_PARTY]
    return tuple(map(_face, here))


@view
class Turn:
    name: str
    # One fighter's, or those of a side that acts together.
    faces: tuple[Face, ...]
    more: int
    is_up: bool
    has_acted: bool


@view
class Order:
    round: int
    turns: tuple[Turn, ...]
    more: int


@panel("kit/turn_order.html")
def turn_order(saga: Screen) -> Order | None:
    """Whoever has just gone and then those who come next, so the end can be cut off."""
    fight = saga.find(Encounter)
    if fight is None:
        return None
    able = [one for one in fight.fighters if turns.is_able(saga, one)]
    order = list(dict.fromkeys(one.turn for one in able))
    if fight.turn in order:
        last = max(0, order.index(fight.turn) - 1)
        order = order[last:] + order[:last]
    shown = tuple(_turn(saga, fight, turn, able) for turn in order[:MOST_TURNS])
    return Order(fight.round, shown, len(order) - len(shown))


def _turn(saga: Screen, fight: Encounter, turn: str, able: list[Fighter]) -> Turn:
    fighters = [one for one in able if one.turn == turn]
    faces = tuple(_face(saga.get(Character, one.id), one.done) for one in fighters[:MOST_OF_A_SIDE])
    return Turn(
        name=turns.name_of(saga, turn),
        faces=faces,
        more=len(fighters) - len(faces),
        is_up=turn == turns.current(saga, fight),
        has_acted=all(one.done for one in fighters),
    )


def _face(sheet: Character, has_acted: bool = False) -> Face:
    return Face(sheet.name, initials_of(sheet.name), portrait_of(sheet), has_acted)
