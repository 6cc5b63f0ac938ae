"""God's Places tab, with the weather."""

from games.common import pages
from games.engine import Button, Screen, ask, link, panel, tap, view
from games.southern_gothic.panels.town_views import (
    PlaceCard,
    Search,
    is_stand_in,
    place_card,
    search_of,
)
from games.southern_gothic.town import places, weather


@view
class ListedPlace:
    card: PlaceCard
    edit: str
    reroll: Button | None
    reveal: Button | None
    executes: bool


@view
class PlacesTab:
    weather: str
    roll_weather: Button | None
    nearby: Button | None
    far: Button | None
    particular: Button | None
    is_stand_in: bool
    search: Search | None
    places: tuple[ListedPlace, ...]


@panel("southern_gothic/places.html")
def places_tab(saga: Screen) -> PlacesTab:
    search = search_of(saga)
    listed = [
        ListedPlace(
            place_card(place),
            link("edit", place),
            tap(saga, places.reroll_problem, locale=place),
            tap(saga, pages.reveal_page, subject=place),
            place.executes,
        )
        for place in places.listed(saga, search.words)
    ]
    return PlacesTab(
        weather=weather.today(saga),
        roll_weather=tap(saga, weather.roll_weather),
        nearby=tap(saga, places.add_locale, "Roll a place nearby"),
        far=tap(saga, places.add_locale, "Roll one in another State", far=True),
        particular=ask(saga, places.add_locale, "Somewhere in particular"),
        is_stand_in=is_stand_in(saga, places.PLACE_NAMES),
        search=search if search.words or len(listed) >= places.MOST_LISTED else None,
        places=tuple(listed),
    )
