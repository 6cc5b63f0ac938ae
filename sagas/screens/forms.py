"""A move's form: the inputs still open, with its cost and odds rehearsed as they stand."""

import re
from collections.abc import Collection
from functools import cached_property
from typing import Any, Literal, NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup

from games.engine import (
    LONGEST_LINE,
    REQUIRED,
    Form,
    Input,
    Move,
    Named,
    Record,
    Refusal,
    Rehearsal,
    Slot,
    encode,
    glossary,
    link,
    panel,
)
from games.engine.moves.inputs import LONGEST_LIST, Raw
from games.engine.records.asking import call_with, wants
from games.engine.refusals import BadInputs
from games.engine.screens.offers import Sent
from sagas.screens import jinja
from sagas.screens.controls import SEARCH, Control
from sagas.screens.marks import MarkedHtml, mark_for
from sagas.screens.refusals import rule_link
from sagas.screens.screen import SeatScreen
from sagas.screens.terms import explained

Placement = Literal["page", "dialog"]
MOST_TERMS = 6
# What was typed, a long list, and the choices that were passed over have no terms to explain.
PASSED_OVER = r'<input\b(?=[^>]*\btype="radio")(?![^>]*\schecked\b).*?</label>'
NOT_WORDING = re.compile(rf"<(textarea|select)\b.*?</\1>|{PASSED_OVER}|<[^>]*>", re.DOTALL)


class Secrecy(NamedTuple):
    """The form's one control of who sees the move."""

    name: str
    label: str
    is_on: bool


