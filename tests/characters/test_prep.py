"""Prep, People and a player's Notes, and the links between pages."""

import re
from dataclasses import replace
from html import unescape

import pytest

from games import catalog
from games.common import filing, notebook
from games.engine import FIRST_GM, Note, OwnNote, Person, Place, Tab, ui
from games.testing import MemoryTable
from sagas.storage import page_index, search, sql
from sagas.storage.store import SavedStore
from sagas.testing import drawn, screen_of
from tests.characters.test_pages import main
from tests.support.editors import Editor


def follow(visitor, html, words):
    address = re.search(rf'href="([^"]+)"[^>]*>{words}<', html)[1]
    return main(visitor, unescape(address).removeprefix(visitor.url))


def test_notes_are_listed_in_their_folders_in_a_natural_order(cast):
    for name, folder in ("Week 10", "Town"), ("Week 2", "Town"), ("Loft", "Town/Mill"):
        cast.table.put(Note(name=name, folder=folder))
    town = follow(cast.gm, main(cast.gm, "prep"), "Town")
    assert re.findall(r">(Mill|Loft|Week \d+)<", town) == ["Mill", "Week 2", "Week 10"]
    assert "Loft" in follow(cast.gm, town, "Mill")


def test_links_follow_a_folder_that_is_moved(cast):
    cast.table.put(Note(name="Loft", folder="Town/Mill"))
    cast.table.put(Note(name="Loft", folder="Township"))
    plan = cast.table.put(Note(name="Plan", notes="[[Town/Mill/Loft]] [[Township/Loft]]"))
    cast.table.make(filing.move_folder, folder="Town", to="Swamp")
    assert cast.table.fresh(plan).notes == "[[Swamp/Mill/Loft]] [[Township/Loft]]"


def test_no_list_reads_the_text_of_a_note(cast, monkeypatch):
    for number in range(5):
        cast.table.put(Note(name=f"Note {number}", notes="Telltale"))
    select, read = SavedStore._select, []

    def noting(*arguments):
        read.extend(rows := select(*arguments))
        return rows

    monkeypatch.setattr(SavedStore, "_select", noting)
    assert "Note 4" in cast.gm.read("prep")
    assert "Note 4" in cast.gm.read("pages")
    assert "Note 4" in cast.player.read("notes")
    assert "Note 4" in cast.gm.read("find?q=note")
    assert "Telltale" not in str(read)


def test_a_link_to_no_page_offers_the_gm_to_make_it(cast):
    plan = cast.table.put(Note(name="Plan", notes="Ask [[Lorene]]"))
    offer = follow(cast.gm, main(cast.gm, f"about/{plan.id}"), "Lorene")
    cast.gm.post(unescape(re.search(r'hx-post="([^"]+)">A person', offer)[1]))
    [lorene] = cast.table.saga.all(Person)
    assert (lorene.name, lorene.audience) == ("Lorene", [])
    assert "Linked from" in follow(cast.gm, main(cast.gm, f"about/{plan.id}"), "Lorene")
    assert "Ask Lorene" in main(cast.player, f"about/{plan.id}")


def test_a_link_to_namesakes_asks_which_and_can_be_settled(cast):
    first, second = (cast.table.put(Person(name="Earl")) for _ in range(2))
    plan = cast.table.put(Note(name="Plan", notes="Ask [[Earl]]"))
    assert follow(cast.gm, main(cast.gm, f"about/{plan.id}"), "Earl").count(">Always this") == 2
    cast.gm.tap("settle_link", record=plan, target="Earl", page=second)
    assert "Linked from" in main(cast.player, f"about/{second.id}")
    assert "Linked from" not in main(cast.player, f"about/{first.id}")


def test_ctrl_k_shows_the_passage_to_those_who_may_read_it(cast):
    cast.table.put(Place(name="Mill", notes="A **rope** in the loft. %% The rope is Meemaw's. %%"))
    cast.table.put(Note(name="Plan", notes="Cut the rope", audience=[]))
    found = cast.player.read("find?q=rope")
    assert "A <mark>rope</mark> in the loft." in found
    assert not re.search("Meemaw|Plan", found)
    assert "Mill" not in cast.player.read("find?q=meemaw")
    assert "Plan" in cast.gm.read("find?q=rope")
    assert "<mark>Meemaw</mark>" in cast.gm.read("find?q=meemaw")


@pytest.mark.parametrize("typed", ["%22", "*", "'", "%00", "NEAR(a", "é" * 500, "%F0%9F%8E%83"])
def test_whatever_is_searched_for_stays_words(cast, typed):
    for path in "find?q=", "prep?q=", "prep?folder=", "people?q=", "complete?q=", "which?to=":
        assert cast.gm.read(path + typed)


