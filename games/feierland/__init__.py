"""New Feierland: grubby old-school fantasy in a colony that should never have been founded."""

from datetime import datetime

from games.feierland import demo, rerolls, rest, spells
from games.feierland.fight import is_calm, is_fighting
from games.feierland.sheet import Sheet
from games.game import Game, Tab
from games.state import State


def _plays_a_caster(state: State) -> bool:
    return any(map(spells.is_caster, state.mine(Sheet)))


GAME = Game(
    package="feierland",
    name="New Feierland",
    pitch="Luckless settlers, dark woods and lasting wounds, in a colony that was a mistake.",
    credit=(
        "New Feierland is from its author's rules post of 7 February 2015, "
        "which asks for a word before any use that makes money."
    ),
    starts=datetime(1611, 10, 3, 8),
    sheet=Sheet,
    gm_tabs=[
        Tab("fight", "Fight", is_fighting),
        Tab("table", "Party"),
        Tab("foes", "Foes"),
        Tab("rewards", "XP"),
        Tab("souls", "Lost Souls", is_calm),
        Tab("chronicle", "Chronicle"),
    ],
    player_tabs=[
        Tab("fight", "Fight", lambda state: is_fighting(state) and state.mine(Sheet)),
        Tab("sheet", "Sheet"),
        Tab("pack", "Pack", lambda state: state.mine(Sheet)),
        Tab("magic", "Magic", _plays_a_caster),
        Tab("party", "Party", is_calm),
        Tab("chronicle", "Chronicle"),
    ],
    demo=demo.play,
    extra=demo.add_colonist,
    session_begins=rerolls.refresh,
    time_passes=rest.days_pass,
)
