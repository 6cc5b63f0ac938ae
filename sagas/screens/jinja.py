"""The template environment. Jinja draws a sheet several times faster than Django's own engine."""

from collections.abc import MutableMapping
from functools import cache
from typing import Any

from crispy_forms.templatetags.crispy_forms_filters import as_crispy_field, as_crispy_form
from django.template import engines
from django.template.backends.jinja2 import Jinja2
from django.templatetags.static import static
from django.urls import reverse
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from games import catalog
from games.engine import MB, cached, calendar, percent, signed
from sagas.screens import buttons, prose
from sagas.screens.controls import Control
from sagas.screens.marks import html_size

# These take only numbers and words, and a screen draws the same ones by the dozen.
SMALL_PARTS = ("die", "pips", "bar", "stat", "tag", "face", "link")


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a chain of maps, and copying that costs as much as a small template."""
        return {**self.globals, **d} if d else self.globals


def environment(**options: Any) -> Environment:
    games = {name: FileSystemLoader(at / "templates") for name, at in catalog.folders().items()}
    options["loader"] = ChoiceLoader([options["loader"], PrefixLoader(games)])
    options.update(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja = FlatEnvironment(**options)
    jinja.globals |= {
        "static": cache(static),
        "url": lambda name, *args: reverse(name, args=args),
        "theme": lambda request: request.COOKIES.get("haint_theme", "")[:5],
        "button": buttons.button,
        "control": Control.of,
        "markdown": prose.markdown,
    }
    jinja.filters |= {
        "crispy": as_crispy_form,
        "crispy_field": as_crispy_field,
        "percent": percent,
        "signed": signed,
        "date": calendar.spell_date,
    }
    ui = jinja.globals["ui"] = jinja.get_template("parts/ui.html").module
    for name in SMALL_PARTS:
        setattr(ui, name, cached(MB // 2, html_size, typed=True)(getattr(ui, name)))
    jinja.globals["controls"] = jinja.get_template("parts/controls.html").module
    return jinja


@cache
def jinja() -> Environment:
    engine = engines["jinja2"]
    assert isinstance(engine, Jinja2)
    found: Environment = engine.env
    return found


def exists(name: str) -> bool:
    return name in _names()


@cache
def _names() -> frozenset[str]:
    return frozenset(jinja().list_templates())


def macros(name: str) -> Any:
    return jinja().get_template(name).module


def render(name: str, context: dict[str, Any]) -> Markup:
    return Markup(jinja().get_template(name).render(context))
