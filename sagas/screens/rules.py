"""The rules pages, and finding a rule, a move or a person from any screen."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from markupsafe import Markup

from games import rulebook
from sagas.screens import prose
from sagas.screens.screen import Screen
from sagas.screens.tabs import shared

MOVE_LINK = re.compile(r'<a href="move:(\w+)"[^>]*>(.*?)</a>')
MOST_FOUND = 8
T = TypeVar("T")


def rule_html(text: str, screen: Screen) -> Markup:
    """`[Roll it](move:attribute_test)` becomes a button, where the move is on offer."""

    def button(link: re.Match[str]) -> str:
        return screen.buttons.ask(link[1], Markup(link[2]), css="link") or link[2]

    return Markup(MOVE_LINK.sub(button, prose.rules_html(text)))


@shared("rules", "Rules")
def rules_tab(screen: Screen) -> dict[str, Any]:
    pages = rulebook.readable(screen.game, gm=screen.state.is_gm)
    page = next((page for page in pages if page.name == screen.address.subject), pages[0])
    return {"pages": pages, "page": page, "rule_html": lambda text: rule_html(text, screen)}


def search(screen: Screen, text: str) -> dict[str, Any]:
    words, state = text.casefold().split()[:10], screen.state

    def matching(things: Iterable[T], *texts: Callable[[T], str]) -> list[T]:
        """Those with every word in their first text, then in their second."""
        things = list(things)
        found = (t for of in texts for t in things if all(w in of(t).casefold() for w in words))
        return list({id(thing): thing for thing in found}.values())[:MOST_FOUND]

    moves = [
        move
        for move in screen.game.moves.values()
        if move.offered(state, {})
        if not any(spec.needs_a_button for spec in move.inputs.values())
    ]
    rules = [r for page in rulebook.readable(screen.game, gm=state.is_gm) for r in page.rules]
    return {
        "moves": matching(moves, lambda move: move.label, lambda move: move.help),
        "people": matching(state.subjects(), str) if words else [],
        "found_rules": matching(rules, lambda r: r.heading, lambda r: r.heading + r.markdown),
    }
