"""The God-Damned Frontier."""

from datetime import datetime

from games.engine import Game, Play, Span, Tab
from games.frontier import checks, demo, folks, hand_edits, quest, remedies, standing, wounds
from games.frontier.fight_rules import Fighting
from games.frontier.model.sheet import Sheet
from games.frontier.panels import health, table
from games.frontier.panels.actions import actions_tab
from games.frontier.panels.folks import folks_tab, numbers
from games.frontier.panels.gear import gear_tab
from games.frontier.panels.quest import quest_tab
from games.frontier.panels.sheet import sheet_tab
from games.frontier.paper import FrontierPaper
from games.kit import encounter
from games.kit.fight_panels import fight_tab


def begin_saga(play: Play) -> None:
    quest.begin_quest(play)
    standing.settle_the_frontier(play)


def time_passes(play: Play, span: Span) -> None:
    for sheet in play.party(Sheet):
        sheet.singing = False
    remedies.mend(play, span)


GAME = Game(
    package="frontier",
    name="The God-Damned Frontier",
    pitch="Dead strangers with proton six-guns hunt holy relics to win back their souls.",
    short_name="The Frontier",
    motto="Proton guns and lost souls",
    credit=(
        "The text of The God-Damned Frontier names no author. "
        "Haint is unofficial, and these pages are in its own words."
    ),
    gm="the Raconteur",
    place=4,
    # A night of the full moon.
    starts=datetime(1889, 10, 8, 22),
    sheet=Sheet,
    gm_tabs=[
        Tab("table", "Table", panel=table.table_tab),
        Tab("actions", "Actions", panel=actions_tab),
        Tab("quest", "Quest", panel=quest_tab),
        Tab("chronicle", "Chronicle"),
    ],
    player_tabs=[
        Tab("fight", "Fight", when=encounter.is_on, panel=fight_tab),
        Tab("sheet", "Sheet", panel=sheet_tab),
        Tab("actions", "Actions", when=encounter.is_calm, panel=actions_tab),
        Tab("gear", "Gear", panel=gear_tab),
        Tab("notes", "Notes"),
        Tab("quest", "Quest", panel=quest_tab, under="notes"),
        Tab("chronicle", "Chronicle"),
    ],
    prep=[Tab("folks", "Quick foes", panel=folks_tab)],
    people=[Tab("posse", "The posse", panel=table.posse_tab)],
    on_a_page=[numbers],
    after_edit={
        Sheet: hand_edits.follow_sheet,
        quest.Quest: hand_edits.follow_quest,
        quest.Relic: hand_edits.follow_relic,
    },
    gm_buttons=table.gm_buttons,
    vitals=health.vitals,
    health=wounds.health,
    kit=(Fighting(), FrontierPaper(), folks.Improvising(), checks.WRITTEN_CHECK),
    demo=demo.play,
    extra=demo.add_settler,
    saga_begins=begin_saga,
    time_passes=time_passes,
)
