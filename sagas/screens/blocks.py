"""Laying out the blocks of `games.engine.ui`."""

from functools import partial
from typing import Any

from markupsafe import Markup, escape

from games.engine import MB, Button, Form, Game, Notes, Slot, cached
from games.engine.screens.ui import Block, Run
from sagas.screens import buttons, forms, jinja, prose
from sagas.screens.marks import MarkedHtml, drawn_size, mark_for
from sagas.screens.terms import explained


def lay_out(game: Game, content: Run) -> MarkedHtml:
    slots: list[Slot] = []
    return MarkedHtml(_html(game, content, slots), tuple(slots))


def _html(game: Game, content: Run, slots: list[Slot]) -> Markup:
    parts: list[str] = []
    for one in content:
        if type(one) is Block:
            html, inside = _block(game, one)
            parts.append(html)
            slots += inside
        elif isinstance(one, Button):
            parts.append(buttons.button(one))
        elif isinstance(one, Slot | Form):
            slots.append(forms.form(one) if isinstance(one, Form) else one)
            parts.append(mark_for(slots[-1]))
        elif isinstance(one, Notes):
            parts.append(f'<div class="prose">{prose.markdown(one)}</div>')
        else:
            parts.append(escape(one))
    return Markup(" ".join(parts))


# A move changes a few blocks of a panel, and leaves the rest as they were.
@cached(4 * MB, drawn_size)
def _block(game: Game, block: Block) -> MarkedHtml:
    slots: list[Slot] = []
    given: list[Any] = [_html(game, a, slots) if type(a) is Run else a for a in block.arguments]
    macro = getattr(jinja.macros("parts/blocks.html"), block.macro)
    return MarkedHtml(macro(partial(explained, game), *given), tuple(slots))
