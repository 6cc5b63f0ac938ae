"""Reaching any field of a record by a path, such as `hp` or `gear.<item id>.name`."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from enum import Enum
from functools import cache, lru_cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from games.engine.moves.inputs import Input
from games.engine.records.documents import Item, Part, Record, Seen
from games.engine.refusals import Missing
from games.engine.state.visibility import Viewer

PLAIN_TYPES = (int, str, bool, date, datetime)


class Field(NamedTuple):
    path: str
    # The labels of the parts that it lies in, outermost first.
    within: tuple[str, ...]
    spec: Input
    holder: Part | dict[Any, Any]
    key: Any
    seen: Seen
    # The id of the list item that it is a field of, if any.
    in_an_item: str = ""

    @property
    def value(self) -> Any:
        holder = self.holder
        return holder[self.key] if isinstance(holder, dict) else getattr(holder, self.key)

    @property
    def label(self) -> str:
        return " · ".join([*self.within[-1:], self.spec.label])

    @property
    def is_list(self) -> bool:
        return self.spec.many and self.spec.is_a(Item)

    @property
    def item_name(self) -> str:
        """For a list: the one field that a new item needs, if it needs only a name or a text."""
        fields = self.spec.type.model_fields
        name = next((key for key in ("name", "text") if key in fields), "")
        return "" if any(fields[key].is_required() for key in fields if key != name) else name

    def set(self, value: Any) -> None:
        if isinstance(self.holder, dict):
            self.holder[self.key] = value
        else:
            setattr(self.holder, self.key, value)

    def spell(self) -> str:
        return spell(self.value)


def editable(record: Record, viewer: Viewer, under: str = "") -> Iterator[Field]:
    """Every field of the record that this seat may change by hand, or those `under` one of them."""
    sight = viewer.sight(record)
    if sight >= Seen.OWNER:
        yield from _walk(record, "", (), Seen.ALL, sight, under)


def reach(record: Record, path: str, viewer: Viewer) -> Field:
    for field in editable(record, viewer, under=path.partition(".")[0]):
        if field.path == path:
            return field
    raise Missing


def _walk(
    part: Part, at: str, within: tuple[str, ...], seen: Seen, sight: Seen, only: str = ""
) -> Iterator[Field]:
    for spec in specs_of(type(part)):
        name = spec.name
        if only and name != only:
            continue
        field = Field(at + name, within, spec, part, name, max(seen, part.who_sees(name)))
        if field.seen <= sight and (sight is Seen.GM or not spec.ask.gm):
            yield from _open(field, sight)


def _open(field: Field, sight: Seen) -> Iterator[Field]:
    value, spec, at = field.value, field.spec, f"{field.path}."
    if isinstance(value, Part):
        yield from _walk(value, at, (*field.within, spec.label), field.seen, sight)
    elif field.is_list:
        yield field
        for item in value:
            within, seen = (*field.within, spec.label, str(item)), max(field.seen, item.seen)
            for inner in _walk(item, f"{at}{item.id}.", within, seen, sight):
                yield inner._replace(in_an_item=item.id)
    elif get_origin(spec.type) is dict and value:
        for key in value:
            name = str(key.value if isinstance(key, Enum) else key)
            each = _each(name, get_args(spec.type)[1])
            within = (*field.within, spec.label)
            yield from _open(Field(at + name, within, each, value, key, field.seen), sight)
    elif spec.type in PLAIN_TYPES or (spec.is_choice and not spec.is_a(Record)):
        yield field


@cache
def specs_of(shape: type[Part]) -> list[Input]:
    specs = [
        Input.of(name, Annotated[(info.annotation, None, *info.metadata)], None)
        for name, info in shape.model_fields.items()
    ]
    return [spec for spec in specs if not spec.ask.locked]


@lru_cache(maxsize=512)
def _each(name: str, annotation: Any) -> Input:
    return Input.of(name, annotation, None)


def as_input(field: Field, name: str) -> Input:
    """How a form asks for this field's new value."""
    ask = replace(field.spec.ask, label=field.label)
    return replace(field.spec, name=name, ask=ask, default=field.value)


def spell(value: Any) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case list():
            return ", ".join(map(spell, value)) or "none"
        case Enum():
            return str(value.value)
        case None | "":
            return "none"
    return str(value)
