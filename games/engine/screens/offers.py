"""How a view holds a move. Each of these gives None where the move is not on offer."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from games.engine.digests import digest
from games.engine.moves.inputs import encode
from games.engine.moves.move import Move
from games.engine.state.state import State

Sent = tuple[tuple[str, str], ...]


class Button(NamedTuple):
    """Drawn by `button(view.attack)`, or `button(view.attack, "Other words", css="link")`."""

    move: Move[...]
    text: str
    fixed: Sent
    # With None the move is made at once. Otherwise its form opens, with these filled in.
    preset: Sent | None = None

    def given(self, text: str, /, **inputs: Any) -> "Button":
        """With more inputs fixed. It reads nothing, so a panel can be handed one and stay fresh."""
        return self._replace(text=text, fixed=self.fixed + sent(self.move.checked(inputs)))


class Form(NamedTuple):
    """A move's form in the page, drawn by `show(view.roll)`."""

    move: Move[...]
    fixed: Sent
    preset: Sent

    def __str__(self) -> str:
        """The same for as long as it is the same form, whatever is filled in."""
        return digest(self.move.name, *(text for pair in sorted(self.fixed) for text in pair))


class Steps(NamedTuple):
    """The − and + beside a number."""

    down: Button | None = None
    up: Button | None = None


def tap(saga: State, move: Move[...], text: str = "", /, **inputs: Any) -> Button | None:
    """Makes the move at once. If it needs more than it was given, its form opens."""
    return Button(move, text or move.label, sent(inputs)) if move.offered(saga, inputs) else None


def ask(
    saga: State,
    move: Move[...],
    text: str = "",
    /,
    *,
    preset: Any = None,
    **inputs: Any,
) -> Button | None:
    """Opens the move's form in a dialog. `preset` is a dict of inputs that can still be changed."""
    if not move.offered(saga, inputs):
        return None
    filled = sent(move.checked(preset)) if preset else ()
    return Button(move, text or move.label, sent(inputs), filled)


def form(saga: State, move: Move[...], /, *, preset: Any = None, **inputs: Any) -> Form | None:
    if not move.offered(saga, inputs):
        return None
    return Form(move, sent(inputs), sent(move.checked(preset or {})))


def on_offer(*buttons: Button | None) -> tuple[Button, ...]:
    return tuple(filter(None, buttons))


def sent(inputs: Mapping[str, Any]) -> Sent:
    pairs = [(name, text) for name, value in inputs.items() for text in encode(value)]
    return tuple(pairs)
