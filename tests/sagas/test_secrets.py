from games.common import own_tables, pages
from games.engine import Person, Place

IN_SECRET = {"_secret": "on"}


def test_a_move_made_in_secret_hides_what_it_makes(cast):
    cast.gm.tap("start_progress", IN_SECRET, name="The cult stirs")
    assert "cult stirs" in cast.gm.read("calendar")
    assert "cult stirs" not in cast.player.read("calendar")


def test_a_whisper_arrives_though_all_is_in_secret(cast):
    cast.player.tap("whisper", IN_SECRET, to=cast.other.seat, text="the well")
    assert "the well" in cast.other.read()


def test_a_replaced_table_is_not_in_a_players_export(cast):
    cast.table.make(own_tables.save_table, table="shock_reaction", text="A spoiler\nAnother")
    assert b"spoiler" not in cast.player.get(f"{cast.player.url}export").getvalue()


def test_editing_a_tie_with_someone_secret_is_secret(cast):
    father = cast.table.put(Person(name="Mr Grey", audience=[]))
    cast.table.make(pages.add_tie, first=father, second=cast.player.sheet, text="Real father")
    cast.gm.tap("edit", record=cast.table.made(pages.Tie)[0], field="text", value="Her killer")
    assert "Her killer" in cast.gm.read()
    assert "Her killer" not in cast.player.read()


def test_hiding_a_page_takes_back_its_handouts(cast):
    letter = cast.table.put(Place(name="A letter", notes="Come at dusk"))
    for move in "hand_out_page", "hand_out_page":
        cast.gm.tap(move, subject=letter)
    assert len(cast.table.saga.all(pages.Handout)) == 2
    cast.gm.tap("hide_page", subject=letter)
    assert cast.table.saga.all(pages.Handout) == []


def test_a_list_of_the_newest_is_as_long_however_many_are_secret(cast):
    for number in range(9):
        cast.table.put(Person(name=f"Soul {number}", audience=[] if number > 3 else None))
    newest = cast.table.seen_by(cast.player.seat).all(Person, last=3)
    assert [person.name for person in newest] == ["Soul 1", "Soul 2", "Soul 3"]


def test_searching_by_person_does_not_tell_who_made_an_unsigned_move(cast):
    cast.gm.tap("end_day")
    by_god = "search?q=ends&person=seat-gm"
    assert "No entry matches" not in cast.gm.read(by_god)
    assert "No entry matches" in cast.player.read(by_god)
