"""Family trees as lines of descent, which stay readable at any size and on a phone."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from characters.screens.relationships import nearest, neighbours_of
from games.engine import Bond, Character

MOST_PEOPLE = 120
# Deeper lines start again as a tree of their own, so that a phone has room for the names.
MOST_GENERATIONS = 8


@dataclass
class Branch:
    person: Character
    spouses: list[Character] = field(default_factory=list)
    children: list["Branch"] = field(default_factory=list)
    # Kin that a line of descent cannot show, and the words of each Bond.
    kin: list[tuple[Character, str]] = field(default_factory=list)
    # Drawn in full elsewhere, as the child of another line.
    again: bool = False


def families(people: Mapping[str, Character], bonds: list[Bond], focus: str) -> list[list[Branch]]:
    """Each family is its eldest known members, who are siblings if there are several."""
    kin = [bond for bond in bonds if bond.kin != "none"]
    shown = nearest(people, neighbours_of(kin), focus, MOST_PEOPLE)
    tree = _Tree(people, [bond for bond in kin if {*bond.ends} <= {*shown}])
    born_in = {child for children in tree.children.values() for child in children}
    # Someone who married into a line is drawn beside their spouse, not as a family of one.
    in_law = {
        id
        for id in shown
        if born_in.intersection([*tree.spouses.get(id, ()), *tree.siblings.get(id, ())])
    }
    found = []
    for id in sorted(shown, key=lambda id: (id in born_in, id in in_law)):
        if id not in tree.drawn:
            found.append([tree.branch(one, 1) for one in tree.with_siblings([id])])
    return found


class _Tree:
    def __init__(self, people: Mapping[str, Character], bonds: list[Bond]) -> None:
        self.people = people
        self.drawn: set[str] = set()
        self.spouses = neighbours_of(bond for bond in bonds if bond.kin == "spouse")
        self.siblings = neighbours_of(bond for bond in bonds if bond.kin == "sibling")
        self.children: dict[str, list[str]] = defaultdict(list)
        self.other_kin: dict[str, list[tuple[Character, str]]] = defaultdict(list)
        for bond in bonds:
            if bond.kin == "parent":
                self.children[bond.first].append(bond.second)
            elif bond.kin == "other kin":
                self.other_kin[bond.first].append((people[bond.second], bond.text))
                self.other_kin[bond.second].append((people[bond.first], bond.text))

    def with_siblings(self, ids: list[str]) -> list[str]:
        found = list(dict.fromkeys(ids))
        for id in found:
            found += [
                one for one in {*self.siblings.get(id, ())} - {*found} if one not in self.drawn
            ]
        return sorted(
            found, key=lambda id: (self.people[id].born or date.max, self.people[id].name)
        )

    def branch(self, id: str, generation: int) -> Branch:
        if id in self.drawn or generation > MOST_GENERATIONS:
            return Branch(self.people[id], again=True)
        spouses = list(dict.fromkeys(self.spouses.get(id, ())))
        parents = [id, *(one for one in spouses if one not in self.drawn)]
        self.drawn.update(parents)
        children = self.with_siblings([child for one in parents for child in self.children[one]])
        return Branch(
            self.people[id],
            [self.people[one] for one in spouses],
            [self.branch(child, generation + 1) for child in children],
            [kin for one in parents for kin in self.other_kin[one]],
        )
