"""The party's cards on the GM's Table, and what goes round any sheet."""

from collections.abc import Callable

from games.engine import Character, Named, Screen, Seat, link, ui


def cards(
    saga: Screen,
    card: Callable[..., ui.Content],
    newcomer: Callable[[Seat], ui.Content] = lambda seat: None,
) -> ui.Content:
    """A `card` for each of the party. `newcomer` gives the ways to make a character for a seat."""
    party = saga.party(saga.game.sheet)
    playing = {sheet.owner for sheet in party}
    waiting = [
        ui.card(
            "",
            ui.heading(seat.name, "has no character yet"),
            ui.row(newcomer(seat)) or ui.text("They can make one on their phone.", tone="muted"),
        )
        for seat in saga.players
        if seat.id not in playing
    ]
    invite = Named("Invite your players.", link("invite"))
    return ui.cards(map(card, party), waiting) or ui.empty("Nobody has a seat yet.", invite)


def member(saga: Screen, sheet: Character, *content: ui.Content, goal: str = "") -> ui.Content:
    """One of those cards: who they are, who plays them and what they want, and then `content`."""
    seat = saga.find(Seat, sheet.owner)
    player = f"{seat or ''}{', away' * saga.is_absent(sheet)}"
    head = Named(sheet.name, link("sheet", sheet)), sheet.owner, player, goal or sheet.summary
    return ui.card("", ui.drawing("common/member.html", head), content, css="member")


def heading(saga: Screen, sheet: Character, *beside: ui.Content) -> ui.Content:
    """Atop a sheet. A player's own has its name at the top of the screen already."""
    is_hidden = saga.is_gm and sheet.audience is not None
    tags = ui.tag(sheet.fate, "bad"), is_hidden and ui.tag("hidden", "odd")
    if saga.viewer.is_one_of([sheet.owner]) and not saga.is_gm and sheet.shelf == "party":
        return None
    return ui.heading(sheet.name, beside or sheet.summary, tags)


def links(saga: Screen, sheet: Character, editor: str = "Edit sheet") -> ui.Content:
    """At the foot of a sheet."""
    edit = saga.viewer.acts_for(sheet) and ui.go(editor, link("edit", sheet))
    return edit, ui.go("Notes and portrait", link("about", sheet))
