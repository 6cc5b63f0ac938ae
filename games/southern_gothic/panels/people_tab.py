"""A player's People tab: their Bonds and household, and whoever they have met."""

from games.engine import Button, Named, Screen, Slot, ask, link, panel, view
from games.southern_gothic.model.household import household_of, members_of
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.panels import bond_diagram
from games.southern_gothic.panels.cult_card import cult_card
from games.southern_gothic.panels.town_views import (
    BondLine,
    PlaceCard,
    Search,
    bond_lines,
    founded_places,
    search_of,
    sheet_on,
)
from games.southern_gothic.town import households, townsfolk, weather


@view
class HouseholdCard:
    name: str
    members: str
    has_one_ec: bool
    move_out: Button | None


@view
class PeopleTab:
    bonds: tuple[BondLine, ...] | None
    household: HouseholdCard | None
    cult: Slot
    diagram: Slot
    places: tuple[PlaceCard, ...]
    weather: str
    search: Search
    # Each with their summary, and whether they are known to be in the Cult.
    people: tuple[tuple[Named, str, bool], ...]


@panel("southern_gothic/people.html")
def people_tab(saga: Screen) -> PeopleTab:
    sheet, search = sheet_on(saga), search_of(saga)
    return PeopleTab(
        bonds=bond_lines(saga, sheet) if sheet else None,
        household=_household(saga, sheet) if sheet else None,
        cult=cult_card(),
        diagram=bond_diagram.party_bonds(),
        places=founded_places(saga),
        weather=weather.today(saga),
        search=search,
        people=tuple(
            (Named(one.name, link("about", one)), one.summary, bool(one.roots.cult_rank))
            for one in reversed(townsfolk.listed(saga, search.words))
        ),
    )


def _household(saga: Screen, sheet: Sheet) -> HouseholdCard | None:
    found = household_of(saga, sheet)
    if found is None:
        return None
    members = ", ".join(map(str, members_of(saga, found)))
    move_out = ask(saga, households.leave_household, sheet=sheet)
    return HouseholdCard(found.name, members, found.one_ec, move_out)
