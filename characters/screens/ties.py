"""One person's ties."""

from games.common import ties
from games.engine import Bond, Character, Named, Screen, ask, link, tap, ui

MOST_LISTED = 100


def is_secret(tie: Bond, *ends: Character) -> bool:
    """Whether some player does not know of it. A player's own copies never say so."""
    return any(one.audience is not None for one in (tie, *ends))


def _item(saga: Screen, tie: Bond, person: Character, other: Character) -> ui.Block:
    secret = is_secret(tie, person, other)
    buttons = (
        tap(saga, ties.reveal_tie, tie=tie),
        None if secret else tap(saga, ties.hide_tie, tie=tie),
    )
    return ui.item(
        Named(other.name, link("about", other)),
        secret and ui.tag("secret" if tie.audience is not None else "hidden with a page", "odd"),
        note=tie.text,
        side=(
            ui.about(f"({other})", *buttons, css="link"),
            ui.remove(tap(saga, ties.cut_tie, tie=tie), f"with {other}"),
        ),
    )


@ui.panel
def ties_of(saga: Screen, person: Character) -> ui.Content:
    found = saga.bonds_of(person)
    items = [
        _item(saga, tie, person, other)
        for tie in found[-MOST_LISTED:]
        if (other := saga.find(Character, tie.second if tie.first == person.id else tie.first))
    ]
    older = len(found) - MOST_LISTED
    return ui.card(
        "Ties",
        ui.items(items),
        older > 0 and ui.text(f"{older:,} more are older.", tone="muted"),
        ui.row(
            ask(saga, ties.add_tie, first=person),
            bool(found) and ui.go("Diagram", link("map", person)),
            any(tie.kin != "none" for tie in found)
            and ui.go("Family tree", link("family", person)),
        ),
    )
