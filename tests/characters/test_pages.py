import csv
import re
from io import StringIO
from itertools import pairwise

from games.common import ties
from games.common.sessions import start_session
from games.engine import LedgerLine, Person, Place


def main(visitor, path):
    return visitor.read(path).split("<main>")[1].split("</main>")[0]


def test_gm_notes_are_for_the_gm_alone(cast):
    mill = cast.table.put(Place(name="The mill", notes="It *hums*", gm_notes="It is hungry"))
    page = main(cast.player, f"about/{mill.id}")
    assert "It <em>hums</em>" in page
    assert "hungry" not in page + main(cast.player, "pages")
    assert "The mill" not in main(cast.player, "pages?q=hungry")
    assert "hungry" in main(cast.gm, f"about/{mill.id}")


def test_a_link_to_a_secret_page_reads_as_a_link_to_none(cast):
    stranger = cast.table.put(Person(name="Mr Grey", audience=[]))
    mill = cast.table.put(Place(name="The mill", notes="Ask [[mr grey|him]] or [[Nobody]]"))
    assert "Ask him or Nobody" in main(cast.player, f"about/{mill.id}")
    cast.gm.tap("reveal_page", subject=stranger)
    assert re.search(rf'about/{stranger.id}"[^>]*>him</a>', main(cast.player, f"about/{mill.id}"))


def test_notes_cannot_carry_html_scripts_or_outside_pictures(cast):
    notes = "<b hx-post=/>x</b> [a](javascript:alert(1)) ![b](https://example.org/b.png)"
    page = main(cast.player, f"about/{cast.table.put(Place(name='Mill', notes=notes)).id}")
    assert not re.search(r'<b hx|href="javascript|<img', page)


def test_a_handout_reaches_only_those_it_is_for(cast):
    letter = cast.table.put(Place(name="A letter", notes="Come at dusk", audience=[]))
    cast.gm.tap("hand_out_page", subject=letter, to=[cast.player.seat])
    assert "Come at dusk" in main(cast.player, "")
    assert "letter" not in cast.other.read("pages")


def test_the_family_tree_has_the_dead_and_keeps_secrets(cast):
    ana = cast.player.sheet
    gran = cast.table.put(Person(name="Gran", fate="died of spite"))
    mama = cast.table.put(Person(name="Mama"))
    father = cast.table.put(Person(name="Mr Grey", audience=[]))
    for first, second, kin in (
        (gran, mama, "parent"),
        (mama, ana, "parent"),
        (father, mama, "spouse"),
    ):
        cast.table.make(ties.add_tie, first=first, second=second, text="Kin", kin=kin)
    tree = re.findall(r"<ul>|(?<=>)(?:Gran †|Mama|Mr Grey|Ana)", main(cast.gm, "family"))
    assert tree == ["Gran †", "<ul>", "Mama", "<ul>", "Ana", "Mama", "Mr Grey"]
    seen = "".join(cast.player.read(page) for page in ("family", "map", f"about/{mama.id}"))
    assert "Grey" not in seen
    assert father.id not in seen


def test_someone_who_is_their_own_grandfather_does_not_hang_the_tree(cast):
    one, other = cast.player.sheet, cast.other.sheet
    for first, second in (one, other), (other, one):
        cast.table.make(ties.add_tie, first=first, second=second, text="Kin", kin="parent")
    assert "also elsewhere" in main(cast.gm, "family")


def test_the_map_shows_the_sixty_nearest_to_whoever_is_chosen(cast):
    def a_chain(play):
        people = [play.add(Person(name=f"Soul {n}")) for n in range(100)]
        for first, second in pairwise(people):
            play.add(ties.Tie(first=first.id, second=second.id, text="Neighbours"))
        return people[0]

    page = main(cast.player, f"map/{cast.table.arrange(a_chain).id}")
    assert set(map(int, re.findall(r"Soul (\d+)</text>", page))) == set(range(60))


def test_fortunes_are_plotted_for_the_player_and_the_gm_alone(cast):
    for wealth in 4, 9:
        cast.gm.tap("edit", record=cast.player.sheet, field="purse.wealth", value=wealth)
        cast.table.make(start_session)
    about = f"about/{cast.player.sheet.id}"
    assert "Wealth from Gothic 1 to now: 4, 9, 9" in main(cast.player, about)
    assert "Wealth from" not in main(cast.other, about)


def test_a_ledger_downloads_as_csv_in_which_a_formula_stays_text(cast):
    sheet = cast.player.sheet
    cast.player.tap("edit", record=sheet, field="name", value="=SUM(A1)")
    line = LedgerLine(owner=sheet.id, at=cast.table.saga.now, reason="@bank", amount=-2, balance=3)
    cast.table.put(line)
    [_, row] = csv.reader(StringIO(cast.player.read(f"ledger/{sheet.id}")))
    assert row[1:] == ["'=SUM(A1)", "'@bank", "-2", "3"]
