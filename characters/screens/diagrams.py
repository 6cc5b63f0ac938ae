"""The relationship map and the family tree, as tabs."""

from characters.screens import family_tree, relationships
from characters.screens.ways import Ways, ways
from games.common import ties
from games.engine import Bond, Character, Named, Screen, ask, link, panel, view
from sagas.screens.tabs import shared


@view
class Dot:
    name: str
    link: str
    page: str
    shelf: str
    is_gone: bool
    is_chosen: bool
    x: int
    y: int
    degrees: int
    down: int
    # Whom each tie is with, its words, and its curve.
    ties: tuple[tuple[Named, str, str], ...]


@view
class Curve:
    path: str
    arc: str
    is_kin: bool
    is_chosen: bool


@view
class Map:
    ways: Ways
    dots: tuple[Dot, ...]
    curves: tuple[Curve, ...]
    reach: int
    height: int
    left_out: int


@shared("map", "Ties", listed=False, under="people", section=30)
@panel("tabs/map.html")
def relationship_map(saga: Screen) -> Map:
    focus = saga.address.subject
    ring = relationships.ring(*_everyone(saga), focus)
    curves = [Curve(c.path, c.arc, c.bond.kin != "none", focus in c.bond.ends) for c in ring.chords]
    return Map(
        ways=ways(focus, ask(saga, ties.add_tie)),
        dots=tuple(_dot(node, focus) for node in ring.nodes),
        curves=tuple(curves),
        reach=ring.reach,
        height=ring.height,
        left_out=ring.left_out,
    )


def _dot(node: relationships.Node, focus: str) -> Dot:
    person, ties = node.person, []
    for chord in node.ties:
        other = chord.other(node).person
        ties.append((Named(other.name, link("map", other)), chord.bond.text, chord.path))
    return Dot(
        name=person.name,
        link=link("map", person),
        page=link("about", person),
        shelf=person.shelf,
        is_gone=bool(person.fate),
        is_chosen=person.id == focus,
        x=round(node.x),
        y=round(node.y),
        degrees=round(node.degrees),
        down=node.down,
        ties=tuple(ties),
    )


@view
class Relative:
    name: str
    link: str
    shelf: str
    is_gone: bool
    born: int | None


@view
class Descent:
    person: Relative
    spouses: tuple[Relative, ...]
    children: tuple["Descent", ...]
    other_kin: tuple[str, ...]
    again: bool


@view
class Families:
    ways: Ways
    families: tuple[tuple[Descent, ...], ...]


@shared("family", "Family tree", listed=False, under="people", section=40)
@panel("tabs/family.html")
def families(saga: Screen) -> Families:
    focus = saga.address.subject
    found = family_tree.families(*_everyone(saga), focus)
    trees = tuple(tuple(map(_descent, family)) for family in found)
    return Families(ways(focus, ask(saga, ties.add_tie)), trees)


def _descent(branch: family_tree.Branch) -> Descent:
    return Descent(
        person=_relative(branch.person),
        spouses=tuple(map(_relative, branch.spouses)),
        children=tuple(map(_descent, branch.children)),
        other_kin=tuple(f"{words}: {person}" for person, words in branch.kin),
        again=branch.again,
    )


def _relative(one: Character) -> Relative:
    born = one.born.year if one.born else None
    return Relative(one.name, link("about", one), one.shelf, bool(one.fate), born)


def _everyone(saga: Screen) -> tuple[dict[str, Character], list[Bond]]:
    people = {person.id: person for person in saga.all(Character)}
    return people, [bond for bond in saga.all(Bond) if all(end in people for end in bond.ends)]
