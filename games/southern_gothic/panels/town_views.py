"""Small views that several tabs share. `town_parts.html` draws them."""

from typing import Any, NamedTuple

from games.engine import Button, Named, Screen, Table, link, tap, view
from games.kit import fight_moves
from games.southern_gothic.model import bonds
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.town import places
from games.southern_gothic.town.places import Locale


@view
class PlaceCard:
    name: Named
    summary: str
    problem: str
    is_thriving: bool


def place_card(place: Locale) -> PlaceCard:
    name = Named(place.name, link("about", place))
    return PlaceCard(name, place.summary, place.problem, place.standing == "Town")


def founded_places(saga: Screen) -> tuple[PlaceCard, ...]:
    return tuple(map(place_card, places.founded(saga)))


@view
class BondLine:
    other: Named
    fate: str
    role: str
    text: str


def bond_lines(saga: Screen, sheet: Sheet) -> tuple[BondLine, ...]:
    return tuple(
        BondLine(
            Named(other.name, link("about", other)), other.fate, tie.role_of(other.id), tie.text
        )
        for tie, other in bonds.ties_of(saga, sheet)
    )


class Search(NamedTuple):
    action: str
    words: str


def search_of(saga: Screen) -> Search:
    return Search(link(*saga.address), saga.query.get("q", ""))


class Trail(NamedTuple):
    steps: tuple[str, ...]
    # Counted from 1.
    at: int


def is_stand_in(saga: Screen, table: Table[Any]) -> bool:
    return bool(saga.table(table).stand_in)


def into_a_fight(saga: Screen, sheet: Sheet, text: str) -> Button | None:
    if not has_a_body(sheet):
        return None
    joining = tap(saga, fight_moves.join_fight, text, sheet=sheet)
    return joining or tap(saga, fight_moves.start_fight, text, foes=[sheet])


def sheet_on(saga: Screen) -> Sheet | None:
    """The character whose screen this is."""
    return saga.character if isinstance(saga.character, Sheet) else None
