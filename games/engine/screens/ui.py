"""Blocks: the cards, lists, tiles and gauges that screens are built from.

A panel made of blocks needs no view class or template of its own. Each block is a frozen value, and
is laid out by the macro of its name in `templates/parts/blocks.html`.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import wraps
from typing import Any, Concatenate, Literal, NamedTuple, ParamSpec, TypeAlias, TypeVar

from games.engine.screens.offers import Button, Form, Steps
from games.engine.screens.panels import Panel, Slot
from games.engine.screens.screen import Screen
from games.engine.screens.values import Named, Notes, Tag

P = ParamSpec("P")
S = TypeVar("S", bound=Screen)


class Block(NamedTuple):
    macro: str
    arguments: tuple[Hashable, ...]


class Run(tuple[Hashable, ...]):
    """Some content, flattened. It reaches a macro as HTML."""

    __slots__ = ()


# What is empty or false is left out, so `sheet.is_hurt and ui.tag("hurt")` is content too.
Content: TypeAlias = (
    "Block | Button | Form | Named | Notes | Slot | Tag | str | Literal[False, 0]"
    " | Iterable[Content] | None"
)
_WHOLE = {Block, Button, Form, Notes, Slot, str}


def panel(function: Callable[Concatenate[S, P], Content]) -> Panel[S, P]:
    """Declare a panel that returns blocks."""

    @wraps(function)
    def view(saga: S, /, *args: P.args, **kwargs: P.kwargs) -> Run:
        return run(function(saga, *args, **kwargs))

    return Panel(view, "")


def run(*content: Content) -> Run:
    found: list[Hashable] = []
    _flatten(content, found)
    return Run(found)


def _flatten(content: Iterable[Any], found: list[Hashable]) -> None:
    for one in content:
        if not one:
            continue
        if type(one) in _WHOLE:
            found.append(one)
        elif isinstance(one, str):
            found.append(str(one))
        elif isinstance(one, Named):
            found.append(_block("link", *one, ""))
        elif isinstance(one, Tag):
            found.append(_block("tag", *one))
        else:
            _flatten(one, found)


def _block(macro: str, *arguments: Hashable) -> Block:
    return Block(macro, arguments)


def _box(element: str, css: str, content: Content) -> Block | None:
    inside = run(content)
    return _block("box", element, css, inside) if inside else None


# Layout. Each of these is left out when it has nothing in it.


def stack(*content: Content, css: str = "") -> Block | None:
    return _box("div", f"stack {css}", content)


def row(*content: Content, fill: bool = False, css: str = "") -> Block | None:
    """Across, and wrapping. With `fill`, they stretch to the full width."""
    return _box("div", f"row {'fill ' * fill}{css}", content)


def line(name: Content, *values: Content) -> Block:
    """A name on the left, and the rest on the right."""
    return _block("line", run(name), run(values))


def columns(*content: Content) -> Block | None:
    """Side by side where there is room. Put each column in a `stack`."""
    return _box("div", "columns", content)


def cards(*content: Content) -> Block | None:
    return _box("div", "cards", content)


def card(
    title: str, *content: Content, side: Content = None, tone: str = "", css: str = ""
) -> Block | None:
    """`side` goes beside its title, which may be empty. `tone` is accent, good, bad or odd."""
    inside = run(content)
    return _block("card", title, run(side), inside, f"{tone} {css}") if inside else None


def folded(title: str, *content: Content) -> Block | None:
    """Shut until it is tapped."""
    inside = run(content)
    return _block("folded", title, inside) if inside else None


def menu(title: str, *content: Content) -> Block | None:
    """A button that drops down others."""
    inside = run(content)
    return _block("menu", title, inside) if inside else None


def on_paper(*content: Content) -> Block | None:
    """Only in print and in the file that a player takes home."""
    return _box("div", "stack on-paper", content)


def on_screen(*content: Content) -> Block | None:
    return _box("div", "stack no-print", content)


def drawing(template: str, view: Hashable) -> Block:
    """For what no block draws. The template gets `view`."""
    return _block("drawing", template, view)


# Words.


def heading(name: Content, *beside: Content) -> Block:
    return _block("heading", run(name), run(beside))


def text(*content: Content, tone: str = "") -> Block | None:
    """A paragraph. `tone` is muted, good, bad, odd, hint, label or quote."""
    return _box("p", tone, content)


def span(*content: Content, tone: str = "") -> Block | None:
    return _box("span", tone, content)


def bold(*content: Content, tone: str = "") -> Block | None:
    return _box("b", tone, content)


def small(*content: Content) -> Block | None:
    return _box("small", "muted", content)


def facts(*them: str | Literal[False, 0] | None) -> Block | None:
    """As in "Armor 2 · Effort 1". The game's terms in it explain themselves."""
    return terms(" · ".join(one for one in them if one))


