"""Notes on a Southern Gothic, by J-M Rose."""

from datetime import datetime

from games.game import Game, Tab
from games.play import Play
from games.southern_gothic import demo, money, shock
from games.southern_gothic.sheet import Sheet


def begin_gothic(play: Play) -> None:
    money.pay_everyone(play)
    shock.clear_one_each(play)


GAME = Game(
    package="southern_gothic",
    name="Notes on a Southern Gothic",
    pitch="Family, debt and damnation in a small town, from the summer of 1987 on.",
    credit="Notes on a Southern Gothic is by J-M Rose.",
    gm="God",
    session="Gothic",
    starts=datetime(1987, 6, 1, 8),
    sheet=Sheet,
    gm_tabs=[Tab("table", "Table"), Tab("rules", "Rules"), Tab("chronicle", "Chronicle")],
    player_tabs=[Tab("sheet", "Sheet"), Tab("chronicle", "Chronicle")],
    demo=demo.play,
    extra=demo.add_townsperson,
    session_begins=begin_gothic,
)
