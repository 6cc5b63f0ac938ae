"""For a player who has no character yet."""

from games.common import paper
from games.engine import Named, Screen, form, link, ui
from games.frontier import creation


def grave(saga: Screen) -> ui.Content:
    return ui.card(
        "",
        ui.heading("You wake in an open grave"),
        ui.text("You remember nothing, but you were buried with your things.", tone="muted"),
        form(saga, creation.make_character, seat=saga.seat),
        paper.button(saga),
        css="narrow",
    )


def nobody() -> ui.Content:
    return ui.empty("You are still in the ground.", Named("Make a character.", link("sheet")))