def terms(words: str) -> Block | None:
    """Words in which the game's terms explain themselves."""
    return _block("terms", words) if words else None


def tag(words: str, tone: str = "") -> Block | None:
    return _block("tag", words, tone) if words else None


def stand_in(is_one: bool) -> Block | None:
    """Marks a table that Haint wrote because the rulebook gives none."""
    return tag("Haint's stand-in" * is_one)


def empty(*content: Content) -> Block | None:
    """What an empty screen says to do next."""
    return _box("p", "panel muted", content)


# Buttons and links. A `Button` is content as it is, and a `Named` is a link in the text.


def button(offer: Button | None, *shown: Content, css: str = "", name: str = "") -> Block | None:
    """`css` is primary, accent, danger, link or plain. `name` is for a screen reader."""
    return offer and _block("offer", (offer,), run(shown), css, name)


def primary(offer: Button | None) -> Block | None:
    return button(offer, css="primary")


def accent(offer: Button | None) -> Block | None:
    return button(offer, css="accent")


def danger(offer: Button | None) -> Block | None:
    return button(offer, css="danger")


def quiet(*offers: Button | None) -> list[Block | None]:
    return [button(offer, css="link") for offer in offers]


def remove(offer: Button | None, name: str) -> Block | None:
    return offer and button(offer, "×", css="link", name=f"{offer.text} {name}")


def editable(opener: Button | None, *shown: Content, name: str = "") -> Content:
    """Opens its editor on a tap, for whoever may edit it."""
    return button(opener, *shown, css="plain editable", name=name) or shown


def about(name: str, *offers: Button | None, css: str = "") -> list[Block | None]:
    """Buttons that a screen reader names with what they act on: "Sell Shotgun"."""
    return [button(one, css=css, name=f"{one.text} {name}") for one in offers if one]


def go(words: str, address: str, css: str = "") -> Block | None:
    """A link that looks like a button."""
    return _block("link", words, address, f"button no-print {css}") if address else None


def search(address: str, words: str, label: str) -> Block:
    return _block("search", address, words, label)


# Lists.


def items(*content: Content, empty: str = "") -> Block | None:
    """Of `item`s. `empty` says what to do when there are none."""
    listed: Any = run(content)
    return _box("ul", "list", listed or _box("li", "muted", empty))


def item(*name: Content, note: Content = None, side: Content = None) -> Block:
    """Its name first, which is made bold, then any tags. `note` goes under it."""
    first, *tags = run(name)
    label = first if isinstance(first, str) else ""
    beside = [about(label, one) if label and isinstance(one, Button) else one for one in run(side)]
    return _block("item", Run([first]), Run(tags), run(note), run(beside))  # type: ignore[arg-type]


# Numbers.


def tiles(*content: Content, tight: bool = False) -> Block | None:
    """Three across, or with `tight` all of them."""
    return _box("div", f"stats {'tight' * tight}", content)


def tile(
    name: str,
    value: object,
    offer: Button | None = None,
    *,
    of: int | None = None,
    note: str = "",
    tone: str = "",
    whose: str = "",
) -> Block:
    """A big number over its name. Give the reason as `note` when it is 0 or lowered."""
    return _block("tile", name, str(value), (offer,), of, note, tone, whose)


def pips(name: str, now: int, most: int, tone: str = "bad", *, round: bool = False) -> Block:
    """They become a bar when there would be too many to count."""
    return _block("pips", name, now, most, tone, round)


def bar(name: str, now: int, most: int, tone: str = "") -> Block:
    return _block("bar", name, now, most, tone)


def counter(name: str, shown: "Content | int", steps: Steps) -> Block:
    """A number between − and +."""
    return _block("counter", name, run(str(shown) if isinstance(shown, int) else shown), steps)


def gauge(
    name: str, now: int, most: int, steps: Steps, tone: str = "bad", *, round: bool = False
) -> Block:
    """A whole line: its name, its pips, and a counter."""
    left = terms(name), pips(name, now, most, tone, round=round)
    return line(left, counter(name, f"{now}/{most}", steps))


def die(face: int, sides: int = 6) -> Block:
    return _block("die", face, sides)


def face(letters: str, portrait: str = "") -> Block:
    return _block("face", letters, portrait)


def body(tones: Mapping[str, str], in_words: str) -> Block:
    """A figure. `tones` maps "head", "body", "left arm" and so on to odd, bad, good or gone."""
    return _block("body", tuple(tones.items()), in_words)
