"""The God-Damned Frontier."""

from datetime import datetime

from games.game import Game, Tab
from games.records import Character

GAME = Game(
    package="frontier",
    name="The God-Damned Frontier",
    pitch="",
    credit="",
    starts=datetime(1900, 1, 1, 8),
    sheet=Character,
    gm_tabs=[Tab("calendar", "Calendar"), Tab("chronicle", "Chronicle")],
    player_tabs=[Tab("chronicle", "Chronicle")],
    demo=lambda group: group.begin("The God-Damned Frontier"),
    extra=lambda group: None,
)
