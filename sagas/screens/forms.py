"""A move's form: the inputs still open, with its cost and odds rehearsed as they stand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import urlencode

from markupsafe import Markup

from games import referee
from games.documents import Record
from games.inputs import REQUIRED, Input, Raw, encode
from games.moves import Move
from games.play import digest
from games.refusals import BadInputs, Refusal
from sagas.screens import crispy, jinja

if TYPE_CHECKING:
    from sagas.screens.screen import Screen

# In an address, an input with this before its name is filled in but not fixed.
PRESET = "~"

Place = Literal["page", "dialog"]


@dataclass(frozen=True)
class Control:
    """One open input, as its field on the form needs it."""

    spec: Input
    id: str
    sent: Sequence[str]
    # {value: label}, for an input that is a choice.
    choices: dict[str, str]
    error: str

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def is_boxes(self) -> bool:
        return self.spec.type is bool or (self.spec.many and self.spec.is_choice)

    @property
    def text(self) -> str:
        if self.spec.many and not self.spec.is_choice:
            return ("\n" if self.spec.type is str else " ").join(self.sent)
        return self.sent[-1] if self.sent else ""


class MoveForm:
    """`f` in a game's `moves/<name>.html`: `f.values.dr` is a value, and `f["dr"]` a control."""

    def __init__(
        self,
        screen: "Screen",
        move: Move[...],
        fixed: Raw,
        sent: Raw,
        place: Place,
        refusal: Refusal | None = None,
        *,
        is_reply: bool = False,
    ) -> None:
        self.is_reply = is_reply
        self.screen = screen
        self.move = move
        self.place = place
        self.refusal = refusal
        self._fixed = fixed
        self._drawn: set[str] = set()
        self._query = urlencode({**fixed, "_in": place}, doseq=True)
        self.id = f"form-{digest(move.name, self._query)}"
        retry = {} if refusal is None or refusal.retry_label else refusal.retry
        self.raw = {**sent, **{name: [text] for name, text in retry.items()}, **fixed}
        self._known = self._read_with_first_choices()

    def __contains__(self, name: str) -> bool:
        return name in self.controls

    def __getitem__(self, name: str) -> Control:
        self._drawn.add(name)
        return self.controls[name]

    @property
    def url(self) -> str:
        return f"{self.screen.sitting.url}moves/{self.move.name}?{self._query}"

    @property
    def heading(self) -> str:
        """What the entry would be called, or else the move and what the screen fixed it on."""
        if self.rehearsal.rolls and self.rehearsal.title and self._names_nothing_open:
            return self.rehearsal.title
        fixed = (self._known.get(name) for name in self._fixed)
        return " · ".join([self.move.label, *(str(v) for v in fixed if isinstance(v, Record))])

    @property
    def values(self) -> dict[str, Any]:
        """Each input as the move would get it, or None while it is missing or wrong."""
        return {name: self._known.get(name) for name in self.move.inputs}

    @cached_property
    def rehearsal(self) -> referee.Rehearsal:
        return referee.rehearse(self.screen.state, self.move, self.raw)

    @cached_property
    def controls(self) -> dict[str, Control]:
        specs = (spec.given(self._known) for spec in self.move.inputs.values())
        return {
            spec.name: self._control(spec)
            for spec in specs
            if spec.name not in self._fixed
            if not spec.ask.like and (self.screen.state.is_gm or not spec.ask.gm)
        }

    @property
    def objection(self) -> Refusal | None:
        """Why the move was refused or would be, unless that is shown beside a field."""
        refusal = self.refusal or self.rehearsal.refusal
        if isinstance(refusal, BadInputs):
            hidden = (why for name, why in refusal.errors.items() if not self._shows(name))
            return next(map(Refusal, hidden), None)
        return refusal

    def beside_a_field(self, refusal: Refusal) -> bool:
        return refusal is self.refusal and self._shows(refusal.field)

    def render(self) -> Markup:
        return self.screen.render("moves/form.html", f=self)

    def fields(self) -> Markup:
        """The move's own screen if it has one, then a plain field for each input that it left."""
        names = (f"{of}/moves/{self.move.name}.html" for of in (self.screen.game.package, "shared"))
        own = next((self.screen.render(n, f=self) for n in names if jinja.exists(n)), Markup())
        left = [c for n, c in self.controls.items() if self._shows(n) and n not in self._drawn]
        return own + crispy.render(left, self.id)

    @property
    def _names_nothing_open(self) -> bool:
        return all(control.spec.type in {int, bool} for control in self.controls.values())

    def _shows(self, name: str) -> bool:
        return name in self.controls and not self.controls[name].spec.ask.hidden

    def _read_with_first_choices(self) -> dict[str, Any]:
        """A choice that must be made starts on its first option, so that the odds show at once."""
        known, errors = self.move.read(self.screen.state, self.raw)
        for name, spec in self.move.inputs.items():
            spec = spec.given(known)
            unmade = name in errors and name not in self._fixed and not self.refusal
            if unmade and spec.is_choice and not spec.many:
                self.raw[name] = list(self._choices(spec, known))[:1]
                known, errors = self.move.read(self.screen.state, self.raw)
        return known

    def _choices(self, spec: Input, known: dict[str, Any]) -> dict[str, str]:
        return {
            text: label
            for text, (value, label) in spec.choices(known).items()
            if spec.many or self.move.applies({**known, spec.name: value})
        }

    def _control(self, spec: Input) -> Control:
        sent = self.raw.get(spec.name)
        if sent is None:
            value = self._known.get(spec.name, spec.initial(self._known))
            sent = [] if value is REQUIRED else encode(value)
        choices = self._choices(spec, self._known) if spec.is_choice else {}
        if choices and spec.optional and not spec.many:
            choices = {"": "None", **choices}
        return Control(spec, f"{self.id}-{spec.name}", sent, choices, self._error(spec.name))

    def _error(self, name: str) -> str:
        if isinstance(self.refusal, BadInputs):
            return self.refusal.errors.get(name, "")
        return self.refusal.reason if self.refusal and self.refusal.field == name else ""
