"""The tabs for founding, making characters and keeping the town."""

from games.game import Tab
from games.southern_gothic import creation, drafts, founding
from games.state import State

is_founded = founding.is_over


def _all_are_being_made(state: State) -> bool:
    """Before the first Gothic this is God's main screen. A latecomer does not take it over."""
    return not state.session and bool(drafts.unfinished(state))


def _one_is_wanted(state: State) -> bool:
    return creation.is_wanted(state) and not _all_are_being_made(state)


FOUNDING = Tab("founding", "Founding", founding.is_under_way)

GM_FIRST = [FOUNDING, Tab("create", "New folk", _all_are_being_made)]
GM_LATER = [
    Tab("create", "New folk", _one_is_wanted),
    Tab("townsfolk", "Townsfolk"),
    Tab("places", "Places"),
]
PLAYER_FIRST = [FOUNDING, Tab("create", "Create", creation.is_wanted)]
PLAYER_LATER = [Tab("folks", "People", is_founded)]
