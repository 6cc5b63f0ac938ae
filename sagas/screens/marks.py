"""A mark stands for a panel inside another, so that a change to the one is none to the other."""

import re
from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

from games.engine import Slot

# No text can forge it: "<" is always escaped.
MARK = re.compile(r"<slot (-?\d+)>")


def mark_for(slot: Slot) -> Markup:
    return Markup(f"<slot {hash(slot.id)}>")


class MarkedHtml(NamedTuple):
    """A panel's own HTML, with a mark for each of the panels inside it."""

    html: str
    slots: tuple[Slot, ...] = ()

    def filled(self, draw: Callable[[Slot], str]) -> str:
        if not self.slots:
            return self.html
        slots = {hash(slot.id): slot for slot in self.slots}
        return MARK.sub(lambda mark: draw(slots[int(mark[1])]), self.html)


def drawn_size(drawn: MarkedHtml, *_: object) -> int:
    return html_size(drawn.html)


def html_size(html: str, *_: object) -> int:
    """For a cache: the bytes of a drawing, and of the view that it was drawn from."""
    return 3 * len(html)
