"""The Night Ferry: a crew rows strange passengers over a river, on too little lamp oil."""

from datetime import datetime

from games.engine import Game, Tab
from night_ferry import creation, crossing, demo, panels
from night_ferry.sheet import Sheet

GAME = Game(
    package="night_ferry",
    name="The Night Ferry",
    pitch="Row the last boat of the night, and do not ask where the passengers are going.",
    credit="The Night Ferry is Haint's example game.",
    gm="the River",
    session="Night",
    starts=datetime(1851, 11, 2, 21),
    sheet=Sheet,
    kit=(creation.FerryPaper(),),
    gm_tabs=[Tab("table", "Table", panel=panels.table), Tab("chronicle", "Chronicle")],
    player_tabs=[
        Tab("sheet", "Sheet", panel=panels.sheet_tab),
        Tab("rules", "Rules"),
        Tab("chronicle", "Chronicle"),
    ],
    gm_buttons=panels.gm_buttons,
    time_buttons=panels.time_buttons,
    vitals=panels.vitals,
    health=panels.health,
    demo=demo.play,
    session_begins=crossing.fill_the_lamps,
)
