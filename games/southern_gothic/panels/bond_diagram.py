"""Where to draw a circle of people and the Bonds between them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import cos, hypot, pi, sin
from textwrap import shorten, wrap
from typing import NamedTuple

from games.engine import Screen, State, panel
from games.southern_gothic.model import bonds, founding
from games.southern_gothic.model.bonds import RolledBond
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.town import names

WIDTH, HEIGHT = 440, 300
ACROSS, DOWN = 138, 110
LINE_HEIGHT = 16
# With more people than this there is no room to write the Bonds out.
MOST_LABELLED = 4


class Node(NamedTuple):
    x: int
    y: int
    lines: tuple[str, ...]


class Edge(NamedTuple):
    start: Node
    end: Node
    label: Node
    anchor: str


class Diagram(NamedTuple):
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    radius: int
    labelled: bool
    # The same in words.
    told: tuple[str, ...]


@panel("southern_gothic/bond_diagram.html")
def party_bonds(state: Screen) -> Diagram | None:
    party = state.party(Sheet)
    if len(party) < 2:
        return None
    ties = {tie.id: tie for sheet in party for tie, _ in bonds.ties_of(state, sheet)}
    return _draw({sheet.id: names.short(sheet) for sheet in party}, ties.values())


def of_seats(state: State) -> Diagram:
    seats = {seat.id: seat.name for seat in founding.seating(state)}
    return _draw(seats, state.the(founding.Founding).ties.values())


def _draw(people: Mapping[str, str], ties: Iterable[RolledBond]) -> Diagram:
    nodes = {id: _node(at, len(people), name) for at, (id, name) in enumerate(people.items())}
    between: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for tie in ties:
        if tie.first in nodes and tie.second in nodes:
            between[tuple(sorted(tie.ends))].append(tie.text)
    roomy = len(nodes) <= MOST_LABELLED
    edges = [_edge(nodes[a], nodes[b], texts if roomy else []) for (a, b), texts in between.items()]
    told = [
        f"{people[a]} and {people[b]}: {'; '.join(texts)}." for (a, b), texts in between.items()
    ]
    radius = min(37, 300 // max(1, len(nodes)))
    return Diagram(tuple(nodes.values()), tuple(edges), radius, roomy, tuple(told))


def _node(at: int, count: int, name: str) -> Node:
    """Clockwise, with the first two side by side along the top."""
    angle = 2 * pi * (at - 0.5) / count
    x, y = WIDTH / 2 + ACROSS * sin(angle), HEIGHT / 2 - DOWN * cos(angle)
    return Node(round(x), round(y), tuple(wrap(name, 9)[:2]))


def _edge(start: Node, end: Node, texts: list[str]) -> Edge:
    """A label lies outside the circle: beside a steep line, and above or below a level one."""
    x, y = (start.x + end.x) // 2, (start.y + end.y) // 2
    out_x, out_y = x - WIDTH // 2, y - HEIGHT // 2
    steep = abs(out_x) > abs(out_y) and hypot(out_x, out_y) > 20
    lines = tuple(wrap(" & ".join(shorten(text, 48, placeholder="…") for text in texts), 15))
    tall = LINE_HEIGHT * (len(lines) - 1)
    if steep:
        side = 1 if out_x > 0 else -1
        label = Node(x + 12 * side, y - tall // 2 + 4, lines)
        return Edge(start, end, label, "start" if side > 0 else "end")
    return Edge(start, end, Node(x, y + 17 if out_y > 0 else y - tall - 8, lines), "middle")
