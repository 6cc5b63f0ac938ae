"""Any other game: a sheet and rolls that the GM designs in the browser."""

from datetime import datetime

from games.any_game import demo
from games.any_game.designing import files, settings
from games.any_game.fighting import Fighting
from games.any_game.model.sheet import Sheet
from games.any_game.panels import designer, fight, parts, sheet, table
from games.any_game.paper import DesignedPaper
from games.any_game.rolls import calls
from games.any_game.sheets import creation, harm, rests, working
from games.engine import Game, Tab
from games.kit import encounter

GAME = Game(
    package="any_game",
    name="Any other game",
    pitch="Design the sheet and the rolls yourself, or take a starter and be playing in minutes.",
    motto="Your own sheet and rolls",
    credit="These pages describe Haint's own designer. The rules that you play by are yours.",
    place=6,
    starts=datetime(2000, 6, 1, 18),
    sheet=Sheet,
    kit=(Fighting(), creation.Improvising(), calls.WRITTEN, DesignedPaper()),
    gm_tabs=[
        Tab("table", "Table", panel=table.table_tab),
        Tab("prep", "Prep"),
        Tab("people", "People"),
        Tab("design", "Design", panel=designer.design_tab),
        Tab("chronicle", "Chronicle"),
    ],
    player_tabs=[
        Tab("fight", "Fight", when=encounter.is_on, panel=fight.fight_tab),
        Tab("sheet", "Sheet", panel=sheet.sheet_tab),
        Tab("people", "People"),
        Tab("notes", "Notes"),
        Tab("chronicle", "Chronicle"),
    ],
    own_wording=settings.wording,
    look=settings.chosen_look,
    downloads={"design": files.written},
    vitals=parts.vitals,
    health=harm.health,
    after_move=working.keep_up,
    session_begins=rests.start_session,
    demo=demo.play,
    extra=demo.add_bystander,
)
