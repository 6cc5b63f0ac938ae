"""Prep and People are each made of sections. A section is a tab, reached from a row of them."""

from games.engine import Tab, link, ui
from sagas.screens.screen import SeatScreen
from sagas.screens.tabs import SHARED

# Where a game's own sections go among the shared ones.
GAMES_PLACE = 50


def under(saga: SeatScreen) -> str:
    """The tab in the bar that the open one is reached from."""
    name = saga.tab.name
    for outer, tabs in saga.game.sections.items() if saga.is_gm else ():
        if any(tab.name == name for tab in tabs):
            return outer
    found = SHARED[name].under if name in SHARED else saga.tab.under
    return (found(saga) if callable(found) else found) or name


def is_one(saga: SeatScreen) -> bool:
    name = saga.tab.name
    is_inside = SHARED[name].section if name in SHARED else under(saga) != name
    return bool(is_inside or saga.sections_of(name))


@ui.panel
def sections(saga: SeatScreen) -> ui.Content:
    outer = under(saga)
    placed = [
        (tab.section, Tab(name, tab.first_section or tab.label))
        for name, tab in SHARED.items()
        if tab.section and outer in (name, tab.under)
    ]
    own = saga.game.sections.get(outer) or saga.sections_of(outer)
    placed += [(GAMES_PLACE, tab) for tab in own if tab.when is None or tab.when(saga)]
    tabs = [tab for _, tab in sorted(placed, key=lambda pair: pair[0]) if saga.has_tab(tab.name)]
    links = tuple((tab.label, link(tab.name), tab.name == saga.tab.name) for tab in tabs)
    return len(links) > 1 and ui.drawing("notes/sections.html", links)
