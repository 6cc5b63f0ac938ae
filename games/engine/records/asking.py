"""Annotations that say how a move's input, or a field of a sheet, is asked for."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from inspect import signature
from typing import Annotated, Any, TypeVar

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True, eq=False)
class Ask:
    """The functions here name the arguments they want: `play`, or any earlier input."""

    label: str = ""
    help: str = ""
    # Bounds for a number, or for how many of a list are chosen.
    low: int | None = None
    high: int | None = None
    step: int = 1
    # What may be chosen: {value: label}, values, or records; or a function giving those.
    options: Iterable[Any] | Callable[..., Iterable[Any]] | None = None
    # With records as `options`: they only fill the form, and any other may be named too.
    # Where they are a screenful of pages or more, the form can look for any other by its name.
    suggests: bool = False
    # For a choice that may be left open: its own words for that.
    nothing: str = "None"
    # Which records qualify. It is given the record.
    only: Callable[[Any], bool] | None = None
    # What the form starts with, where a plain default will not do.
    initial: Callable[..., Any] | None = None
    # The form leaves it out unless this holds. It needs a default.
    when: Callable[..., object] | None = None
    # Gives the `Input` to use in this one's place, when the type depends on earlier inputs.
    like: Callable[..., Any] | None = None
    long: bool = False
    markdown: bool = False
    file: bool = False
    dice: bool = False
    keeps_names: bool = False
    mine: bool = False
    # Only the GM may give it. On a sheet: only the GM may edit it.
    gm: bool = False
    # The flag by which the move keeps what it makes from the players.
    hides: bool = False
    hidden: bool = False
    locked: bool = False

    @classmethod
    def within(cls, metadata: Iterable[object]) -> "Ask":
        """Every `Ask` of an annotation as one, the later ones winning."""
        said = {
            field.name: getattr(ask, field.name)
            for ask in metadata
            if isinstance(ask, Ask)
            for field in fields(ask)
            if getattr(ask, field.name) != field.default
        }
        return replace(cls(), **said)


# A record that the seat plays or is asked by. The GM may name anyone's.
Mine = Annotated[T, Ask(mine=True)]
# The GM's to give, so no player may edit it.
Given = Annotated[T, Ask(gm=True)]
# Kept by the rules, and so left out of the sheet editor.
Locked = Annotated[T, Ask(locked=True)]
Prose = Annotated[str, Ask(long=True)]
# A record's field that is searched, has links and comments, and opens in the editor.
Markdown = Annotated[Prose, Ask(markdown=True)]
# A move with this input gets no other control of who sees it.
Hidden = Annotated[bool, Ask("Keep it from the players for now", hides=True)]
# Dice or a number. It may name the numbers of the move's character, which arrive filled in.
Notation = Annotated[str, Ask(dice=True)]
# The same on a sheet, where it keeps its names. Roll it `filled_in` with the numbers of the day.
KeptNotation = Annotated[str, Ask(dice=True, keeps_names=True)]


@cache
def wants(function: Callable[..., Any]) -> frozenset[str]:
    return frozenset(signature(function).parameters)


def call_with(function: Callable[..., T], known: Mapping[str, Any], otherwise: U) -> T | U:
    """Call `function` with the arguments it names, if they are all known yet."""
    wanted = wants(function)
    if not wanted <= known.keys():
        return otherwise
    return function(**{name: known[name] for name in wanted})
