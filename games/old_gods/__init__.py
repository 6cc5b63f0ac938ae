"""Old Gods of Appalachia, a Cypher System game."""

from datetime import datetime

from games.game import Game, Tab
from games.old_gods import demo, intrusions
from games.old_gods.sheet import Sheet
from games.state import State


def _has_a_character(saga: State) -> bool:
    return bool(saga.mine(Sheet))


GAME = Game(
    package="old_gods",
    name="Old Gods of Appalachia",
    pitch="Folk magic, company towns and what sleeps under the mountains, in the early 1900s.",
    credit="The reference screen for Old Gods of Appalachia names no author.",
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
    demo=demo.play,
    extra=demo.add_neighbour,
    session_begins=intrusions.renew_breaks,
)
