"""Turning a panel into HTML. An equal view is drawn once, for however many seats see it."""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from games.engine import Form, Slot
from sagas.screens import forms, jinja
from sagas.screens.screen import SeatScreen

KEPT_DRAWINGS = 400
# Stands for a panel inside another, so that a change to the one is none to the other.
# No text can forge it: "<" is always escaped.
MARK = re.compile(r"<slot (\d+)>")


class Drawn(NamedTuple):
    """A panel's own HTML, with a mark for each of the panels inside it."""

    html: str
    slots: tuple[Slot, ...] = ()

    def filled(self, draw: Callable[[Slot], str]) -> str:
        if not self.slots:
            return self.html
        return MARK.sub(lambda mark: draw(self.slots[int(mark[1])]), self.html)


def draw(slot: Slot, screen: SeatScreen) -> Drawn:
    view = slot.view(screen)
    if isinstance(view, Drawn):
        return view
    if isinstance(view, Markup):
        return Drawn(str(view))
    try:
        return lay_out(slot.panel.template, slot.id, view)
    except TypeError as error:
        error.add_note(f"In the panel {slot.panel.name}. A view holds no list, dict or record.")
        raise


def whole(slot: Slot, screen: SeatScreen) -> str:
    return slot.wrapped(draw(slot, screen).filled(lambda inner: whole(inner, screen)))


@lru_cache(maxsize=KEPT_DRAWINGS)
def lay_out(template: str, id: str, view: Hashable) -> Drawn:
    return render(template, {"id": id, "view": view})


def render(template: str, context: dict[str, Any]) -> Drawn:
    slots: list[Slot] = []

    def show(inner: Slot | Form | None) -> Markup:
        if inner is None:
            return Markup()
        slots.append(forms.form(inner) if isinstance(inner, Form) else inner)
        return Markup(f"<slot {len(slots) - 1}>")

    html = str(jinja.render(template, context | {"show": show}))
    return Drawn(html, tuple(slots))
