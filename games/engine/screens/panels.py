"""A panel: a typed function from what a seat sees to a view, and the template that lays it out."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar, dataclass_transform

from games.engine.moves.move import Move
from games.engine.records.documents import Part, Record
from games.engine.screens.screen import Screen

P = ParamSpec("P")
S = TypeVar("S", bound=Screen)
T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def view(shape: type[T]) -> type[T]:
    """Declare a view: plain values in tuples, and no records. Equal views are drawn just once."""
    return dataclass(frozen=True, slots=True)(shape)


class RecordId(str):
    """Stands for a record among a slot's arguments."""

    __slots__ = ()


class Copy(NamedTuple):
    """Stands for a part of a record, so that the panel need not read the record itself."""

    shape: type[Part]
    json: str


class Slot(NamedTuple):
    """A panel's place inside another's view. The template draws it with `show(view.card)`."""

    panel: "Panel[Any, ...]"
    arguments: tuple[Hashable, ...] = ()
    # A whole tab's template needs no outer element, since it is given one.
    is_tab: bool = False

    @property
    def id(self) -> str:
        """The template gives this, as `id`, to its one outer element."""
        name = "tab" if self.is_tab else self.panel.name
        return f"{name}-{self.arguments[0]}" if self.arguments else name

    def wrapped(self, html: str) -> str:
        return f'<div id="tab" class="stack">{html}</div>' if self.is_tab else html

    def view(self, screen: Screen) -> Hashable:
        return self.panel.view(screen, *(_thawed(screen, one) for one in self.arguments))


@dataclass(frozen=True, eq=False)
class Panel(Generic[S, P]):
    view: Callable[Concatenate[S, P], Hashable]
    template: str

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Slot:
        """The first argument, a record or one word, tells it from the others on the screen."""
        if kwargs:
            raise TypeError(f"Give {self.name} its arguments by position.")
        return Slot(self, tuple(map(_frozen, args)))

    @property
    def name(self) -> str:
        return self.view.__name__


def panel(template: str) -> Callable[[Callable[Concatenate[S, P], Hashable]], Panel[S, P]]:
    """The template gets `view`, and is drawn again only when that differs."""
    return lambda function: Panel(function, template)


@dataclass(frozen=True, eq=False)
class Fields:
    """A move's own layout for its form."""

    move: Move[...]
    template: str
    view: Callable[..., object]


def fields_of(move: Move[...], template: str) -> Callable[[Callable[..., object]], Fields]:
    """The function names the arguments it wants: `play`, `rehearsal`, or the move's inputs.

    The template gets its result as `view`, and each input's control as `f["name"]`. An input that
    is missing or wrong arrives as None, and one that the template leaves out gets a plain field.
    It can `show` a panel.
    """
    return lambda function: Fields(move, template, function)


def _frozen(argument: Any) -> Hashable:
    if isinstance(argument, Record):
        return RecordId(argument.id)
    if isinstance(argument, Part):
        return Copy(type(argument), argument.model_dump_json())
    frozen: Hashable = argument
    return frozen


def _thawed(screen: Screen, argument: Hashable) -> object:
    if isinstance(argument, Copy):
        return argument.shape.model_validate_json(argument.json)
    return screen.get(Record, str(argument)) if isinstance(argument, RecordId) else argument
