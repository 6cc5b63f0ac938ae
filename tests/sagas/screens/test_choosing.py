"""A form that offers anyone lists the newest, and finds the rest by name."""

import pytest

from games.engine import Note, Person
from games.engine.moves.inputs import MOST_NPCS
from games.engine.records.documents import Row
from games.engine.state.state import SCREENFUL
from games.engine.state.visibility import shared_copy
from games.southern_gothic.model.sheet import Sheet

SEARCH = 'type="search"'


def add(cast, kind, count):
    cast.table.arrange(lambda play: [play.add(kind(name=f"Extra {n}")) for n in range(count)])


def preview(visitor, form, typed):
    return visitor.post(f"{visitor.url}{form}&_preview", typed).text


@pytest.fixture
def zeb(cast):
    """Too long ago for any list."""
    zeb = cast.table.put(Sheet(name="Zeb"))
    add(cast, Sheet, MOST_NPCS)
    return zeb


def test_a_short_list_has_no_search(cast):
    assert SEARCH not in cast.gm.read("moves/add_tie")


@pytest.mark.parametrize(
    ("move", "field"),
    [("give", "to"), ("steal", "victim"), ("add_tie", "second")],
)
def test_someone_too_old_for_a_forms_list_is_found_by_name(cast, zeb, move, field):
    form = f"moves/{move}?_in=dialog"
    opened = cast.gm.read(form)
    assert f'name="_find-{field}"' in opened
    assert zeb.id not in opened
    assert zeb.id in preview(cast.gm, form, {f"_find-{field}": "ze"})


def test_any_page_is_found_for_a_pin(cast):
    county = cast.table.put(Note(name="County", portrait="picture-0123456789abcdef01234567"))
    old = cast.table.put(Note(name="Zebulon"))
    add(cast, Note, MOST_NPCS)
    form = f"moves/add_pin?subject={county.id}"
    assert old.id not in cast.gm.read(form)
    assert old.id in preview(cast.gm, form, {"_find-page": "ze"})


def test_whoever_is_chosen_stays_through_the_next_search(cast, zeb):
    form = "moves/give?_in=dialog"
    for words in "", "extra", "nobody":
        assert zeb.id in preview(cast.gm, form, {"to": zeb.id, "_find-to": words})


def test_a_player_finds_nobody_who_is_hidden(cast, zeb):
    hidden = cast.table.put(Sheet(name="Zelda", audience=[]))
    typed = {"to": hidden.id, "_find-to": "ze"}
    found = preview(cast.player, "moves/give?_in=dialog", typed)
    assert "Zeb" in found
    assert "Zelda" not in found


def test_hidden_people_do_not_show_by_bringing_up_the_search(cast):
    add(cast, lambda name: Person(name=name, audience=[]), SCREENFUL)
    assert SEARCH not in cast.player.read("moves/give")


def test_a_form_reads_nobody_but_those_that_it_lists(cast, zeb, monkeypatch):
    read, plain = set(), Row.read
    monkeypatch.setattr(Row, "read", lambda row: read.add(row.id) or plain(row))
    shared_copy.cache_clear()
    cast.gm.read("moves/give")
    assert len(read) > MOST_NPCS
    assert zeb.id not in read
