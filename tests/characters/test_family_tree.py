import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from characters.screens import family_tree
from games.common import ties
from games.engine import Person


def tree_of(*kin):
    bonds = [
        ties.Tie(id=f"bond-{at}", first=first, kin=how, second=second, text=how)
        for at, (first, how, second) in enumerate(kin)
    ]
    people = {id: Person(id=id, name=id) for bond in bonds for id in bond.ends}
    return [head for family in family_tree.families(people, bonds) for head in family]


def branches(heads):
    for branch in heads:
        yield branch
        for union in branch.unions:
            yield from branches(union.children)


def households(heads):
    """{parents: children}, as a reader takes them from the drawing."""
    return {
        tuple(sorted(one.name for one in [branch.person, *union.partners])): sorted(
            child.person.name for child in union.children
        )
        for branch in branches(heads)
        for union in branch.unions
        if not union.children_are_elsewhere
    }


def what_it_says(heads):
    for branch in branches(heads):
        for tie in branch.other_kin:
            yield tie.first, tie.kin, tie.second
        for union in branch.unions:
            adults = [branch.person.id, *(one.id for one in union.partners)]
            if union.marriages:
                yield min(adults), "spouse", max(adults)
            yield from ((a, "parent", child.person.id) for a in adults for child in union.children)


SOMEONE = st.sampled_from("abcdefghij")
KIN = st.sampled_from(["parent", "parent", "parent", "spouse", "sibling", "other kin"])
TIES = st.lists(st.tuples(SOMEONE, KIN, SOMEONE).filter(lambda t: t[0] != t[2]), max_size=18)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(TIES)
def test_the_tree_says_every_tie_and_nothing_else(kin):
    true = {(min(a, b), how, max(a, b)) if how == "spouse" else (a, how, b) for a, how, b in kin}
    said = set(what_it_says(tree_of(*kin)))
    assert said <= true
    for first, how, second in true - said:
        parents = [{a for a, k, b in true if (k, b) == ("parent", one)} for one in (first, second)]
        assert how == "sibling"
        assert parents[0] == parents[1] != set()


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.permutations("abcdefghijklmnopqrst"))
def test_a_line_too_long_for_a_phone_goes_on_at_the_left(line):
    kin = [(parent, "parent", child) for parent, child in pairwise(line)]
    heads = tree_of(*kin)
    assert sorted(what_it_says(heads)) == sorted(kin)
    assert len(heads) == 3


def test_each_of_two_wives_has_her_own_children_and_a_stepchild_is_not_his():
    heads = tree_of(
        *[("Zeb", "spouse", "Ora"), ("Zeb", "spouse", "Dovie")],
        *[("Zeb", "parent", "Otis"), ("Ora", "parent", "Otis")],
        *[("Zeb", "parent", "Pearl"), ("Dovie", "parent", "Pearl"), ("Dovie", "parent", "Lum")],
    )
    assert households(heads) == {
        ("Ora", "Zeb"): ["Otis"],
        ("Dovie", "Zeb"): ["Pearl"],
        ("Dovie",): ["Lum"],
    }


def test_cousins_who_marry_are_each_under_their_own_parent_and_their_child_is_drawn_once():
    lines = [("Gran", "Al"), ("Gran", "Bo"), ("Al", "Cy"), ("Bo", "Di"), ("Cy", "Ed"), ("Di", "Ed")]
    heads = tree_of(*((a, "parent", b) for a, b in lines), ("Cy", "spouse", "Di"))
    assert [one.person.name for one in branches(heads)] == ["Gran", "Al", "Cy", "Ed", "Bo", "Di"]


def test_a_circle_is_pointed_out_on_those_in_it():
    heads = tree_of(("a", "parent", "b"), ("b", "parent", "a"), ("b", "parent", "c"))
    assert {one.person.id for one in branches(heads) if one.is_own_ancestor} == {"a", "b"}


@pytest.mark.parametrize("kin", ["parent", "spouse", "sibling"])
@pytest.mark.parametrize("tab", ["family", "map", "about/{}"])
def test_a_secret_tie_looks_secret_until_it_is_revealed(cast, tab, kin):
    grey, ana = cast.table.put(Person(name="Mr Grey")), cast.player.sheet
    tab, looks_secret = tab.format(ana.id), re.compile(r'class="[^"]*\bsecret\b|odd">secret<')
    cast.table.make(ties.add_tie, first=grey, second=ana, text="Blood", kin=kin, secret=True)
    [tie] = cast.table.made(ties.Tie)
    assert looks_secret.search(cast.gm.read(tab))
    assert tab == "map" or f"moves/reveal_tie?tie={tie.id}" in cast.gm.read(tab)
    assert "Grey" not in cast.player.read(tab)
    cast.gm.tap("reveal_tie", tie=tie)
    assert "Mr Grey" in cast.player.read(tab).split("</main>")[0]
    assert not looks_secret.search(cast.gm.read(tab) + cast.player.read(tab))


def test_a_tie_to_someone_hidden_is_not_revealed_ahead_of_them(cast):
    grey = cast.table.put(Person(name="Mr Grey", audience=[]))
    cast.table.make(ties.add_tie, first=grey, second=cast.player.sheet, text="Blood", secret=True)
    assert "not on offer" in cast.gm.tap("reveal_tie", tie=cast.table.made(ties.Tie)[0]).text


@pytest.mark.parametrize("audience", [None, []], ids=["known", "hidden"])
@pytest.mark.parametrize("tab", ["family", "map"])
def test_a_diagram_reads_only_the_people_that_it_shows(
    cast, django_assert_max_num_queries, tab, audience
):
    def a_chain(play):
        people = [play.add(Person(name=f"Soul {n}", audience=audience)) for n in range(400)]
        for first, second in pairwise(people):
            play.add(ties.Tie(first=first.id, second=second.id, text="Kin", kin="sibling"))

    cast.table.arrange(a_chain)
    with django_assert_max_num_queries(family_tree.MOST_PEOPLE + 40):
        cast.player.read(tab)
