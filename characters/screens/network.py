"""The people nearest to someone along their ties, found without reading all the rest."""

from collections import deque
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from pydantic_core import from_json

from games.engine import Bond, Character, State
from games.engine.state.store import Listing

# After meeting this many secrets, it is quicker to list everyone whom the seat knows.
MOST_MISSES = 20

# The ids of a tie, of one of its ends, and of the other.
Step = tuple[str, str, str]


class Network(NamedTuple):
    """People are nearest first. Each bond has both its ends among them."""

    people: dict[str, Character]
    bonds: list[Bond]
    has_more: bool


def nearest(saga: State, focus: str, most: int, *, kin_only: bool = False) -> Network:
    """Outward from the focus, then from the party, then from the newest ties."""
    walk = _Walk(saga, kin_only=kin_only)
    near = list(islice(walk.outward([focus, *(one.id for one in saga.party(Character))]), most + 1))
    people = {id: one for id in near[:most] if (one := saga.find(Character, id))}
    ids = {tie: None for id in people for tie, _, other in walk.steps_from(id) if other in people}
    bonds = [bond for id in ids if (bond := saga.find(Bond, id))]
    return Network(people, bonds, len(near) > most)


class _Walk:
    """It has every tie's ends, secret or not, but takes only the steps that the seat knows of."""

    def __init__(self, saga: State, *, kin_only: bool) -> None:
        self._saga = saga
        self._misses = 0
        self._steps: list[Step] = []
        self._at: dict[str, list[Step]] = {}
        for row in saga.store.rows(Listing(Bond.family)):
            try:
                tie = from_json(row.document, cache_strings="keys")
                step = row.id, tie["first"], tie["second"]
                if tie["kin"] != "none" or not kin_only:
                    self._at.setdefault(step[1], []).append(step)
                    self._at.setdefault(step[2], []).append(step)
                    self._steps.append(step)
            except (ValueError, LookupError, TypeError):
                saga.store.report(row)

    def steps_from(self, id: str) -> list[Step]:
        return [(tie, id, b if a == id else a) for tie, a, b in self._at.get(id, ())]

    def outward(self, firsts: list[str]) -> Iterator[str]:
        met: set[str] = set()
        ways_in = [*chain(*map(self.steps_from, firsts), reversed(self._steps))]
        self._saga.fetch_ahead(
            Character, dict.fromkeys(end for _, *ends in ways_in for end in ends)
        )
        for way_in in ways_in:
            start = way_in[1]
            if start in met or not self._is_known(*way_in):
                continue
            met.add(start)
            yield start
            waiting = deque([start])
            while waiting:
                for tie, here, other in self.steps_from(waiting.popleft()):
                    if other not in met and self._is_known(tie, here, other):
                        met.add(other)
                        waiting.append(other)
                        yield other

    def _is_known(self, tie: str, first: str, second: str) -> bool:
        if self._misses > MOST_MISSES and not (first in self._known and second in self._known):
            return False
        is_known = self._saga.find(Bond, tie) is not None
        self._misses += not is_known
        return is_known

    @cached_property
    def _known(self) -> set[str]:
        return self._saga.pages.ids("party", "npcs", "gone")
