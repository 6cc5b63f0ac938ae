"""The People tab's own sections, and the list of every page."""

from characters.screens.shelves import EXTRAS, PEOPLE, PLACES, search_box, shelves
from games.common import improvising, pages
from games.engine import Screen, ask, tap, ui
from sagas.screens.tabs import shared


@shared("people", "People", section=10)
@ui.panel
def people(saga: Screen) -> ui.Content:
    add = ui.row(
        ui.primary(ask(saga, pages.add_page, "Add a person", sort="person", folder="")),
        tap(saga, improvising.improvise_person, "Make someone up"),
    )
    empty = "Add a person, or make one up." if saga.is_gm else "They appear as you meet them."
    return (
        ui.row(search_box(saga, "A name, or words in the notes"), add, css="finder"),
        shelves(saga, PEOPLE, f"Nobody yet. {empty}"),
    )


@shared("places-and-factions", "Places and factions", listed=False, under="people", section=20)
@ui.panel
def places_and_factions(saga: Screen) -> ui.Content:
    add = ui.row(
        ui.primary(ask(saga, pages.add_page, "Add a place", sort="place", folder="")),
        ask(saga, pages.add_page, "Add a faction", sort="faction", folder=""),
    )
    empty = "Add one, and link to it." if saga.is_gm else "They appear as you find them."
    return (
        ui.row(search_box(saga, "A name, or words in the notes"), add, css="finder"),
        shelves(saga, PLACES, f"No places or factions yet. {empty}"),
    )


@shared("pages", "All pages", listed=False, under="people")
@ui.panel
def every_page(saga: Screen) -> ui.Content:
    others = {"note": "Notes and handouts", "notebook": "Players' pages"}
    empty = "Add one." if saga.is_gm else "They appear as you meet people and find places."
    box = search_box(saga, "A name, or words in the notes")
    return (
        EXTRAS,
        ui.row(box, ask(saga, pages.add_page), css="finder"),
        shelves(saga, PEOPLE | PLACES | others, f"No pages yet. {empty}"),
    )
