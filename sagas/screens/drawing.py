"""Turning a panel into HTML. An equal view is drawn once, for however many seats see it."""

from collections.abc import Hashable
from typing import Any

from markupsafe import Markup, escape

from games.engine import MB, Form, Slot, cached
from games.engine.screens.ui import Run
from sagas.screens import blocks, forms, jinja
from sagas.screens.marks import MarkedHtml, drawn_size, mark_for
from sagas.screens.screen import SeatScreen

# Takes no room, so that a panel's blocks lie as though they were its neighbours.
GROUP = '<div id="{}" class="group">{}</div>'


def draw(slot: Slot, screen: SeatScreen) -> MarkedHtml:
    view = slot.view(screen)
    if isinstance(view, MarkedHtml):
        return view
    if isinstance(view, Markup):
        return MarkedHtml(str(view))
    try:
        if isinstance(view, Run):
            html, slots = blocks.lay_out(screen.game, view)
            return MarkedHtml(
                str(html) if slot.is_tab else GROUP.format(escape(slot.id), html), slots
            )
        return lay_out(slot.panel.template, slot.id, view)
    except TypeError as error:
        error.add_note(f"In the panel {slot.panel.name}. A view holds no list, dict or record.")
        raise


def whole(slot: Slot, screen: SeatScreen) -> str:
    return slot.wrapped(draw(slot, screen).filled(lambda inner: whole(inner, screen)))


@cached(2 * MB, drawn_size)
def lay_out(template: str, id: str, view: Hashable) -> MarkedHtml:
    return render(template, {"id": id, "view": view})


def render(template: str, context: dict[str, Any]) -> MarkedHtml:
    slots: list[Slot] = []

    def show(inner: Slot | Form | None) -> Markup:
        if inner is None:
            return Markup()
        slots.append(forms.form(inner) if isinstance(inner, Form) else inner)
        return mark_for(slots[-1])

    html = str(jinja.render(template, context | {"show": show}))
    return MarkedHtml(html, tuple(slots))
