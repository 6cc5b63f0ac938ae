"""The shapes that state is kept in, and who may see each field of them."""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, PlainSerializer

from games.engine.caching import MB, cached
from games.engine.records.asking import Locked
from games.engine.records.versions import Upgrader, Versions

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
# pydantic keeps short values that it has parsed. Left by a long move, they pin all of its memory.
UNCACHED = ConfigDict(cache_strings="keys")


class Unreadable(Exception):
    """A stored record is damaged, or is of a kind or version that this Haint does not have."""


class Row(NamedTuple):
    """A record as it is stored."""

    id: str
    kind: str
    owner: str
    shelf: str
    rank: int
    document: str

    def read(self) -> "Record":
        try:
            shape = Record.kinds[self.kind]
            return shape.model_validate_json(shape.versions.upgraded(self.document))
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise Unreadable(self.id) from error


class Part(BaseModel):
    """A piece of a record. Its unmarked fields are seen by whoever sees the field that holds it."""

    model_config = UNCACHED | ConfigDict(extra="forbid", defer_build=True)
    unmarked: ClassVar[Seen] = Seen.ALL

    def who_sees(self, field: str) -> Seen:
        """Override this where it depends on the state, as with a secret that can be revealed."""
        return marks(type(self))[field]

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
    # pydantic's own way to write an enum calls on Python, and a sheet has hundreds of items.
    seen: Locked[Annotated[Seen, PlainSerializer(int)]] = Seen.ALL

    def __str__(self) -> str:
        return str(getattr(self, "name", "") or getattr(self, "text", "") or type(self).__name__)


class Record(Part):
    """One row of a Saga's state. A field is the GM's alone unless marked `Open` or `Own`.

    Each subclass declares the `kind` that it is stored as, which must never change. When its
    fields do, add an upgrader: `class Sheet(Character, kind="hollow.Sheet", upgraders=[...])`.
    """

    unmarked = Seen.GM
    # Which table holds it. Every id starts with this.
    family: ClassVar[str] = ""
    # Whether it starts out seen by its owner and the GM alone.
    is_private: ClassVar[bool] = False
    kinds: ClassVar[dict[str, type["Record"]]] = {}
    kind: ClassVar[str] = ""
    upgraders: ClassVar[Sequence[Upgrader]] = ()
    versions: ClassVar[Versions] = Versions({})

    id: Open[Locked[str]] = ""
    # The seat or character that it belongs to.
    owner: Open[Locked[str]] = ""
    audience: Locked[Audience] = None
    rank: Locked[int] = 0

    def __init_subclass__(
        cls, *, kind: str, upgraders: Sequence[Upgrader] = (), **kwargs: Any
    ) -> None:
        super().__init_subclass__(**kwargs)
        if Record.kinds.setdefault(kind, cls) is not cls:
            raise TypeError(f"Two kinds of record are called {kind}.")
        cls.kind, cls.upgraders = kind, upgraders
        lineage = [base for base in reversed(cls.__mro__) if issubclass(base, Record)]
        cls.versions = Versions({base.kind: base.upgraders for base in lineage})

    @classmethod
    def only_id(cls) -> str:
        """The id of the one record of this kind, for a kind that a Saga has just one of."""
        return _only_id(cls.family, cls.kind)

    def __str__(self) -> str:
        return str(getattr(self, "name", "") or getattr(self, "title", "") or type(self).__name__)

    @property
    def shelf(self) -> str:
        """A word to list it by, so that a screen need not load the rest of its kind."""
        return ""

    @property
    def address(self) -> tuple[str, str]:
        """For a record with `Markdown`: the tab that shows it, and the record on that tab."""
        return "about", self.id

    @property
    def holds_time(self) -> bool:
        """Whether a time jump waits until this is settled."""
        return False

    def as_row(self) -> Row:
        return Row(self.id, self.kind, self.owner, self.shelf, self.rank, self.as_document())

    def as_document(self) -> str:
        return self.versions.stamped(self.model_dump_json(warnings=False))

    def as_known(self, knows: Callable[[str], bool]) -> Self | None:
        """A copy with no sign of the pages that a player does not know, if it has any."""
        return self


@cache
def _only_id(family: str, kind: str) -> str:
    return f"{family}-{kind.rpartition('.')[2]}"


@cached(2 * MB, lambda _, id: 2 * len(id))
def family_of(id: str) -> str:
    return id.partition("-")[0]


@cache
def nesting(shape: type[Part]) -> tuple[str, ...]:
    """The fields that can hold parts."""

    def holds_parts(annotation: Any) -> bool:
        if inner := get_args(annotation):
            return any(map(holds_parts, inner))
        return isinstance(annotation, type) and issubclass(annotation, Part)

    return tuple(n for n, field in shape.model_fields.items() if holds_parts(field.annotation))


@cache
def marks(shape: type[Part]) -> dict[str, Seen]:
    return {
        name: max((m for m in field.metadata if isinstance(m, Seen)), default=shape.unmarked)
        for name, field in shape.model_fields.items()
    }
