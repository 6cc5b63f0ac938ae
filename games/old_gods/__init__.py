"""Old Gods of Appalachia, a Cypher System game."""

from datetime import datetime

from games.engine import Game, State, Tab
from games.old_gods import by_hand, demo, fight, intrusions
from games.old_gods.creatures import Creature
from games.old_gods.panels import top
from games.old_gods.sheet import Sheet


def _has_a_character(saga: State) -> bool:
    return bool(saga.mine(Sheet))


GAME = Game(
    package="old_gods",
    name="Old Gods of Appalachia",
    pitch="Folk magic, company towns and what sleeps under the mountains, in the early 1900s.",
    credit="The reference screen for Old Gods of Appalachia names no author.",
    place=2,
    starts=datetime(1917, 10, 12, 8),
    sheet=Sheet,
    gm_tabs=[
        Tab("table", "Table"),
        Tab("creatures", "Creatures"),
        Tab("cyphers", "Cyphers"),
        Tab("rules", "Rules"),
        Tab("chronicle", "Chronicle"),
    ],
    player_tabs=[
        Tab("sheet", "Sheet"),
        Tab("cyphers", "Cyphers", _has_a_character),
        Tab("gear", "Gear", _has_a_character),
        Tab("growth", "Growth", _has_a_character),
        Tab("chronicle", "Chronicle"),
    ],
    after_edit={Sheet: by_hand.follow_edit, Creature: by_hand.follow_creature_edit},
    gm_buttons=top.gm_buttons,
    kit=(fight.Fighting(),),
    demo=demo.play,
    extra=demo.add_neighbour,
    session_begins=intrusions.renew_breaks,
)
