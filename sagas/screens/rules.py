"""The rules pages, and finding a rule, a move or a person from any screen."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from markupsafe import Markup

from games.common.forms import Grid
from games.engine import Button, Named, ask, link, on_offer, page_of, panel, rulebook, view
from sagas.screens import jinja, prose
from sagas.screens.buttons import button
from sagas.screens.screen import SeatScreen
from sagas.screens.tabs import shared

MOVE_LINK = re.compile(r'<a href="move:(\w+)"[^>]*>(.*?)</a>')
MOST_FOUND = 8
MOST_WORDS = 10
T = TypeVar("T")


@view
class Section:
    heading: str
    anchor: str
    html: Markup


@view
class RulesPage:
    pages: tuple[Named, ...]
    title: str
    opening: Markup
    sections: tuple[Section, ...]
    credit: str


@shared("rules", "Rules")
@panel("tabs/rules.html")
def rules(saga: SeatScreen) -> RulesPage:
    pages = rulebook.readable(saga.game, gm=saga.is_gm)
    page = next((page for page in pages if page.name == saga.address.subject), pages[0])
    return RulesPage(
        pages=tuple(Named(one.title, link("rules", one.name)) for one in pages),
        title=page.title,
        opening=_html(saga, page.opening),
        sections=tuple(Section(r.heading, r.anchor, _html(saga, r.markdown)) for r in page.rules),
        credit=saga.game.credit,
    )


def _html(saga: SeatScreen, text: str) -> Markup:
    """`[Roll it](move:attribute_test)` becomes a button, where the move is on offer."""

    def offer(found: re.Match[str]) -> str:
        return (
            button(ask(saga, saga.game.moves[found[1]]), Markup(found[2]), css="link") or found[2]
        )

    def table(key: str) -> Markup:
        found = saga.table(saga.game.tables[key])
        grid = jinja.macros("parts/table_rows.html").grid(Grid.of(found.name, found.cells()))
        return Markup(grid + jinja.macros("parts/ui.html").stand_in(found))

    # Splitting leaves the tables' keys at the odd places.
    return Markup().join(
        table(part) if at % 2 else Markup(MOVE_LINK.sub(offer, prose.rules_html(part)))
        for at, part in enumerate(rulebook.TABLE.split(text))
    )


@view
class Found:
    moves: tuple[Button, ...]
    pages: tuple[Named, ...]
    rules: tuple[Named, ...]


@panel("screen/found.html")
def found(saga: SeatScreen) -> Found | None:
    words = saga.query.get("q", "").casefold().split()[:MOST_WORDS]
    if not words:
        return None

    def matching(things: Iterable[T], *texts: Callable[[T], str]) -> list[T]:
        """Those with every word in their first text, then in their second."""
        things = list(things)
        hits = (t for of in texts for t in things if all(w in of(t).casefold() for w in words))
        return list({id(thing): thing for thing in hits}.values())[:MOST_FOUND]

    moves = [
        move
        for move in saga.game.moves.values()
        if move.offered(saga, {})
        if not any(spec.needs_a_button for spec in move.inputs.values())
    ]
    moves = matching(moves, lambda move: move.label, lambda move: move.help)
    every_rule = [r for page in rulebook.readable(saga.game, gm=saga.is_gm) for r in page.rules]
    return Found(
        moves=on_offer(*(ask(saga, move) for move in moves)),
        pages=tuple(Named(one.name, page_of(saga, one)) for one in matching(saga.subjects(), str)),
        rules=tuple(
            Named(rule.heading, f"{link('rules', rule.page)}#{rule.anchor}")
            for rule in matching(every_rule, lambda r: r.heading, lambda r: r.heading + r.markdown)
        ),
    )
