"""New Feierland: grubby old-school fantasy in a colony that should never have been founded."""

from datetime import datetime

from games.engine import Game, State, Tab
from games.feierland import by_hand, demo, rerolls, rest, spells
from games.feierland.fight import is_calm, is_fighting
from games.feierland.panels import top
from games.feierland.sheet import Sheet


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
    place=3,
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
    after_edit={Sheet: by_hand.follow_edit},
    gm_buttons=top.gm_buttons,
    demo=demo.play,
    extra=demo.add_colonist,
    session_begins=rerolls.refresh,
    time_passes=rest.days_pass,
)
