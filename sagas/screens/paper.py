"""The tab on which a character is moved in from paper."""

from games.common.paper import moves
from games.engine import Named, Screen, form, link, ui
from sagas.screens.tabs import shared

HOW = "Copy what the sheet says. Leave a box empty to keep what it shows. Lists take a line each."


@shared("paper", "Move in from paper", in_bar=False)
@ui.panel
def paper(saga: Screen) -> ui.Content:
    if not moves.is_open(saga):
        return ui.empty("Characters come later. Set up the Saga first, on the main screen.")
    if not saga.is_gm:
        return _for_a_player(saga)
    if not saga.players:
        return ui.empty("A character needs a player.", Named("Invite one first.", link("invite")))
    return ui.heading("Move in from paper"), ui.text(HOW, tone="muted"), form(saga, moves.move_in)


def _for_a_player(saga: Screen) -> ui.Content:
    handed_in, gm = moves.handed_in(saga, saga.seat.id), saga.wording.gm_title
    if handed_in and handed_in.is_waiting and "change" not in saga.query:
        return ui.card(
            "Handed in",
            ui.text(f"{gm} has your sheet, and can let it in with one tap."),
            ui.row(ui.go("Change it", link("paper", change="yes"))),
            tone="accent",
        )
    if saga.character and not handed_in and "another" not in saga.query:
        return ui.card(
            "At the table",
            ui.text(f"{saga.character} is ready to play."),
            ui.row(
                ui.go("Open the sheet", link("sheet"), "primary"),
                ui.go("Move in another", link("paper", another="yes")),
            ),
            tone="accent",
        )
    was_handed_back = handed_in and not handed_in.is_waiting
    return (
        ui.heading("Move in from paper"),
        ui.text(HOW, tone="muted"),
        ui.text(f"{gm} handed it back. Ask what to change.", tone="hint")
        if was_handed_back
        else None,
        form(saga, moves.move_in, seat=saga.seat),
    )
