"""Lets crispy draw a Django form's fields with the controls that moves use."""

from django import forms, template
from django.utils.safestring import SafeString

from sagas.screens import jinja
from sagas.screens.controls import Control

register = template.Library()


@register.filter
def control(field: forms.BoundField) -> SafeString:
    is_password = field.widget_type == "password"
    found = Control(
        id=field.auto_id,
        name=field.html_name,
        label=str(field.label),
        widget=field.widget_type,
        sent=[] if is_password or field.value() is None else [str(field.value())],
        error=" ".join(map(str, field.errors)),
        help=str(field.help_text),
        autocomplete=field.field.widget.attrs.get("autocomplete", "off"),
    )
    return SafeString(jinja.macros("parts/controls.html").field(found))
