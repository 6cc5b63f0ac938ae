"""The fields of a move that has no screen of its own. The move does all the checking."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import TYPE_CHECKING, Any

from crispy_forms.templatetags.crispy_forms_filters import as_crispy_form
from django import forms
from django.utils.html import escape
from django.utils.safestring import SafeString
from markupsafe import Markup

from sagas.screens import jinja

if TYPE_CHECKING:
    from sagas.screens.forms import Control

MOST_CHIPS = 12
MOST_CHECKBOXES = 40
INPUT_TYPES = {date: "date", datetime: "datetime-local"}


class Drawn(forms.Widget):
    """A widget drawn by the macro that the games' own forms use."""

    def __init__(self, macro: str, control: "Control") -> None:
        super().__init__()
        self.macro = macro
        self.control = control

    def render(self, *args: Any, **kwargs: Any) -> SafeString:
        return SafeString(getattr(jinja.macros("parts/controls.html"), self.macro)(self.control))


class Inputs(forms.Form):
    def __init__(self, controls: Sequence["Control"], id: str) -> None:
        data = {c.name: list(c.sent) if c.spec.many and c.choices else c.text for c in controls}
        super().__init__(data, auto_id=f"{id}-%s")
        self.controls = controls
        for control in controls:
            self.fields[control.name] = field = _field(control)
            field.label, field.help_text = escape(control.spec.label), escape(control.spec.ask.help)

    def full_clean(self) -> None:
        self._errors, self.cleaned_data = forms.utils.ErrorDict(), {}
        for control in self.controls:
            if control.error:
                self.add_error(control.name, control.error)


def render(controls: Sequence["Control"], id: str) -> Markup:
    return Markup(as_crispy_form(Inputs(controls, id))) if controls else Markup()


def _field(control: "Control") -> forms.Field:
    spec = control.spec
    if spec.is_choice:
        return forms.ChoiceField(choices=control.choices, widget=_chooser(control), required=False)
    if spec.type is bool:
        return forms.BooleanField(required=False)
    widget: forms.Widget
    if spec.ask.file:
        widget = Drawn("file_input", control)
    elif spec.ask.long or (spec.many and spec.type is str):
        widget = forms.Textarea({"rows": 4})
    elif spec.type is int and not spec.many:
        widget = Drawn("number_input", control)
    else:
        widget = forms.TextInput(
            {"type": INPUT_TYPES.get(spec.type, "text"), "autocomplete": "off"}
        )
    return forms.CharField(widget=widget, required=False)


def _chooser(control: "Control") -> forms.Widget:
    count = len(control.choices)
    if not count:
        return Drawn("no_choices", control)
    if control.spec.many:
        return (
            forms.CheckboxSelectMultiple() if count <= MOST_CHECKBOXES else Drawn("select", control)
        )
    return forms.RadioSelect() if count <= MOST_CHIPS else Drawn("select", control)
