import pytest

from games.common import handouts, own_tables, ties
from games.engine import Person, Place, Prompt, rulebook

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
    cast.table.make(ties.add_tie, first=father, second=cast.player.sheet, text="Real father")
    cast.gm.tap("edit", record=cast.table.made(ties.Tie)[0], field="text", value="Her killer")
    assert "Her killer" in cast.gm.read()
    assert "Her killer" not in cast.player.read()


def test_hiding_a_page_takes_back_its_handouts(cast):
    letter = cast.table.put(Place(name="A letter", notes="Come at dusk"))
    for move in "hand_out_page", "hand_out_page":
        cast.gm.tap(move, subject=letter)
    assert len(cast.table.saga.all(handouts.Handout)) == 2
    cast.gm.tap("hide_page", subject=letter)
    assert cast.table.saga.all(handouts.Handout) == []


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


def everything_fetchable(visitor):
    paths = ["", "story", "timeline", "pages", "recap/0", "export", "search?q=stranger"]
    paths += [f"about/{visitor.sheet.id}", f"moves/edit?record={visitor.sheet.id}&field=notes"]
    return "".join(visitor.get(visitor.url + path).getvalue().decode() for path in paths)


def test_a_link_to_a_hidden_page_is_only_its_words_everywhere(cast):
    grey, text = cast.table.put(Person(name="Mr Grey", audience=[])), "Met [[Mr Grey|a stranger]]."
    cast.gm.tap("edit", record=cast.player.sheet, field="notes", value=text)
    cast.gm.tap("edit", record="session-0", field="recap", value=text)
    cast.gm.tap("say", text=text)
    fetched = everything_fetchable(cast.player)
    assert "Met a stranger." in fetched
    assert "Grey" not in fetched + cast.gm.read("recap/0")
    assert "No page has" in cast.player.read("pages?q=grey")
    assert "No entry matches" in cast.player.read("search?q=grey")

    cast.gm.tap("reveal_page", subject=grey)
    assert f'href="{cast.player.url}about/{grey.id}"' in cast.player.read("story")


@pytest.mark.parametrize("move", ["reveal_page", "say"])
def test_what_is_undone_can_no_longer_be_read_or_found(cast, move):
    grey = cast.table.put(Person(name="Mr Grey", audience=[]))
    cast.gm.tap(move, **{"reveal_page": {"subject": grey}, "say": {"text": "Mr Grey did it"}}[move])
    assert "Grey" in everything_fetchable(cast.player)
    cast.gm.tap("undo", entry=cast.newest)
    assert "Grey" not in everything_fetchable(cast.player)
    assert "No entry matches" in cast.player.read("search?q=grey")


def test_a_form_has_one_control_of_who_sees_it_and_only_where_that_is_true(cast):
    def controls(visitor, path):
        return visitor.read(f"moves/{path}").count("data-secrecy")

    assert controls(cast.player, f"edit?record={cast.player.sheet.id}&field=notes") == 0
    assert controls(cast.player, "whisper?~text=Psst") == 0
    assert controls(cast.player, "attribute_test") == 1
    assert controls(cast.gm, "add_page") == controls(cast.gm, "make_circle") == 1


def test_a_test_called_in_secret_is_answered_in_secret(cast):
    cast.gm.tap("call_test", IN_SECRET, sheets=[cast.player.sheet], attribute="Brains")
    [prompt] = cast.table.saga.all(Prompt)
    assert "the answer will be too" in cast.player.read()
    cast.player.tap("answer_test", prompt=prompt)
    assert "Brains test" in cast.player.read()
    assert "Brains test" not in cast.other.read()


def test_a_rules_page_shows_the_sagas_own_version_of_a_table(cast, monkeypatch):
    page = rulebook.RulesPage("shock", "Shock", "Roll:\n\n{table:shock_reaction}\n", (), False)
    monkeypatch.setattr(rulebook, "pages", lambda game: (page,))
    assert "stand-in" in cast.player.read("rules")
    cast.table.make(own_tables.save_table, table="shock_reaction", text="Hiccups\nThe shakes")
    assert "<td>Hiccups</td>" in cast.player.read("rules")