def test_the_index_is_rebuilt_after_a_restore(cast):
    cast.table.put(Note(name="Plan", notes="gators"))
    while page_index.forget_some(cast.saga.pk):
        pass
    assert sql.fetch(f"SELECT count(*) FROM {page_index.TERMS}") == [(0,)]
    search.mend()
    assert "Plan" in cast.gm.read("find?q=gators")


@pytest.fixture
def suspects(cast):
    cast.player.tap("add_own_page", name="Suspects")
    [page] = cast.table.saga.all(OwnNote)
    Editor(cast.player, page).done("The deacon did it")
    return page


def test_a_notebook_is_read_by_its_writer_and_the_gm_as_it_says(cast, suspects):
    assert "God can read your notes. The other players cannot." in cast.player.read("notes")
    assert "The deacon did it" in follow(cast.gm, main(cast.gm, "notebooks"), "Suspects")
    paths = "", "notes", "pages", f"about/{suspects.id}", "find?q=deacon", "complete?q=sus"
    assert "Suspects" not in "".join(map(cast.other.read, paths)) + cast.gm.read("prep")


def test_only_its_writer_changes_or_shares_a_page_of_a_notebook(cast, suspects):
    before = cast.table.fresh(suspects)
    for visitor in cast.gm, cast.other:
        visitor.tap("edit", record=suspects, field="notes", value="No")
        for move in "share_page", "delete_own_page":
            visitor.tap(move, page=suspects)
        for move in "reveal_page", "hand_out_page", "show_on_tv":
            visitor.tap(move, subject=suspects)
        assert visitor.get(f"{visitor.url}text/{suspects.id}/notes").status_code == 404
    assert cast.table.fresh(suspects) == before


def test_a_shared_page_reaches_the_table_until_it_is_taken_back(cast, suspects):
    assert "Share with the table" in main(cast.player, f"about/{suspects.id}")
    cast.player.tap("share_page", page=suspects)
    assert "The deacon did it" in follow(cast.other, main(cast.other, "notes"), "Suspects")
    assert "Everyone at the table can read" in main(cast.player, f"about/{suspects.id}")
    cast.player.tap("unshare_page", page=suspects)
    assert "Suspects" not in main(cast.other, "notes")


def test_a_note_on_a_person_shows_on_their_page_to_its_writer_alone(cast):
    earl = cast.table.put(Person(name="Earl"))
    for _ in range(2):
        cast.player.tap("add_note_about", subject=earl)
    [note] = cast.table.saga.all(OwnNote)
    Editor(cast.player, note).done("Owes me %% a lot %%")
    assert "a lot" in main(cast.player, f"about/{earl.id}")
    assert "Owes me" not in main(cast.other, f"about/{earl.id}")


def test_writing_in_a_notebook_leaves_a_players_last_move_theirs_to_undo(cast, suspects):
    cast.player.tap("edit", record=cast.player.sheet, field="name", value="Darla")
    entry = cast.newest
    Editor(cast.player, suspects).done("Or Earl")
    assert cast.player.tap("undo", entry=entry).status_code == 204


def test_what_is_kept_goes_on_to_a_second_page_when_the_first_is_full():
    table = MemoryTable.begun("go_gentle")
    for text in "a" * 150_000, "b", "c" * 100_000:
        table.arrange(lambda play, text=text: notebook.keep(play, text))
    kept = [(page.name, len(page.notes)) for page in table.saga.all(OwnNote)]
    assert kept == [("Kept", 150_003), ("Kept 2", 100_000)]


def test_a_game_adds_sections_and_panels_of_its_own():
    @ui.panel
    def bestiary(saga):
        return "Beasts galore"

    @ui.panel
    def numbers(saga, subject):
        return f"The numbers of {subject}"

    own = {"prep": [Tab("beasts", "Bestiary", panel=bestiary)], "on_a_page": [numbers]}
    game, table = replace(catalog.load("go_gentle"), **own), MemoryTable.begun("go_gentle")
    earl = table.put(Person(name="Earl"))

    def seen(path):
        return drawn(screen_of(game, table.memory, FIRST_GM, path))

    assert 'beasts" >Bestiary<' in seen("prep")
    assert re.findall(r'aria-current="page">(\w+)', seen("beasts")) == ["Prep", "Bestiary"]
    assert "Beasts galore" in seen("beasts")
    assert "The numbers of Earl" in seen(f"about/{earl.id}")
    assert not screen_of(game, table.memory, table.seat("Ana")).has_tab("beasts")
