"""A view's `Button`, as HTML."""

from urllib.parse import urlencode

from markupsafe import Markup, escape, soft_str

from games.engine import MB, Button, cached, link
from sagas.screens.marks import html_size

# In an address, an input with this before its name is filled in but not fixed.
PRESET = "~"
NOTHING = Markup()


def button(offer: Button | None, text: object = "", *, css: str = "", aria: str = "") -> Markup:
    """`text` may be a macro's output. `css` and `aria` are the button's class and its name."""
    return _html(offer, soft_str(text or offer.text), css, aria) if offer else NOTHING


# A redraw makes much the same buttons as the last one did.
@cached(2 * MB, html_size, typed=True)
def _html(offer: Button, text: str, css: str, aria: str) -> Markup:
    query = urlencode([*offer.fixed, *((PRESET + name, one) for name, one in offer.preset or ())])
    address = f"{link('moves', offer.move.name)}?{query}".rstrip("?")
    verb = "hx-post" if offer.preset is None else "hx-get"
    attributes = {"class": css, "aria-label": aria, verb: address}
    shown = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items() if value)
    return Markup(f'<button type="button"{shown}>{escape(text)}</button>')
