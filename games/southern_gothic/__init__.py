"""Notes on a Southern Gothic, by J-M Rose."""

from datetime import datetime

from games.engine import Game, State, Tab
from games.southern_gothic import aging, by_hand, days
from games.southern_gothic.checks import attribute_tests
from games.southern_gothic.combat.fight_rules import Fighting
from games.southern_gothic.creation import drafts, new_character
from games.southern_gothic.demo import evening
from games.southern_gothic.founding import bond_pool
from games.southern_gothic.model.founding import is_over, is_under_way
from games.southern_gothic.model.health import health
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.panels import courthouse, creation, gear, people, sheet, table, town
from games.southern_gothic.panels.founding import founding_tab, pool_for_the_tv
from games.southern_gothic.panels.store import store_tab
from games.southern_gothic.paper import GothicPaper
from games.southern_gothic.town.townsfolk import Improvising


def _has_a_character(state: State) -> bool:
    return any(not one.roots.draft for one in state.mine(Sheet))


def _has_room_for_bonds(state: State) -> bool:
    """A phone holds five tabs, and someone who is making a second character has them."""
    return is_over(state) and not (_has_a_character(state) and new_character.is_wanted(state))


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
        Tab("founding", "Founding", is_under_way, founding_tab),
        Tab("create", "New folk", _all_are_being_made, creation.create_tab),
        Tab("table", "Table", panel=table.table_tab),
        Tab("create", "New folk", _one_is_wanted, creation.create_tab),
        Tab("places", "Town", panel=town.town_tab),
        Tab("store", "Store", panel=store_tab, under="places"),
        Tab("courthouse", "Courthouse", panel=courthouse.courthouse_tab, under="places"),
        Tab("chronicle", "Chronicle"),
    ],
    player_tabs=[
        Tab("founding", "Founding", is_under_way, founding_tab),
        Tab("create", "Create", new_character.is_wanted, creation.create_tab),
        Tab("sheet", "Sheet", _has_a_character, sheet.sheet_tab),
        Tab("gear", "Gear", _has_a_character, gear.gear_tab),
        Tab("store", "Store", panel=store_tab, under="gear"),
        Tab("folks", "Bonds", _has_room_for_bonds, people.bonds_tab),
        Tab("chronicle", "Chronicle"),
    ],
    people=[Tab("townsfolk", "Roll up townsfolk", panel=people.townsfolk_tab)],
    on_a_page=[people.in_town],
    after_edit={Sheet: by_hand.follow_edit},
    after_move=bond_pool.drop_removed_seats,
    kit=(
        Fighting(),
        GothicPaper(),
        Improvising(),
        attribute_tests.WRITTEN,
        attribute_tests.WRITTEN_DR_FIRST,
    ),
    health=health,
    vitals=sheet.at_a_glance,
    gm_buttons=table.gm_buttons,
    time_buttons=table.time_buttons,
    stage=lambda saga: courthouse.on_stage(saga) or pool_for_the_tv(saga),
    demo=evening.play,
    extra=evening.add_townsperson,
    session_begins=days.begin_gothic,
    time_passes=days.time_passes,
    time_ahead=aging.time_ahead,
    time_arrives=aging.time_arrives,
)