class MoveForm:
    """`f` in a move's own layout, where `f["dr"]` is the control for an input."""

    def __init__(
        self,
        screen: SeatScreen,
        move: Move[...],
        fixed: Raw,
        sent: Raw,
        placement: Placement,
        refusal: Refusal | None = None,
        *,
        secret: bool = False,
    ) -> None:
        self.screen = screen
        self.move = move
        self.placement = placement
        self.refusal = refusal
        # The panels that its own layout shows, once it is drawn.
        self.slots: tuple[Slot, ...] = ()
        self._fixed = fixed
        self._secret = secret
        self._drawn: set[str] = set()
        pairs = tuple((name, text) for name, texts in fixed.items() for text in texts)
        self.id = f"{'form' if placement == 'page' else 'dialog'}-{Form(move, pairs, ())}"
        self.url = f"{link('moves', move.name)}?{urlencode([*pairs, ('_in', placement)])}"
        retry = {} if refusal is None or refusal.retry_label else refusal.retry
        self.raw = {**sent, **{name: [text] for name, text in retry.items()}, **fixed}
        self._known = self._read_with_first_choices()

    @classmethod
    def of(cls, screen: SeatScreen, form: Form) -> "MoveForm":
        return cls(screen, form.move, _raw(form.fixed), _raw(form.preset), "page")

    def __contains__(self, name: str) -> bool:
        return name in self.controls

    def __getitem__(self, name: str) -> Control:
        self._drawn.add(name)
        return self.controls[name]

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
    def rehearsal(self) -> Rehearsal:
        return Rehearsal(self.screen.game, self.screen.store, self.screen.seat, self.move, self.raw)

    @cached_property
    def controls(self) -> dict[str, Control]:
        specs = (spec.given(self._known) for spec in self.move.inputs.values())
        return {
            spec.name: self._control(spec)
            for spec in specs
            if spec.name not in self._fixed
            if not spec.ask.like and (self.screen.is_gm or not spec.ask.gm)
            if not spec.ask.when or call_with(spec.ask.when, self._known, False)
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

    @property
    def rule(self) -> Named | None:
        return rule_link(self.screen.game, self.objection.rule) if self.objection else None

    @property
    def may_waive(self) -> bool:
        return bool(self.objection and self.objection.waivable and self.screen.is_gm)

    @property
    def has_a_file(self) -> bool:
        return any(spec.ask.file for spec in self.move.inputs.values())

    @cached_property
    def secrecy(self) -> Secrecy | None:
        if flag := self.controls.get(self.move.hiding_flag):
            return Secrecy(flag.name, flag.label, bool(flag.text) or self._secret)
        if self.placement == "page" or not self.rehearsal.can_be_secret:
            return None
        screen = self.screen
        who = "you" if screen.is_gm else f"you and {screen.wording.gm}"
        if self.rehearsal.asks_someone:
            label = f"In secret: only {who} see each answer, besides whoever gives it"
        else:
            label = f"In secret: only {who} see this {'roll' if self.rehearsal.rolls else 'entry'}"
        return Secrecy("_secret", label, self._secret)

    def render(self, *, is_reply: bool = False) -> Markup:
        return jinja.render("moves/form.html", {"f": self, "is_reply": is_reply})

    def own_fields(self) -> Markup:
        fields = self.screen.game.fields.get(self.move.name)
        if fields is None:
            return Markup()
        known = self._known | {"rehearsal": self.rehearsal}
        view = fields.view(**{name: known.get(name) for name in wants(fields.view)})
        return jinja.render(fields.template, {"f": self, "view": view, "show": self._show})

    def terms_in(self, html: str) -> list[Markup]:
        """They go in a row of their own, since a tap on a label is for its control."""
        game = self.screen.game
        meanings, pattern = glossary.of(game)
        by_meaning: dict[str, str] = {}
        for term in pattern.findall(NOT_WORDING.sub(" ", html)):
            by_meaning.setdefault(meanings[term], term)
        return [explained(game, term) for term in list(by_meaning.values())[:MOST_TERMS]]

    def other_controls(self) -> list[Control]:
        """Those that the move's own layout, drawn first, has left."""
        placed = {*self._drawn, self.move.hiding_flag}
        return [c for n, c in self.controls.items() if n not in placed or c.widget == "hidden"]

    @property
    def _names_nothing_open(self) -> bool:
        return all(self.move.inputs[name].type in {int, bool} for name in self.controls)

    def _show(self, slot: Slot | None) -> Markup:
        if slot is None:
            return Markup()
        self.slots += (slot,)
        return mark_for(slot)

    def _shows(self, name: str) -> bool:
        return name in self.controls and self.controls[name].widget != "hidden"

    def _read_with_first_choices(self) -> dict[str, Any]:
        """A choice that must be made starts on its first option, so that the odds show at once."""
        known, errors = self.move.read(self.screen, self.raw)
        for name, spec in self.move.inputs.items():
            spec = spec.given(known)
            unmade = name in errors and name not in self._fixed and not self.refusal
            if unmade and spec.is_choice and not spec.many:
                self.raw[name] = list(self._choices(spec, known, spec.options(known)))[:1]
                known, errors = self.move.read(self.screen, self.raw)
        return known

    def _choices(
        self, spec: Input, known: dict[str, Any], options: Collection[Any]
    ) -> dict[str, str]:
        return {
            text: label
            for text, (value, label) in spec.choices_among(options, self.screen).items()
            if spec.many or self.move.applies({**known, spec.name: value})
        }

    def _control(self, spec: Input) -> Control:
        sent = self.raw.get(spec.name)
        if sent is None:
            value = self._known.get(spec.name, spec.initial(self._known))
            sent = [] if value is REQUIRED else encode(value)
        options = spec.options(self._known) if spec.is_choice else ()
        is_cut_short = spec.is_cut_short(options)
        words = " ".join(self.raw.get(SEARCH + spec.name, ()))[:LONGEST_LINE].strip()
        if is_cut_short and words:
            options = spec.options(self._known, words)
        choices = self._choices(spec, self._known, options)
        if is_cut_short:
            chosen = self._chosen(spec)
            choices = {id: name for id, name in chosen.items() if id not in choices} | choices
        if choices and spec.optional and not spec.many:
            choices = {"": spec.ask.nothing, **choices}
        control = Control.of(spec, f"{self.id}-{spec.name}", sent, choices, self._error(spec.name))
        return control.with_search(words) if is_cut_short else control

    def _chosen(self, spec: Input) -> dict[str, str]:
        """They stay on the form whatever is looked for next, even while too few are chosen."""
        sent = self.raw.get(spec.name) or encode(self._known.get(spec.name))
        found = (self.screen.find(Record, id) for id in sent[:LONGEST_LIST])
        return self._choices(spec, self._known, [*filter(None, found)])

    def _error(self, name: str) -> str:
        if isinstance(self.refusal, BadInputs):
            return self.refusal.errors.get(name, "")
        return self.refusal.reason if self.refusal and self.refusal.field == name else ""


@panel("moves/form.html")
def form(screen: SeatScreen, offer: Form) -> MarkedHtml:
    drawn = MoveForm.of(screen, offer)
    return MarkedHtml(str(drawn.render()), drawn.slots)


def _raw(sent: Sent) -> Raw:
    raw: dict[str, list[str]] = {}
    for name, text in sent:
        raw.setdefault(name, []).append(text)
    return raw
