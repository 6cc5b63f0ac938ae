"""Notes on a Southern Gothic, by J-M Rose."""

from datetime import datetime

from games.engine import Game, State, Tab
from games.southern_gothic import aging, by_hand, creation, days, demo, drafts, founding
from games.southern_gothic.panels import top
from games.southern_gothic.sheet import Sheet


def _has_a_character(state: State) -> bool:
    return any(not sheet.roots.draft for sheet in state.mine(Sheet))


def _can_shop(state: State) -> bool:
    """While a character is being made, that tab takes the store's place on a phone."""
    return _has_a_character(state) and not creation.is_wanted(state)


def _all_are_being_made(state: State) -> bool:
    """Before the first Gothic this is God's main screen. A latecomer does not take it over."""
    return not state.session and bool(drafts.unfinished(state))


def _one_is_wanted(state: State) -> bool:
    return creation.is_wanted(state) and not _all_are_being_made(state)


GAME = Game(
    package="southern_gothic",
    name="Notes on a Southern Gothic",
    pitch="Family, debt and damnation in a small town, from the summer of 1987 on.",
    credit="Notes on a Southern Gothic is by J-M Rose.",
    gm="God",
    session="Gothic",
    place=1,
    starts=datetime(1987, 6, 1, 8),
    sheet=Sheet,
    gm_tabs=[
        Tab("founding", "Founding", founding.is_under_way),
        Tab("create", "New folk", _all_are_being_made),
        Tab("table", "Table"),
        Tab("create", "New folk", _one_is_wanted),
        Tab("townsfolk", "Townsfolk"),
        Tab("places", "Places"),
        Tab("store", "Store"),
        Tab("courthouse", "Courthouse"),
        Tab("rules", "Rules"),
        Tab("chronicle", "Chronicle"),
    ],
    player_tabs=[
        Tab("founding", "Founding", founding.is_under_way),
        Tab("create", "Create", creation.is_wanted),
        Tab("sheet", "Sheet", _has_a_character),
        Tab("gear", "Gear", _has_a_character),
        Tab("store", "Store", _can_shop),
        Tab("folks", "People", founding.is_over),
        Tab("chronicle", "Chronicle"),
    ],
    after_edit={Sheet: by_hand.follow_edit},
    gm_buttons=top.gm_buttons,
    demo=demo.play,
    extra=demo.add_townsperson,
    session_begins=days.begin_gothic,
    time_passes=days.time_passes,
    time_ahead=aging.time_ahead,
    time_arrives=aging.time_arrives,
)
