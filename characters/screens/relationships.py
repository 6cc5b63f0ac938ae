"""The relationship map: people on a ring, each beside those they are tied to."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from games.engine import Bond, Character

MOST_PEOPLE = 60
# In the drawing's own units, which are pixels at full size.
ROOM_EACH = 27
LEAST_RADIUS = 130
ROOM_FOR_NAMES = 150
ROW = 44
WIDEST_ARC = 125

Neighbours = Mapping[str, list[str]]


@dataclass
class Node:
    person: Character
    degrees: float
    x: float
    y: float
    # How far down it comes when the ring is unrolled.
    down: int
    ties: list["Chord"] = field(default_factory=list)


@dataclass
class Chord:
    bond: Bond
    first: Node
    second: Node

    @property
    def bend(self) -> tuple[float, float]:
        """Towards the middle, the more so the further apart its ends are."""
        return (self.first.x + self.second.x) * 0.3, (self.first.y + self.second.y) * 0.3

    @property
    def path(self) -> str:
        points = (self.first.x, self.first.y, *self.bend, self.second.x, self.second.y)
        return "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*points)

    @property
    def arc(self) -> str:
        top, bottom = self.first.down, self.second.down
        out = min(WIDEST_ARC, 4 * math.sqrt(abs(bottom - top)))
        return f"M0 {top}C{-out:.0f} {top} {-out:.0f} {bottom} 0 {bottom}"

    def other(self, node: Node) -> Node:
        return self.second if node is self.first else self.first


@dataclass
class Ring:
    nodes: list[Node]
    chords: list[Chord]
    radius: float

    @property
    def reach(self) -> int:
        return round(self.radius + ROOM_FOR_NAMES)

    @property
    def height(self) -> int:
        return ROW * len(self.nodes)


def _neighbours_of(bonds: Iterable[Bond]) -> Neighbours:
    neighbours = defaultdict(list)
    for first, second in (bond.ends for bond in bonds):
        neighbours[first].append(second)
        neighbours[second].append(first)
    return neighbours


def ring(people: Mapping[str, Character], bonds: list[Bond]) -> Ring:
    neighbours = _neighbours_of(bonds)
    order = _side_by_side(list(people), neighbours)
    radius = max(LEAST_RADIUS, len(order) * ROOM_EACH / math.tau)
    nodes = {}
    for at, id in enumerate(order):
        angle = math.tau * (at + 0.5) / len(order) - math.pi / 2
        x, y = radius * math.cos(angle), radius * math.sin(angle)
        nodes[id] = Node(people[id], math.degrees(angle), x, y, at * ROW + ROW // 2)
    chords = [Chord(b, nodes[b.first], nodes[b.second]) for b in bonds]
    for chord in chords:
        chord.first.ties.append(chord)
        chord.second.ties.append(chord)
    return Ring(list(nodes.values()), chords, radius)


def _side_by_side(ids: list[str], neighbours: Neighbours) -> list[str]:
    """Depth first, so that most ties join next-door nodes and few cross the ring."""
    order: dict[str, None] = {}
    waiting = ids[::-1]
    while waiting:
        if (id := waiting.pop()) not in order:
            order[id] = None
            waiting += neighbours[id]
    return list(order)
