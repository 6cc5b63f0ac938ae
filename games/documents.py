"""The shapes that state is kept in, and who may see each field of them."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NamedTuple, TypeVar, get_args

from pydantic import BaseModel, ConfigDict

from games.asking import Locked

if TYPE_CHECKING:
    from games.play import Play

T = TypeVar("T")


class Seen(IntEnum):
    ALL = 0
    OWNER = 1
    GM = 2


Open = Annotated[T, Seen.ALL]
Own = Annotated[T, Seen.OWNER]
Secret = Annotated[T, Seen.GM]

# None is everyone. A list is the GM, and the seats and characters in it.
Audience = list[str] | None


class Row(NamedTuple):
    """A record as it is stored."""

    id: str
    kind: str
    owner: str
    shelf: str
    rank: int
    document: str

    def read(self) -> "Record":
        return Record.kinds[self.kind].model_validate_json(self.document)


class Part(BaseModel):
    """A piece of a record. Its unmarked fields are seen by whoever sees the field that holds it."""

    model_config = ConfigDict(extra="forbid", defer_build=True)
    unmarked: ClassVar[Seen] = Seen.ALL

    def who_sees(self, field: str) -> Seen:
        """Override this where it depends on the state, as with a secret that can be revealed."""
        return _marks(type(self))[field]

    def parts(self) -> Iterator["Part"]:
        """The parts directly inside this one."""
        for name in nesting(type(self)):
            value = getattr(self, name)
            held = value.values() if isinstance(value, dict) else value
            for part in [held] if isinstance(held, Part) else held or ():
                if isinstance(part, Part):
                    yield part


class Item(Part):
    """One of a list. Its id is filled in when the move ends, and `seen` can hide it whole."""

    id: Locked[str] = ""
    seen: Locked[Seen] = Seen.ALL

    def __str__(self) -> str:
        return str(getattr(self, "name", "") or getattr(self, "text", "") or type(self).__name__)


class Record(Part):
    """One row of a Saga's state. A field is the GM's alone unless marked `Open` or `Own`."""

    unmarked = Seen.GM
    # Which table holds it. Every id starts with this.
    family: ClassVar[str] = ""
    kinds: ClassVar[dict[str, type["Record"]]] = {}
    kind: ClassVar[str] = ""

    id: Open[Locked[str]] = ""
    # The seat or character that it belongs to.
    owner: Open[Locked[str]] = ""
    audience: Locked[Audience] = None
    rank: Locked[int] = 0

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        _, package, *module = cls.__module__.split(".")
        shared = not module or package == "common"
        cls.kind = cls.__name__ if shared else f"{package}.{cls.__name__}"
        if Record.kinds.setdefault(cls.kind, cls) is not cls:
            raise TypeError(f"Two kinds of record are called {cls.kind}.")

    def __str__(self) -> str:
        return str(getattr(self, "name", "") or getattr(self, "title", "") or type(self).__name__)

    @property
    def shelf(self) -> str:
        """A word to list it by, so that a screen need not load the rest of its kind."""
        return ""

    @property
    def holds_time(self) -> bool:
        """Whether a time jump waits until this is settled."""
        return False

    def as_row(self) -> Row:
        return Row(self.id, self.kind, self.owner, self.shelf, self.rank, self.model_dump_json())

    def edited(self, play: "Play", path: str, before: Any) -> None:
        """Called after a hand edit, or a change of `owner` or `audience`, to keep the rest true."""


@cache
def nesting(shape: type[Part]) -> tuple[str, ...]:
    """The fields that can hold parts."""

    def holds_parts(annotation: Any) -> bool:
        if inner := get_args(annotation):
            return any(map(holds_parts, inner))
        return isinstance(annotation, type) and issubclass(annotation, Part)

    return tuple(n for n, field in shape.model_fields.items() if holds_parts(field.annotation))


@cache
def _marks(shape: type[Part]) -> dict[str, Seen]:
    return {
        name: max((m for m in field.metadata if isinstance(m, Seen)), default=shape.unmarked)
        for name, field in shape.model_fields.items()
    }
