import pytest

from games.common import editing, improvising, own_tables, pages, voice
from games.common.improvising import DETAILS, Improvised
from games.engine import Character, Place, Subject, undo
from games.testing import MemoryTable
from games.testing.promises import BYSTANDER, TV, known_to
from tests.support.games import GAMES


@pytest.fixture
def table():
    return MemoryTable.begun("go_gentle")


def someone(table, **inputs):
    table.make(improvising.improvise_person, **inputs)
    return table.saga.get(Character, table.made(Improvised)[0].subject)


def twist(table):
    table.make(improvising.improvise_twist)
    return table.made(Improvised)[0].text


@pytest.mark.parametrize("package", GAMES)
def test_five_people_in_a_row_share_nothing(package):
    table = MemoryTable(package)
    table.game.demo(table)
    people = [someone(table) for _ in range(5)]
    for field in "name", *DETAILS:
        assert len({getattr(one, field) for one in people} - {""}) == 5


@pytest.mark.parametrize("seed", range(5))
def test_no_row_comes_up_again_until_the_table_is_used_up(seed):
    table = MemoryTable.begun("go_gentle", seed)
    table.make(own_tables.save_table, table="twists", text="1 Fire\n2 Flood\n3 Frogs\n4 Fog")
    for _ in range(3):
        assert sorted(twist(table) for _ in range(4)) == ["Fire", "Flood", "Fog", "Frogs"]


def test_a_row_comes_up_as_often_as_its_range_says(table):
    table.make(own_tables.save_table, table="twists", text="1-9 Common\n10 Rare")
    assert [twist(table) for _ in range(20)].count("Rare") == 2


def test_a_name_in_use_is_not_given_again_when_the_table_runs_out(table):
    table.make(own_tables.save_table, table="names", text="1 Ann Ash\n2 Bo Birch")
    names = {someone(table).name for _ in range(4)}
    assert names == {"Ann Ash", "Bo Birch", "Ann Birch", "Bo Ash"}


def test_nothing_improvised_reaches_a_player_or_the_tv(table):
    before = known_to(table.game, table.memory, BYSTANDER)
    moves = [getattr(improvising, f"improvise_{it}") for it in ("person", "name", "place", "twist")]
    entries = [table.make(move).entry for move in moves]
    for seat in BYSTANDER, TV:
        assert known_to(table.game, table.memory, seat, entries) == before


def test_meeting_someone_shows_their_look_and_manner_and_no_more(table):
    person = someone(table)
    table.make(pages.reveal_page, subject=person)
    known = table.seen_by(BYSTANDER).get(Character, person.id)
    assert (known.look, known.manner, known.want, known.secret) == (
        person.look,
        person.manner,
        "",
        "",
    )
    assert table.told(BYSTANDER) == f"They meet {person} {person.look} {person.manner}"


def test_a_reroll_changes_that_detail_alone(table):
    person = someone(table, name="Mr Grey")
    table.make(improvising.reroll_detail, person=person, detail="want")
    now = table.fresh(person)
    assert now.want != person.want
    assert now.model_copy(update={"want": person.want}) == person


def test_rolling_the_rest_keeps_what_the_gm_typed(table):
    table.make(pages.add_page, sort="person", name="Old Tom")
    [tom] = table.made(Character)
    table.make(editing.edit, record=tom, field="want", value="His boat back")
    table.make(improvising.roll_details, person=tom)
    tom = table.fresh(tom)
    assert tom.want == "His boat back"
    assert all([tom.look, tom.manner, tom.secret])


def test_undoing_one_improvisation_leaves_the_next(table):
    first = someone(table)
    entry = table.last.entry
    second = someone(table)
    table.make(undo.undo, entry=entry)
    assert [bool(table.saga.find(Subject, one.id)) for one in (first, second)] == [False, True]


def test_a_pasted_table_of_places_needs_no_details(table):
    table.make(own_tables.save_table, table="places", text="1 The pier\n2 The pound")
    table.make(improvising.improvise_place)
    assert table.made(Place)[0].name in {"The pier", "The pound"}


def test_a_games_own_file_takes_the_place_of_the_plain_table(tmp_path):
    (tmp_path / "twists.toml").write_text('name = "Omens"\nrows = ["A crow", "Two crows"]')
    tables = voice.tables_in(tmp_path, but=["names"])
    assert (tables["twists"].name, tables["looks"].name) == ("Omens", "Looks")
    assert "names" not in tables
