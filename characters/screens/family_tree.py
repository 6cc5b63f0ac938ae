"""Family trees as lines of descent, which stay readable at any size and on a phone.

A child is drawn under exactly the parents that its ties name. Nothing is inferred, so a spouse is
no parent of a stepchild, and a sibling may have other parents.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date

from games.engine import Bond, Character

MOST_PEOPLE = 120
# Deeper lines start again at the left, so that a phone has room for the names.
MOST_GENERATIONS = 7

Couple = frozenset[str]


@dataclass
class Union:
    """A marriage, or whoever has children together. It has no partners for a lone parent."""

    partners: list[Character]
    marriages: list[Bond]
    children: list["Branch"] = field(default_factory=list)
    # Its children are drawn under one of the partners instead.
    children_are_elsewhere: bool = False


@dataclass
class Branch:
    person: Character
    # What makes them the child of the union above.
    descent: list[Bond] = field(default_factory=list)
    unions: list[Union] = field(default_factory=list)
    # The ties of kin that a line of descent cannot show.
    other_kin: list[Bond] = field(default_factory=list)
    is_elsewhere_too: bool = False
    is_own_ancestor: bool = False


def families(people: Mapping[str, Character], bonds: Iterable[Bond]) -> list[list[Branch]]:
    """Each family is everyone who is kin by some path, as lines from its eldest known members."""
    tree = _Tree(people, bonds)
    return [tree.lines(family) for family in tree.families()]


class _Tree:
    def __init__(self, people: Mapping[str, Character], bonds: Iterable[Bond]) -> None:
        self.people = people
        self.relatives: dict[str, set[str]] = defaultdict(set)
        self.descent: dict[str, list[Bond]] = defaultdict(list)
        self.marriages: dict[Couple, list[Bond]] = defaultdict(list)
        self.other_kin: dict[str, list[Bond]] = defaultdict(list)
        for bond in bonds:
            self._take_in(bond)
        self.parents = {id: frozenset(tie.first for tie in self.descent[id]) for id in people}
        self.ancestors = {id: _reached(self.parents[id], self.parents) for id in people}
        self.children: dict[Couple, list[str]] = {couple: [] for couple in self.marriages}
        for id in self._eldest_first(people):
            if self.parents[id]:
                self.children.setdefault(self.parents[id], []).append(id)
        # Those with a branch of their own, those named anywhere, and the unions that are drawn.
        self.branched: set[str] = set()
        self.named: set[str] = set()
        self.drawn: set[Couple] = set()

    def _take_in(self, bond: Bond) -> None:
        if bond.kin == "none":
            return
        self.relatives[bond.first].add(bond.second)
        self.relatives[bond.second].add(bond.first)
        if bond.kin == "parent":
            self.descent[bond.second].append(bond)
        elif bond.kin == "spouse":
            self.marriages[frozenset(bond.ends)].append(bond)
        else:
            self.other_kin[bond.first].append(bond)
            self.other_kin[bond.second].append(bond)

    def families(self) -> list[set[str]]:
        found: list[set[str]] = []
        for id in self.people:
            if self.relatives[id] and not any(id in family for family in found):
                found.append(_reached([id], self.relatives))
        return found

    def lines(self, family: set[str]) -> list[Branch]:
        """Whoever has most descendants heads the first, so that in-laws come beside a spouse."""

        def standing(id: str) -> tuple[bool, int, int]:
            descendants = sum(id in self.ancestors[other] for other in family)
            return bool(self.parents[id]), -descendants, -len(self._unions_of(id))

        heads = sorted(self._eldest_first(family), key=standing)
        return [self._branch(id, 1) for id in heads if self._has_more_to_draw(id)]

    def _has_more_to_draw(self, id: str) -> bool:
        has_unions_left = not self.drawn.issuperset(self._unions_of(id))
        has_kin_left = id not in self.branched and bool(self._other_kin_of(id))
        return id not in self.named or has_unions_left or has_kin_left

    def _branch(self, id: str, generation: int) -> Branch:
        is_a_child = generation > 1
        branch = Branch(self.people[id], self.descent[id] if is_a_child else [])
        branch.is_own_ancestor = id in self.ancestors[id]
        if id in self.branched or generation > MOST_GENERATIONS:
            self.named.add(id)
            branch.is_elsewhere_too = id in self.branched or self._has_more_to_draw(id)
            return branch
        branch.is_elsewhere_too = id in self.named
        branch.other_kin = self._other_kin_of(id)
        self.branched.add(id)
        self.named.add(id)
        couples = [one for one in self._unions_of(id) if is_a_child or one not in self.drawn]
        # All are claimed at once, or a descendant who is also a partner would take one.
        left = [couple for couple in couples if couple not in self.drawn]
        self.drawn.update(left)
        self.named.update(*left)
        for couple in couples:
            partners = [self.people[one] for one in self._eldest_first(couple - {id})]
            union = Union(partners, self.marriages.get(couple, []))
            if couple in left:
                union.children = [self._branch(c, generation + 1) for c in self.children[couple]]
            else:
                union.children_are_elsewhere = bool(self.children[couple])
            branch.unions.append(union)
        return branch

    def _unions_of(self, id: str) -> list[Couple]:
        """A lone parent's children come first, where no partner's name stands above them."""
        return sorted((couple for couple in self.children if id in couple), key=len)

    def _other_kin_of(self, id: str) -> list[Bond]:
        return [tie for tie in self.other_kin[id] if not self._goes_without_saying(tie)]

    def _goes_without_saying(self, tie: Bond) -> bool:
        first, second = (self.parents[id] for id in tie.ends)
        return tie.kin == "sibling" and tie.audience is None and bool(first) and first == second

    def _eldest_first(self, ids: Iterable[str]) -> list[str]:
        people = self.people
        return sorted(ids, key=lambda id: (people[id].born or date.max, people[id].name, id))


def _reached(starts: Iterable[str], next_to: Mapping[str, Iterable[str]]) -> set[str]:
    found, waiting = set(), list(starts)
    while waiting:
        if (id := waiting.pop()) not in found:
            found.add(id)
            waiting += next_to[id]
    return found
