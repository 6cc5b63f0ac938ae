"""The people nearest to someone along their ties, found without reading the rest of a large Saga."""

from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from pydantic_core import from_json

from games.engine import Bond, Character, State
from games.engine.state.store import Listing


class Network(NamedTuple):
    """People are nearest first. Each bond has both its ends among them."""

    people: dict[str, Character]
    bonds: list[Bond]
    has_more: bool


def nearest(saga: State, focus: str, most: int, *, kin_only: bool = False) -> Network:
    """Outward from the focus, then from the party, then from the newest ties."""
    ties = _ties_of_each(saga, kin_only=kin_only)
    starts = [focus, *(one.id for one in saga.party(Character)), *reversed(ties)]
    found: dict[str, Character] = {}
    has_more = False
    for person in _outward(saga, ties, starts):
        if has_more := len(found) == most:
            break
        found[person.id] = person
    ids = {tie: None for id in found for tie, other in ties[id] if other in found}
    return Network(found, [bond for id in ids if (bond := saga.find(Bond, id))], has_more)


# For each person, the ids of each of their ties and of whoever is at its other end.
Ties = dict[str, list[tuple[str, str]]]


def _ties_of_each(saga: State, *, kin_only: bool) -> Ties:
    """Secret ones too, so this only says where to look. `saga.find` says what the seat knows."""
    ties: Ties = defaultdict(list)
    for row in saga.store.rows(Listing(Bond.family)):
        with suppress(ValueError, LookupError, TypeError):
            tie = from_json(row.document)
            if tie["kin"] != "none" or not kin_only:
                ties[tie["first"]].append((row.id, tie["second"]))
                ties[tie["second"]].append((row.id, tie["first"]))
    return dict(ties)


def _outward(saga: State, ties: Ties, starts: list[str]) -> Iterator[Character]:
    met: set[str] = set()
    for start in starts:
        if start in met or not any(saga.find(Bond, tie) for tie, _ in ties.get(start, ())):
            continue
        met.add(start)
        waiting = deque([start])
        if person := saga.find(Character, start):
            yield person
        while person and waiting:
            for tie, other in ties[waiting.popleft()]:
                if (
                    other not in met
                    and saga.find(Bond, tie)
                    and (one := saga.find(Character, other))
                ):
                    met.add(other)
                    waiting.append(other)
                    yield one
