"""Old Gods of Appalachia."""

from datetime import datetime

from games.game import Game, Tab
from games.records import Character

GAME = Game(
    package="old_gods",
    name="Old Gods of Appalachia",
    pitch="",
    credit="",
    starts=datetime(1900, 1, 1, 8),
    sheet=Character,
    gm_tabs=[Tab("calendar", "Calendar"), Tab("chronicle", "Chronicle")],
    player_tabs=[Tab("chronicle", "Chronicle")],
    demo=lambda group: group.begin("Old Gods of Appalachia"),
    extra=lambda group: None,
)
