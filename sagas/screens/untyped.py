"""Drawing a game's sheet or Table that has no panel: its template is given the rules to call."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import PurePosixPath
from typing import Any

from markupsafe import Markup, escape

from games import common, kit
from games.engine import Panel, Record, Slot, ask, calendar, form, link, notes, tap
from games.engine.screens.offers import Button
from sagas.screens import drawing, jinja
from sagas.screens.buttons import NOTHING, button
from sagas.screens.forms import MoveForm
from sagas.screens.marks import Drawn
from sagas.screens.prose import markdown
from sagas.screens.screen import SeatScreen


@cache
def panel_of(template: str) -> Panel[SeatScreen, ...]:
    """Its outer element's id is its name and its record's id: `card.html` has `card-<id>`."""

    def view(screen: SeatScreen, record: Record | None = None) -> Drawn:
        return drawing.render(template, _context(screen) | {"c": record or screen.character})

    view.__name__ = PurePosixPath(template).stem
    return Panel(view, template)


def _context(screen: SeatScreen) -> dict[str, Any]:
    moves = screen.game.moves

    def by_name(
        offer: Callable[..., Button | None], move: str, text: str = "", /, **more: Any
    ) -> Markup:
        css, aria = more.pop("css", ""), more.pop("aria", "")
        return button(offer(screen, moves[move], **more), text, css=css, aria=aria)

    def in_the_page(move: str, /, **inputs: Any) -> Markup:
        offer = form(screen, moves[move], **inputs)
        return MoveForm.of(screen, offer).render() if offer else NOTHING

    def counter(record: Record, field: str, shown: object, name: str) -> Markup:
        steps = common.editing.steps(screen, record, field)
        return jinja.macros("parts/ui.html").counter(steps, shown, name)  # type: ignore[no-any-return]

    def edit(record: Record, field: str, shown: str, css: str = "plain") -> Markup:
        return by_name(ask, "edit", shown, css=css, record=record, field=field) or escape(shown)

    def piece(template: str, record: Record) -> Slot:
        return panel_of(template)(record)

    return {
        "saga": screen,
        "game": screen.game,
        "rules": screen.game.module,
        "common": common,
        "kit": kit,
        "kinds": screen.game.kinds,
        "calendar": calendar,
        "query": screen.query,
        "link": link,
        "piece": piece,
        "tap": partial(by_name, tap),
        "ask": partial(by_name, ask),
        "form": in_the_page,
        "offered": lambda move, /, **inputs: moves[move].offered(screen, inputs),
        "counter": counter,
        "edit": edit,
        "markdown": lambda text: markdown(notes(screen, text)),
    }
