"""New Feierland: grubby old-school fantasy in a colony that should never have been founded."""

from datetime import datetime

from games.engine import Game, State, Tab
from games.feierland import demo, fight_rules, hand_edits, rerolls
from games.feierland.combat.foes import Colonists
from games.feierland.magic import spells
from games.feierland.model.sheet import Sheet
from games.feierland.panels import (
    belongings,
    casting,
    companions,
    foes,
    health,
    rewards,
    sheet,
    table,
)
from games.feierland.paper import FeierlandPaper
from games.feierland.party import rest
from games.feierland.rolls import calls
from games.kit.encounter import is_calm, is_on
from games.kit.fight_panels import fight_tab


def _plays_a_caster(state: State) -> bool:
    return any(map(spells.is_caster, state.mine(Sheet)))


GAME = Game(
    package="feierland",
    name="New Feierland",
    pitch="Luckless settlers, dark woods and lasting wounds, in a colony that was a mistake.",
    motto="A colony that should not be",
    credit=(
        "New Feierland is from its author's rules post of 7 February 2015, "
        "which asks for a word before any use that makes money. "
        "Haint is unofficial, and these pages are in its own words."
    ),
    place=3,
    starts=datetime(1611, 10, 3, 8),
    sheet=Sheet,
    gm_tabs=[
        Tab("table", "Table", panel=table.table_tab),
        Tab("rewards", "XP", panel=rewards.rewards_tab),
        Tab("chronicle", "Chronicle"),
    ],
    prep=[Tab("foes", "Bestiary", panel=foes.bestiary_tab)],
    people=[Tab("souls", "Lost Souls", panel=companions.graves)],
    on_a_page=[foes.numbers],
    player_tabs=[
        Tab("fight", "Fight", lambda state: is_on(state) and state.mine(Sheet), fight_tab),
        Tab("sheet", "Sheet", panel=sheet.sheet_tab),
        Tab("magic", "Magic", _plays_a_caster, casting.magic_tab, under="sheet"),
        Tab("pack", "Pack", lambda state: state.mine(Sheet), belongings.pack_tab),
        Tab("party", "Party", is_calm, companions.party_tab),
        Tab("chronicle", "Chronicle"),
    ],
    after_edit={Sheet: hand_edits.follow_edit},
    health=health.health,
    vitals=health.vitals,
    gm_buttons=table.gm_buttons,
    time_buttons=table.time_buttons,
    kit=(fight_rules.Fighting(), FeierlandPaper(), Colonists(), calls.WRITTEN),
    demo=demo.play,
    extra=demo.add_colonist,
    session_begins=rerolls.refresh,
    time_passes=rest.days_pass,
    time_arrives=rest.cut_short,
)
