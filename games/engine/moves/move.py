"""A move: a typed function that changes a Saga, with who may make it and when."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from inspect import Parameter, getdoc, signature
from typing import Any, Concatenate, Generic, ParamSpec, get_type_hints

from games.engine.chronicle.entries import Entry
from games.engine.moves.inputs import REQUIRED, Input, Known, Raw
from games.engine.moves.play import Play
from games.engine.moves.prompts import Prompt
from games.engine.records.asking import call_with
from games.engine.records.documents import Item, Part, Record
from games.engine.records.families import Seat
from games.engine.refusals import BadInputs, Forbidden, Refusal
from games.engine.state.state import State
from games.engine.state.visibility import Viewer

P = ParamSpec("P")


class Who(Enum):
    # The GM too, who may make any move for any seat.
    PLAYERS = auto()
    GM = auto()
    # No screen offers it: Haint makes it, as when someone takes a seat.
    HAINT = auto()


PLAYERS, GM, HAINT = Who


@dataclass(frozen=True, eq=False)
class Move(Generic[P]):
    rule: Callable[Concatenate[Play, P], None]
    label: str
    by: Who
    when: Callable[..., object] | None
    final: bool
    anonymous: bool
    rerolls: frozenset[str]
    stands_alone: bool
    small: bool

    def __call__(self, play: Play, /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.rule(play, *args, **kwargs)

    @property
    def name(self) -> str:
        return self.rule.__name__

    @property
    def help(self) -> str:
        return getdoc(self.rule) or ""

    @cached_property
    def inputs(self) -> dict[str, Input]:
        hints = get_type_hints(self.rule, include_extras=True)
        _, *parameters = signature(self.rule).parameters.values()
        defaults = {
            p.name: REQUIRED if p.default is Parameter.empty else p.default for p in parameters
        }
        return {
            name: _from_the_sheet(Input.of(name, hints[name], default))
            for name, default in defaults.items()
        }

    @cached_property
    def hiding_flag(self) -> str:
        """The name of its `Hidden` input, which hides what it makes and not just its entry."""
        return next((name for name, spec in self.inputs.items() if spec.ask.hides), "")

    def open_to(self, seat: Seat | Viewer) -> bool:
        if seat.role == "gm":
            return self.by is not HAINT
        return self.by is PLAYERS and seat.role == "player"

    def applies(self, known: Known) -> bool:
        """Whether it is on offer, as far as the inputs known so far can tell."""
        return self.when is None or bool(call_with(self.when, known, True))

    def checked(self, given: Known) -> Known:
        if not given.keys() <= self.inputs.keys():
            unknown = given.keys() - self.inputs.keys()
            raise TypeError(f"{self.name} has no input called {', '.join(sorted(unknown))}.")
        return given

    def offered(self, state: State, given: Known) -> bool:
        self.checked(given)
        if not self.open_to(state.viewer):
            return False
        for name, value in given.items():
            if isinstance(value, Record) and not self.inputs[name].accepts(state, value):
                return False
        return self.when is None or self.applies({"play": state, **given})

    def read(self, state: State, raw: Raw) -> tuple[dict[str, Any], dict[str, str]]:
        """The inputs that could be read, with `play`, and what is wrong with the others."""
        known: dict[str, Any] = {"play": state}
        errors: dict[str, str] = {}
        for name, spec in self.inputs.items():
            spec = spec.given(known)
            if spec.ask.like:
                continue
            try:
                known[name] = spec.read(raw.get(name), known)
            except Forbidden:
                raise
            except Refusal as refusal:
                errors[name] = refusal.reason
        return known, errors

    def arguments(self, state: State, raw: Raw) -> dict[str, Any]:
        known, errors = self.read(state, raw)
        entries = (one for one in known.values() if isinstance(one, Entry))
        if self.rerolls and any(entry.repeats not in self.rerolls for entry in entries):
            raise Refusal("That roll cannot be made again.")
        if not self.applies(known):
            raise Refusal(f"“{self.label}” is not on offer now.")
        if errors:
            raise BadInputs(errors)
        del known["play"]
        return known

    def run(self, play: Play, arguments: Known) -> None:
        for value in arguments.values():
            if isinstance(value, Prompt):
                play.remove(value)
                if value.kept_between is not None:
                    play.secret_among = value.kept_between
        rule: Callable[..., None] = self.rule
        rule(play, **arguments)


def _from_the_sheet(spec: Input) -> Input:
    """An `Item` with no options of its own is one of those on the move's `sheet`."""

    def carried(sheet: Record) -> list[Part]:
        return [one for one in sheet.parts() if isinstance(one, spec.type)]

    if spec.is_a(Item) and spec.ask.options is None:
        return replace(spec, ask=replace(spec.ask, options=carried))
    return spec


def move(
    label: str,
    *,
    by: Who,
    when: Callable[..., object] | None = None,
    final: bool = False,
    anonymous: bool = False,
    rerolls: Collection[Move[...]] = (),
    stands_alone: bool = False,
    small: bool = False,
) -> Callable[[Callable[Concatenate[Play, P], None]], Move[P]]:
    """Declare a move. Its docstring is shown on its form.

    `when` names the arguments it wants (`play`, or inputs) and must not depend on a secret.
    A `final` move cannot be undone. One that `rerolls` others is offered on their entries.
    An `anonymous` one is final, and is saved as the GM's whoever made it.
    One that `stands_alone` takes only suggestions from the rest of the Saga, such as a name not yet
    used. It outlasts an undo that leaves it on offer and takes nothing that it changed or names.
    A `small` one is housekeeping, which the chronicle folds together.
    """
    names = frozenset(other.name for other in rerolls)
    return lambda rule: Move(
        rule, label, by, when, final or anonymous, anonymous, names, stands_alone, small
    )
