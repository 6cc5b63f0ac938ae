"""Comparing two versions of a JSON document, and changing one value inside it.

A path leads through objects by key, and through lists of items by each item's id. So two edits to
different items of one list have nothing in common.
"""

from collections.abc import Iterator
from enum import Enum
from typing import Any, NamedTuple

Path = tuple[str, ...]
# The key under which a list of items keeps their order.
ORDER = "#order"


class Nothing(Enum):
    ABSENT = "absent"


ABSENT = Nothing.ABSENT


class Difference(NamedTuple):
    path: Path
    before: Any
    after: Any


def between(before: Any, after: Any, path: Path = ()) -> Iterator[Difference]:
    if before == after:
        return
    old, new = _by_key(before), _by_key(after)
    if old is None or new is None or type(before) is not type(after):
        yield Difference(path, before, after)
        return
    # The order comes last, once all the items that it names are in place.
    differing = [key for key in old | new if old.get(key, ABSENT) != new.get(key, ABSENT)]
    for key in sorted(differing, key=lambda key: key == ORDER):
        yield from between(old.get(key, ABSENT), new.get(key, ABSENT), (*path, key))


def value_at(document: Any, path: Path) -> Any:
    for key in path:
        document = (_by_key(document) or {}).get(key, ABSENT)
    return document


def with_value(document: Any, path: Path, value: Any) -> Any:
    """A copy with that value. Where the path leads through something that is gone, no change."""
    if not path:
        return value
    inside, key, rest = _by_key(document), path[0], path[1:]
    if inside is None or (rest and key not in inside):
        return document
    inside = inside | {key: with_value(inside.get(key), rest, value)}
    if inside[key] is ABSENT:
        del inside[key]
    if isinstance(document, dict):
        return inside
    order = inside.pop(ORDER)
    return [inside[id] for id in dict.fromkeys([*order, *inside]) if id in inside]


def is_order(path: Path) -> bool:
    return path[-1:] == (ORDER,)


def overlap(one: Path, other: Path) -> bool:
    shorter = min(len(one), len(other))
    return one[:shorter] == other[:shorter] and not (is_order(one) and is_order(other))


def _by_key(value: Any) -> dict[str, Any] | None:
    if isinstance(value, dict):
        return value
    if not isinstance(value, list) or not all(isinstance(one, dict) for one in value):
        return None
    items = {item.get("id"): item for item in value}
    return {ORDER: list(items), **items} if all(items) and len(items) == len(value) else None
