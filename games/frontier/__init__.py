"""The God-Damned Frontier."""

from datetime import datetime

from games.engine import Game, Play, Span, Tab
from games.frontier import demo, hand_edits, quest, remedies, standing
from games.frontier.model import fight
from games.frontier.model.sheet import Sheet
from games.frontier.panels import top


def begin_saga(play: Play) -> None:
    quest.begin_quest(play)
    standing.settle_the_frontier(play)


def time_passes(play: Play, span: Span) -> None:
    for sheet in play.party(Sheet):
        sheet.singing = False
    remedies.mend(play, span)


FIGHT = Tab("fight", "Fight", when=fight.is_on)

GAME = Game(
    package="frontier",
    name="The God-Damned Frontier",
    pitch="Dead strangers with proton six-guns hunt holy relics to win back their souls.",
    credit="The text of The God-Damned Frontier names no author.",
    gm="the Raconteur",
    # A night of the full moon.
    place=4,
    starts=datetime(1889, 10, 8, 22),
    sheet=Sheet,
    gm_tabs=[
        FIGHT,
        Tab("posse", "Posse"),
        Tab("actions", "Actions"),
        Tab("folks", "Folks"),
        Tab("quest", "Quest"),
        Tab("chronicle", "Chronicle"),
    ],
    player_tabs=[
        FIGHT,
        Tab("sheet", "Sheet"),
        Tab("actions", "Actions"),
        Tab("gear", "Gear"),
        Tab("quest", "Quest", when=lambda state: not fight.is_on(state)),
        Tab("chronicle", "Chronicle"),
    ],
    after_edit={Sheet: hand_edits.follow_edit},
    gm_buttons=top.gm_buttons,
    demo=demo.play,
    extra=demo.add_settler,
    saga_begins=begin_saga,
    time_passes=time_passes,
)
