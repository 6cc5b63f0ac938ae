"""How a template puts a move on the screen. Each gives nothing if the move is not on offer."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from markupsafe import Markup, escape, soft_str

from games.chronicle import Entry
from games.documents import Record
from games.inputs import encode, encode_all
from games.moves import Move
from games.records import Character
from sagas.screens.forms import PRESET, MoveForm

if TYPE_CHECKING:
    from sagas.screens.screen import Screen

NOTHING = Markup()


class Buttons:
    """Keyword arguments are the move's inputs. `css` and `aria` are the button's class and name."""

    def __init__(self, screen: "Screen") -> None:
        self.screen = screen
        self.state = screen.state
        self.moves = screen.game.moves
        self._address = f"{screen.sitting.url}moves/"

    def offered(self, move: str, /, **inputs: Any) -> bool:
        return self.moves[move].offered(self.state, inputs)

    def tap(
        self, move: str, text: str = "", /, *, css: str = "", aria: str = "", **inputs: Any
    ) -> Markup:
        """Makes the move at once. If it needs more than it was given, its form opens."""
        if not self.offered(move, **inputs):
            return NOTHING
        return self._button("hx-post", move, inputs, text, css, aria)

    def ask(
        self,
        move: str,
        text: str = "",
        /,
        *,
        css: str = "",
        aria: str = "",
        preset: Mapping[str, Any] | None = None,
        **inputs: Any,
    ) -> Markup:
        """Opens the move's form in a dialog. `preset` fills in inputs that can still be changed."""
        if not self.offered(move, **inputs):
            return NOTHING
        inputs |= {PRESET + k: v for k, v in (preset or {}).items()}
        return self._button("hx-get", move, inputs, text, css, aria)

    def form(
        self, move: str, /, *, preset: Mapping[str, Any] | None = None, **inputs: Any
    ) -> Markup:
        """The move's form, in the page."""
        if not self.offered(move, **inputs):
            return NOTHING
        fixed = encode_all(inputs)
        sent = encode_all(preset or {})
        return MoveForm(self.screen, self.moves[move], fixed, sent, place="page").render()

    def counter(self, record: Record, field: str, shown: object, name: str) -> Markup:
        """A number between − and +, which change it by hand."""
        less, more = (
            self.tap("adjust", sign, css="step", aria=f"{name} {way}", **inputs)
            for sign, way, by in (("\N{MINUS SIGN}", "down", -1), ("+", "up", 1))
            for inputs in [{"record": record, "field": field, "by": by}]
        )
        return Markup('<span class="stepper">{}<b>{}</b>{}</span>').format(less, shown, more)

    def edit(self, record: Record, field: str, shown: str, css: str = "plain") -> Markup:
        """Text that opens its field's editor, or just the text for someone who may not edit it."""
        return self.ask("edit", shown, css=css, record=record, field=field) or escape(shown)

    def rerolls(self, entry: Entry) -> Markup:
        return NOTHING.join(
            self.tap(move.name, css="link", **self._reroll_inputs(move, entry))
            for move in self.screen.game.rerolls
            if entry.repeats in move.rerolls and entry.actor and entry.rolled
            if self.state.viewer.is_one_of([entry.actor, entry.seat]) or self.state.is_gm
            if self.state.find(Character, entry.actor)
        )

    def _reroll_inputs(self, move: Move[...], entry: Entry) -> dict[str, Any]:
        actor = self.state.find(Character, entry.actor)
        return {
            name: entry if spec.type is Entry else actor
            for name, spec in move.inputs.items()
            if spec.type is Entry or (spec.is_mine and spec.is_a(Character))
        }

    def _button(
        self, verb: str, move: str, inputs: Mapping[str, Any], text: str, css: str, aria: str
    ) -> Markup:
        query = tuple((name, sent) for name, value in inputs.items() for sent in encode(value))
        return _html(
            verb, self._address + move, query, soft_str(text or self.moves[move].label), css, aria
        )


# A redraw makes much the same buttons as the last one did.
@lru_cache(maxsize=1500, typed=True)
def _html(
    verb: str, url: str, query: tuple[tuple[str, str], ...], text: str, css: str, aria: str
) -> Markup:
    attributes = {"class": css, "aria-label": aria, verb: f"{url}?{urlencode(query)}".rstrip("?")}
    shown = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items() if value)
    return Markup(f'<button type="button"{shown}>{escape(text)}</button>')
