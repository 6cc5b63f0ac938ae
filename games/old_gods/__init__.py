"""Old Gods of Appalachia, a Cypher System game."""

from datetime import datetime

from games.engine import Game, State, Tab
from games.old_gods import calls, demo, fight_rules, hand_edits, intrusions
from games.old_gods.combat import bestiary
from games.old_gods.health import harm, recovery
from games.old_gods.model.creatures import Creature
from games.old_gods.model.sheet import Sheet
from games.old_gods.panels import creatures, cyphers, gear, growth, sheet, standing, table
from games.old_gods.paper import OldGodsPaper


def _has_a_character(saga: State) -> bool:
    return bool(saga.mine(Sheet))


GAME = Game(
    package="old_gods",
    name="Old Gods of Appalachia",
    pitch="Folk magic, company towns and what sleeps under the mountains, in the early 1900s.",
    motto="What sleeps under the mountains",
    credit=(
        "The reference screen for Old Gods of Appalachia names no author. "
        "Haint is unofficial, and these pages are in its own words."
    ),
    place=2,
    starts=datetime(1917, 10, 12, 8),
    sheet=Sheet,
    gm_tabs=[Tab("table", "Table", panel=table.table_tab), Tab("chronicle", "Chronicle")],
    prep=[
        Tab("creatures", "Creatures", panel=creatures.creatures_tab),
        Tab("cyphers", "Cyphers", panel=cyphers.cyphers_tab),
    ],
    people=[Tab("powers", "Powers of the land", panel=creatures.powers_tab)],
    on_a_page=[creatures.numbers],
    player_tabs=[
        Tab("sheet", "Sheet", panel=sheet.sheet_tab),
        Tab("cyphers", "Cyphers", _has_a_character, cyphers.own_cyphers_tab),
        Tab("gear", "Gear", _has_a_character, gear.gear_tab),
        Tab("growth", "Growth", _has_a_character, growth.growth_tab, under="gear"),
        Tab("chronicle", "Chronicle"),
    ],
    after_edit={Sheet: hand_edits.follow_edit, Creature: hand_edits.follow_creature_edit},
    health=harm.health,
    gm_buttons=table.gm_buttons,
    time_buttons=table.time_buttons,
    vitals=standing.vitals,
    kit=(fight_rules.Fighting(), OldGodsPaper(), bestiary.Improvising(), calls.WRITTEN),
    demo=demo.play,
    extra=demo.add_neighbour,
    session_begins=intrusions.renew_breaks,
    time_arrives=recovery.finish_party_rest,
)
