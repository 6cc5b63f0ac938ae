"""Notes on a Southern Gothic, by J-M Rose."""

from datetime import datetime

from games.engine import Game, State, Tab
from games.southern_gothic import aging, by_hand, days
from games.southern_gothic.combat.fight_rules import Fighting
from games.southern_gothic.creation import drafts, new_character
from games.southern_gothic.demo import evening
from games.southern_gothic.founding import bond_pool
from games.southern_gothic.model.founding import is_over, is_under_way
from games.southern_gothic.model.health import health
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.panels import top
from games.southern_gothic.panels.courthouse_tab import courthouse_tab
from games.southern_gothic.panels.create_tab import create_tab
from games.southern_gothic.panels.founding_tab import founding_tab
from games.southern_gothic.panels.gear_tab import gear_tab
from games.southern_gothic.panels.people_tab import people_tab
from games.southern_gothic.panels.places_tab import places_tab
from games.southern_gothic.panels.store_tab import store_tab
from games.southern_gothic.panels.townsfolk_tab import townsfolk_tab
from games.southern_gothic.paper import GothicPaper


def _has_a_character(state: State) -> bool:
    return any(not sheet.roots.draft for sheet in state.mine(Sheet))


def _can_shop(state: State) -> bool:
    """While a character is being made, that tab takes the store's place on a phone."""
    return _has_a_character(state) and not new_character.is_wanted(state)


def _all_are_being_made(state: State) -> bool:
    """Before the first Gothic this is God's main screen. A latecomer does not take it over."""
    return not state.session and bool(drafts.unfinished(state))


def _one_is_wanted(state: State) -> bool:
    return new_character.is_wanted(state) and not _all_are_being_made(state)


GAME = Game(
    package="southern_gothic",
    name="Notes on a Southern Gothic",
    pitch="Family, debt and damnation in a small town, from the summer of 1987 on.",
    short_name="Southern Gothic",
    motto="Debt, kin and the undead",
    credit=(
        "Notes on a Southern Gothic is by J-M Rose. "
        "Haint is unofficial, and these pages are in its own words."
    ),
    gm="God",
    session="Gothic",
    place=1,
    starts=datetime(1987, 6, 1, 8),
    sheet=Sheet,
    gm_tabs=[
        Tab("founding", "Founding", is_under_way, panel=founding_tab),
        Tab("create", "New folk", _all_are_being_made, panel=create_tab),
        Tab("table", "Table"),
        Tab("create", "New folk", _one_is_wanted, panel=create_tab),
        Tab("townsfolk", "Townsfolk", panel=townsfolk_tab),
        Tab("places", "Places", panel=places_tab),
        Tab("store", "Store", panel=store_tab),
        Tab("courthouse", "Courthouse", panel=courthouse_tab),
        Tab("rules", "Rules"),
        Tab("chronicle", "Chronicle"),
    ],
    player_tabs=[
        Tab("founding", "Founding", is_under_way, panel=founding_tab),
        Tab("create", "Create", new_character.is_wanted, panel=create_tab),
        Tab("sheet", "Sheet", _has_a_character),
        Tab("gear", "Gear", _has_a_character, panel=gear_tab),
        Tab("store", "Store", _can_shop, panel=store_tab),
        Tab("folks", "People", is_over, panel=people_tab),
        Tab("chronicle", "Chronicle"),
    ],
    after_edit={Sheet: by_hand.follow_edit},
    after_move=bond_pool.drop_removed_seats,
    kit=(Fighting(), GothicPaper()),
    health=health,
    gm_buttons=top.gm_buttons,
    demo=evening.play,
    extra=evening.add_townsperson,
    session_begins=days.begin_gothic,
    time_passes=days.time_passes,
    time_ahead=aging.time_ahead,
    time_arrives=aging.time_arrives,
)
