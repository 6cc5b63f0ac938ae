from hypothesis import given
from hypothesis import strategies as st

from games.engine import changes

TEXTS = st.text("ab .\n", max_size=30)
EDITS = st.lists(
    st.tuples(st.integers(0, 12), st.integers(0, 3), st.sampled_from(" \n")), max_size=4
)


@given(TEXTS, TEXTS, st.sampled_from([changes.LINES, changes.WORDS]))
def test_the_changes_between_two_texts_turn_one_into_the_other(old, new, by):
    assert changes.applied(old, changes.between(old, new, by)) == new


def edited(words, edits, mark):
    words = list(words)
    for number, (at, cut, after) in enumerate(edits):
        words[at : at + cut] = [f"{mark}{number}{after}"]
    return "".join(words)


@given(st.lists(st.sampled_from(["one ", "two\n", "three. ", "\n"]), max_size=12), EDITS, EDITS)
def test_a_merge_has_every_word_that_either_writer_added(words, my_edits, their_edits):
    mine, theirs = edited(words, my_edits, "mine"), edited(words, their_edits, "theirs")
    added = {word for word in f"{mine} {theirs}".split() if word[-1].isdigit()}
    assert added <= set(changes.merged("".join(words), mine, theirs).split())


def test_changes_to_one_line_are_joined_unless_they_clash():
    base = "The deacon is in the loft.\n"
    drowned, mill = "The drowned deacon is in the loft.\n", "The deacon is in the mill.\n"
    assert changes.merged(base, drowned, mill) == "The drowned deacon is in the mill.\n"
    well = "The deacon is in the well.\n"
    assert changes.merged(base, well, mill) == mill + well


def test_edits_at_both_ends_of_a_long_text_stay_small():
    old = "".join(f"Line {number}\n" for number in range(20_000))
    new = f"Top\n{old}Bottom"
    assert changes.between(old, new) == [(0, 0, "Top\n"), (len(old), len(old), "Bottom")]
