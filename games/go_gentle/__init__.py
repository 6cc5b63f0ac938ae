"""Do Not Go Gentle."""

from datetime import datetime

from games.game import Game, Tab
from games.records import Character

GAME = Game(
    package="go_gentle",
    name="Do Not Go Gentle",
    pitch="",
    credit="",
    starts=datetime(1900, 1, 1, 8),
    sheet=Character,
    gm_tabs=[Tab("calendar", "Calendar"), Tab("chronicle", "Chronicle")],
    player_tabs=[Tab("chronicle", "Chronicle")],
    demo=lambda group: group.begin("Do Not Go Gentle"),
    extra=lambda group: None,
)
