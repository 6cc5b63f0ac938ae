"""The people nearest to someone along their ties, found without reading all the rest."""

from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from pydantic_core import from_json

from games.engine import Bond, Character, State
from games.engine.state.store import Listing


class Ends(NamedTuple):
    tie: str
    first: str
    second: str


class Network(NamedTuple):
    """People are nearest first. Each bond has both its ends among them."""

    people: dict[str, Character]
    bonds: list[Bond]
    has_more: bool


def nearest(saga: State, focus: str, most: int, *, kin_only: bool = False) -> Network:
    """Outward from the focus, then from the party, then from the newest ties."""
    every = _every_tie(saga, kin_only=kin_only)
    ties: dict[str, list[Ends]] = defaultdict(list)
    for ends in every:
        ties[ends.first].append(ends)
        ties[ends.second].append(Ends(ends.tie, ends.second, ends.first))
    first = [focus, *(one.id for one in saga.party(Character))]
    starts = [*(ends for id in first for ends in ties[id]), *reversed(every)]
    near = list(islice(_outward(saga, ties, starts), most + 1))
    people = {id: one for id in near[:most] if (one := saga.find(Character, id))}
    ids = {tie: None for id in people for tie, _, other in ties[id] if other in people}
    bonds = [bond for id in ids if (bond := saga.find(Bond, id))]
    return Network(people, bonds, len(near) > most)


def _every_tie(saga: State, *, kin_only: bool) -> list[Ends]:
    """This only says where to look. It is `saga.find` that says what a seat knows."""
    known = None if saga.is_gm else {one.id for one in saga.pages.listed("party", "npcs", "gone")}
    found = []
    for row in saga.store.rows(Listing(Bond.family)):
        with suppress(ValueError, LookupError, TypeError):
            tie = from_json(row.document)
            first, second = tie["first"], tie["second"]
            may_know = known is None or (first in known and second in known)
            if may_know and (tie["kin"] != "none" or not kin_only):
                found.append(Ends(row.id, first, second))
    return found


def _outward(saga: State, ties: dict[str, list[Ends]], starts: list[Ends]) -> Iterator[str]:
    met: set[str] = set()
    for first_tie, start, _ in starts:
        if start in met or not saga.find(Bond, first_tie):
            continue
        met.add(start)
        yield start
        waiting = deque([start])
        while waiting:
            for tie, _, other in ties[waiting.popleft()]:
                if other not in met and saga.find(Bond, tie):
                    met.add(other)
                    waiting.append(other)
                    yield other
