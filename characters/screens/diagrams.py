"""The relationship map and the family tree, as tabs."""

from characters.screens import family_tree, network, relationships
from characters.screens.family_tree import Branch, Union
from characters.screens.ties import is_secret, ties_of
from games.common import ties
from games.engine import Bond, Button, Character, Named, Screen, Slot, ask, link, panel, tap, view
from sagas.screens.tabs import shared


@view
class DrawnPerson:
    name: str
    link: str
    shelf: str
    is_gone: bool
    is_hidden: bool
    born: int | None


def _person(one: Character, tab: str) -> DrawnPerson:
    born = one.born.year if one.born else None
    return DrawnPerson(
        one.name, link(tab, one), one.shelf, bool(one.fate), one.audience is not None, born
    )


@view
class Curve:
    words: str
    path: str
    arc: str
    is_kin: bool
    is_secret: bool
    is_chosen: bool


@view
class Dot:
    person: DrawnPerson
    is_chosen: bool
    x: int
    y: int
    degrees: int
    down: int
    # Each with the name of whoever is at its other end.
    ties: tuple[tuple[str, Curve], ...]


@view
class Map:
    add: Button | None
    chosen: Named | None
    their_ties: Slot | None
    dots: tuple[Dot, ...]
    curves: tuple[Curve, ...]
    has_secrets: bool
    reach: int
    height: int
    has_more: bool


@shared("map", "Ties", listed=False, under="people", section=30)
@panel("tabs/map.html")
def relationship_map(saga: Screen) -> Map:
    focus = saga.address.subject
    near = network.nearest(saga, focus, relationships.MOST_PEOPLE)
    ring, chosen = relationships.ring(near.people, near.bonds), near.people.get(focus)
    curves = {chord.bond.id: _curve(chord, focus) for chord in ring.chords}
    return Map(
        add=ask(saga, ties.add_tie),
        chosen=Named(chosen.name, link("about", chosen)) if chosen else None,
        their_ties=ties_of(chosen) if chosen else None,
        dots=tuple(_dot(node, curves, focus) for node in ring.nodes),
        curves=tuple(curves.values()),
        has_secrets=any(curve.is_secret for curve in curves.values()),
        reach=ring.reach,
        height=ring.height,
        has_more=near.has_more,
    )


def _curve(chord: relationships.Chord, focus: str) -> Curve:
    bond = chord.bond
    secret = is_secret(bond, chord.first.person, chord.second.person)
    return Curve(bond.text, chord.path, chord.arc, bond.kin != "none", secret, focus in bond.ends)


def _dot(node: relationships.Node, curves: dict[str, Curve], focus: str) -> Dot:
    return Dot(
        person=_person(node.person, "map"),
        is_chosen=node.person.id == focus,
        x=round(node.x),
        y=round(node.y),
        degrees=round(node.degrees),
        down=node.down,
        ties=tuple((chord.other(node).person.name, curves[chord.bond.id]) for chord in node.ties),
    )


@view
class Remark:
    """A tie that the lines do not show, or one that they do and that is secret."""

    words: str
    is_secret: bool
    reveal: Button | None


@view
class Household:
    is_married: bool
    partners: tuple[DrawnPerson, ...]
    remarks: tuple[Remark, ...]
    children: tuple["Descent", ...]
    children_are_elsewhere: bool


@view
class Descent:
    person: DrawnPerson
    is_secret: bool
    remarks: tuple[Remark, ...]
    households: tuple[Household, ...]
    is_elsewhere_too: bool
    is_own_ancestor: bool


@view
class Families:
    add: Button | None
    families: tuple[tuple[Descent, ...], ...]
    has_more: bool


@shared("family", "Family tree", listed=False, under="people", section=40)
@panel("tabs/family.html")
def families(saga: Screen) -> Families:
    focus = saga.address.subject
    near = network.nearest(saga, focus, family_tree.MOST_PEOPLE, kin_only=True)
    found = family_tree.families(near.people, near.bonds)
    trees = tuple(tuple(_descent(saga, branch) for branch in family) for family in found)
    return Families(ask(saga, ties.add_tie), trees, near.has_more)


def _descent(saga: Screen, branch: Branch) -> Descent:
    secrets = [tie for tie in branch.descent if is_secret(tie)]
    remarks = [_remark(saga, tie, f"child of {saga.get(Character, tie.first)}") for tie in secrets]
    for tie in branch.other_kin:
        other = saga.get(Character, tie.second if tie.first == branch.person.id else tie.first)
        remarks.append(_remark(saga, tie, f"{tie.text}: {other}"))
    return Descent(
        person=_person(branch.person, "about"),
        is_secret=bool(secrets),
        remarks=tuple(remarks),
        households=tuple(_household(saga, union) for union in branch.unions),
        is_elsewhere_too=branch.is_elsewhere_too,
        is_own_ancestor=branch.is_own_ancestor,
    )


def _household(saga: Screen, union: Union) -> Household:
    return Household(
        is_married=bool(union.marriages),
        partners=tuple(_person(one, "about") for one in union.partners),
        remarks=tuple(_remark(saga, tie, "marriage") for tie in union.marriages if is_secret(tie)),
        children=tuple(_descent(saga, child) for child in union.children),
        children_are_elsewhere=union.children_are_elsewhere,
    )


def _remark(saga: Screen, tie: Bond, words: str) -> Remark:
    return Remark(words, is_secret(tie), tap(saga, ties.reveal_tie, tie=tie))
