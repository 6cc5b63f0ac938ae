"""A field of a form, as `templates/parts/controls.html` draws it for moves and for crispy."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from games.engine import Input

INPUT_TYPES = {date: "date", datetime: "datetime-local"}
MOST_CHIPS = 12
MOST_CHECKBOXES = 40
# Before the name of an input, for what was typed to look for one of its choices.
SEARCH = "_find-"


@dataclass(frozen=True)
class Control:
    id: str
    name: str
    label: str
    # Which macro draws it when the form has no layout of its own, or else the `type` of an input.
    widget: str
    sent: Sequence[str]
    error: str = ""
    help: str = ""
    # {value: label}, for a choice.
    choices: Mapping[str, str] = field(default_factory=dict)
    many: bool = False
    optional: bool = False
    low: int | None = None
    high: int | None = None
    step: int = 1
    autocomplete: str = "off"
    # For a choice among more than it lists: the box in which to look for a name.
    search: "Control | None" = None

    @classmethod
    def of(
        cls, spec: Input, id: str, sent: Sequence[str], choices: Mapping[str, str], error: str
    ) -> "Control":
        ask = spec.ask
        return cls(
            id=id,
            name=spec.name,
            label=spec.label,
            widget=_widget(spec, len(choices)),
            sent=sent,
            error=error,
            help=ask.help,
            choices=choices,
            many=spec.many,
            optional=spec.optional,
            low=ask.low,
            high=ask.high,
            step=ask.step,
        )

    @property
    def is_boxes(self) -> bool:
        """A browser sends nothing for these when none is ticked."""
        return self.widget == "toggle" or (self.many and self.widget in {"chips", "dropdown"})

    @property
    def keyboard(self) -> str:
        """An iPhone's number pad has no minus."""
        return "text" if self.low is None or self.low < 0 else "numeric"

    @property
    def text(self) -> str:
        if self.many and not self.is_boxes:
            return ("\n" if self.widget == "textarea" else " ").join(self.sent)
        return self.sent[-1] if self.sent else ""

    def with_search(self, words: str) -> "Control":
        label = f"{self.label}: look for a name"
        box = Control(f"{self.id}{SEARCH}", SEARCH + self.name, label, "search", [words])
        return replace(self, search=box)

    def one_of(self, key: str, label: str, text: str) -> "Control":
        """For a list that is asked for with one box to each of its values."""
        return replace(self, id=f"{self.id}-{key}", label=label, sent=[text], many=False, error="")

    def among(self, only: Collection[str] | None) -> list[tuple[str, str]]:
        """Those of its choices, with whichever is chosen already."""
        kept = {*(self.choices if only is None else only), *self.sent} - {""}
        return [(value, label) for value, label in self.choices.items() if value in kept]


def _widget(spec: Input, choices: int) -> str:
    if spec.ask.hidden:
        return "hidden"
    if spec.is_choice:
        return "chips" if choices <= (MOST_CHECKBOXES if spec.many else MOST_CHIPS) else "dropdown"
    if spec.ask.file:
        return "file"
    if spec.ask.long or (spec.many and spec.type is str):
        return "textarea"
    if spec.type is int and not spec.many:
        return "stepper"
    return "toggle" if spec.type is bool else INPUT_TYPES.get(spec.type, "text")
