"""Do Not Go Gentle, by Asklepios."""

from datetime import datetime

from games.engine import Game, Play, Span, Tab
from games.go_gentle import demo, hand_edits
from games.go_gentle.creation.cast import Improvising
from games.go_gentle.fighting import Fighting
from games.go_gentle.harm import condition_penalty
from games.go_gentle.model import ageing
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.panels import cast, fight, health, sheet, table
from games.go_gentle.paper import GentlePaper
from games.go_gentle.rolls import tasks
from games.kit import encounter


def _time_passes(play: Play, span: Span) -> None:
    condition_penalty.rest_overnight(play, span)
    ageing.mark_birthdays(play, span)


GAME = Game(
    package="go_gentle",
    name="Do Not Go Gentle",
    pitch="People with superpowers, who still bleed, lose their nerve and grow old.",
    motto="Powers, and getting old",
    credit=(
        "The rules of Do Not Go Gentle are by Asklepios. "
        "Haint is unofficial, and these pages are in its own words."
    ),
    place=5,
    starts=datetime(2008, 4, 29, 8),
    sheet=Sheet,
    kit=(Fighting(), Improvising(), tasks.WRITTEN, GentlePaper()),
    gm_tabs=[Tab("table", "Table", panel=table.table), Tab("chronicle", "Chronicle")],
    player_tabs=[
        Tab("fight", "Fight", when=encounter.is_on, panel=fight.fight_tab),
        Tab("sheet", "Sheet", panel=sheet.sheet_tab),
        Tab("cast", "Cast", panel=cast.cast_tab, under="notes"),
        Tab("rules", "Rules"),
        Tab("chronicle", "Chronicle"),
    ],
    prep=[Tab("cast", "Cast", panel=cast.cast_tab)],
    people=[Tab("party", "Party", panel=table.party_cards)],
    on_a_page=[sheet.numbers],
    gm_buttons=table.gm_buttons,
    vitals=health.vitals,
    health=health.standing,
    after_edit={Sheet: hand_edits.follow_edit},
    time_passes=_time_passes,
    time_ahead=ageing.foresee_birthdays,
    demo=demo.play,
    extra=demo.add_bystander,
)
