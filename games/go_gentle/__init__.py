"""Do Not Go Gentle, by Asklepios."""

from datetime import datetime

from games.engine import Game, Tab
from games.go_gentle import ageing, by_hand, condition, demo
from games.go_gentle.fight import in_a_fight
from games.go_gentle.panels import top
from games.go_gentle.sheet import Sheet

GAME = Game(
    package="go_gentle",
    name="Do Not Go Gentle",
    pitch="People with superpowers, who still bleed, lose their nerve and grow old.",
    credit="The rules of Do Not Go Gentle are by Asklepios.",
    place=5,
    starts=datetime(2008, 4, 29, 8),
    sheet=Sheet,
    gm_tabs=[
        Tab("fight", "Fight", when=in_a_fight),
        Tab("party", "Party"),
        Tab("cast", "Cast"),
        Tab("rules", "Rules"),
        Tab("chronicle", "Chronicle"),
    ],
    player_tabs=[
        Tab("fight", "Fight", when=in_a_fight),
        Tab("sheet", "Sheet"),
        Tab("cast", "Cast"),
        Tab("rules", "Rules"),
        Tab("chronicle", "Chronicle"),
    ],
    after_edit={Sheet: by_hand.follow_edit},
    gm_buttons=top.gm_buttons,
    demo=demo.play,
    extra=demo.add_bystander,
    time_passes=condition.rest_overnight,
    time_ahead=ageing.foresee_birthdays,
    time_arrives=ageing.mark_birthdays,
)
