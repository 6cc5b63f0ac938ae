"""Bringing notes into a Saga, again and again, and taking them out."""

import pytest

from games.common import pages
from games.common.editing import edit
from games.common.sessions import Session
from games.engine import PICTURE, Note, OwnNote, Person, Place, Subject, links
from sagas.jobs.job import Abandoned, Progress
from sagas.models import Picture
from sagas.pictures import storing
from sagas.vault import importing
from tests.support.cast import Cast
from tests.support.jobs import upload
from tests.support.vaults import PICTURE_IN_WORD, docx, png, unzipped, zipped

VAULT = {
    "Town/Mill.md": "The wheel turns. %% It is cursed. %% See [[Index]].",
    "Town/Index.md": "Of the town",
    "Woods/Index.md": "Of the woods",
}


def send(cast, data, name="vault.zip", **ticked):
    data = zipped(data) if isinstance(data, dict) else data
    ending = upload(cast.gm, f"{cast.gm.url}bring-notes", data, name, **ticked)
    assert not ending.refusal
    return ending.html


def bring(cast, data, name="vault.zip", **ticked):
    return send(cast, data, name, confirmed="on", **ticked)


def pages_in(cast):
    saga = cast.table.saga
    return {page.path: saga.get(Subject, page.id) for page in saga.pages.listed()}


def texts_in(cast):
    return {path: page.notes for path, page in pages_in(cast).items() if page.sort == "note"}


def write(cast, path, text, field="notes"):
    cast.table.make(edit, record=pages_in(cast)[path], field=field, value=text)


def vault_of(visitor):
    return unzipped(visitor.get(f"{visitor.url}vault").getvalue())


def test_a_preview_changes_nothing_and_then_all_arrives_hidden(cast):
    before = cast.entries
    assert "New: 3" in send(cast, VAULT)
    assert cast.entries == before
    assert "3 new pages" in bring(cast, VAULT)
    assert texts_in(cast) == {path.removesuffix(".md"): text for path, text in VAULT.items()}
    assert all(pages_in(cast)[path].audience == [] for path in texts_in(cast))
    assert "brought in" not in cast.player.read()


def test_importing_again_updates_and_keeps_what_the_file_says_nothing_of(cast):
    bring(cast, VAULT)
    write(cast, "Town/Mill", "Mine", field="gm_notes")
    before = cast.entries
    assert "has all of this already" in send(cast, VAULT)
    bring(cast, VAULT)
    assert cast.entries == before
    assert "1 updated" in bring(cast, VAULT | {"Town/Mill.md": "It has stopped."})
    mill = pages_in(cast)["Town/Mill"]
    assert (mill.notes, mill.gm_notes, len(texts_in(cast))) == ("It has stopped.", "Mine", 3)


def test_a_revealed_page_changes_only_if_the_gm_says_so_and_stays_revealed(cast):
    bring(cast, VAULT)
    cast.table.make(pages.reveal_page, subject=pages_in(cast)["Town/Index"])
    newer = VAULT | {"Town/Index.md": "The miller did it"}
    assert "Players can read: 1" in send(cast, newer)
    assert "Left as they were in Haint: 1" in bring(cast, newer)
    assert texts_in(cast)["Town/Index"] == "Of the town"
    bring(cast, newer, change_revealed="on")
    index = pages_in(cast)["Town/Index"]
    assert (index.notes, index.audience) == ("The miller did it", None)


def test_what_was_written_in_haint_is_never_lost(cast):
    bring(cast, VAULT)
    write(cast, "Town/Mill", "Written in Haint")
    assert "has all of this already" in send(cast, VAULT)
    newer = VAULT | {"Town/Mill.md": "Written in Obsidian"}
    assert "Also changed in Haint: 1" in send(cast, newer)
    bring(cast, newer)
    assert texts_in(cast)["Town/Mill"] == "Written in Haint"
    bring(cast, newer, replace_rewritten="on")
    assert texts_in(cast)["Town/Mill"] == "Written in Obsidian"
    copy = pages_in(cast)["Town/Mill (as written in Haint)"]
    assert (copy.notes, copy.audience) == ("Written in Haint", [])


def test_words_typed_while_an_import_is_under_way_are_kept_too(cast, monkeypatch):
    def typing_first(self, tray, run=importing.Import.run):
        write(cast, "Town/Mill", "Just typed")
        return run(self, tray)

    bring(cast, VAULT)
    monkeypatch.setattr(importing.Import, "run", typing_first)
    assert "Left as they were in Haint: 1" in bring(cast, VAULT | {"Town/Mill.md": "Newer"})
    assert texts_in(cast)["Town/Mill"] == "Just typed"


@pytest.mark.parametrize(
    ("path", "text"),
    [("Ruins/Old mill.md", VAULT["Town/Mill.md"]), ("Ruins/Mill.md", "Moved and rewritten")],
)
def test_a_page_follows_its_file_when_that_is_moved(cast, path, text):
    bring(cast, VAULT)
    id = pages_in(cast)["Town/Mill"].id
    bring(cast, {name: it for name, it in VAULT.items() if "Index" in name} | {path: text})
    moved = pages_in(cast)[path.removesuffix(".md")]
    assert (moved.id, moved.notes, len(texts_in(cast))) == (id, text, 3)


def test_one_note_of_a_vault_updates_its_page_where_it_is(cast):
    bring(cast, VAULT)
    bring(cast, b"By itself", "Mill.md")
    assert (texts_in(cast)["Town/Mill"], len(texts_in(cast))) == ("By itself", 3)


def test_pictures_come_in_with_their_notes_and_a_changed_one_updates_its_note(cast):
    vault = {"A.md": "![[map.png|300]] ![[bad.png]]", "Art/map.png": png(1), "bad.png": b"no"}
    assert "bad.png" in bring(cast, vault)
    [first] = PICTURE.findall(texts_in(cast)["A"])
    assert texts_in(cast)["A"] == f"![300]({first}) ![[bad.png]]"
    bring(cast, vault | {"Art/map.png": png(200)})
    bring(cast, docx(PICTURE_IN_WORD), "Plan.docx")
    refs = {first, *PICTURE.findall(str(texts_in(cast)))}
    assert len(refs) == Picture.objects.filter(ref__in=refs).count() == 3


def test_pictures_past_a_sagas_room_are_left_out_before_they_fill_the_disk(cast, monkeypatch):
    monkeypatch.setattr(storing, "MOST_IN_A_SAGA", 1)
    vault = {"A.md": "![[a.png]] ![[b.png]]", "a.png": png(1), "b.png": png(200)}
    assert "which is the most" in bring(cast, vault)
    assert len(PICTURE.findall(texts_in(cast)["A"])) == 1


@pytest.mark.parametrize(
    "step", ["Converting the pictures", "Keeping the pictures", "Writing the pages"]
)
def test_an_import_that_is_abandoned_is_taken_back(cast, monkeypatch, step):
    def show(self, name, done, of):
        if name == step and done == of - 1:
            raise Abandoned

    bring(cast, VAULT)
    before = pages_in(cast)
    monkeypatch.setattr(Progress, "show", show)
    monkeypatch.setattr(importing, "PAGES_A_MOVE", 1)
    pictures = {"a.png": png(1), "b.png": png(200)} if "pictures" in step else {}
    newer = {"A.md": "![[a.png]] ![[b.png]]", "Town/Index.md": "Newer", "Z.md": "", **pictures}
    with pytest.raises(Abandoned):
        bring(cast, VAULT | newer)
    assert pages_in(cast) == before
    assert not Picture.objects.exists()


@pytest.fixture
def written(cast):
    """A Saga with pages that no file name or Obsidian link can stand for as they are."""
    bring(cast, VAULT | {"Map.md": "![[map.png]]", "map.png": png(1)})
    [picture] = PICTURE.findall(texts_in(cast)["Map"])
    text = "[[Room #3: a/b?]] and [[Old Tom|him]].\n\n| Who |\n| - |\n| [[Room #3: a/b?]] |"
    cast.table.put(Place(name="Room #3: a/b?", portrait=picture, gm_notes="Hidden %% x %% door"))
    cast.table.put(Person(name="Tom", aliases=["Old Tom"], secret="Hidden past", audience=[]))
    cast.table.put(Note(name="CON", notes=text, folder="Hidden folder", tags=["hidden"]))
    cast.table.put(Note(name="con", notes="%% Hidden aside %%", folder="Hidden folder"))
    cast.table.put(
        Session(id="session-1", number=1, began=cast.table.saga.now, name="One", recap="We met.")
    )
    return cast


def test_a_downloaded_vault_has_names_and_links_that_obsidian_can_use(written):
    vault = vault_of(written.gm)
    assert {"Places/Room 3 a b.md", "Hidden folder/_con 2.md", "Recaps/One.md"} <= vault.keys()
    note = vault["Hidden folder/_CON.md"].decode()
    assert [link.path for link in links.find(note)] == ["Room 3 a b", "Tom", "Room 3 a b"]
    assert "| [[Room 3 a b\\|" in note
    assert links.find(vault["Map.md"].decode())[0].path in vault


def test_a_downloaded_vault_changes_nothing_in_its_own_saga_until_it_is_edited(written):
    vault = vault_of(written.gm)
    assert "has all of this already" in send(written, vault)
    vault["People/Thomas.md"] = vault.pop("People/Tom.md") + b"He limps."
    assert "0 new pages · 1 updated" in bring(written, vault)
    tom = pages_in(written)["People/Thomas"]
    assert (tom.notes, tom.secret, tom.aliases) == ("He limps.", "Hidden past", ["Old Tom"])


def test_a_downloaded_vault_gives_another_saga_the_same_pages(written):
    def described(page):
        said = page.model_dump_json(include={"aliases", "tags", "gm_notes", "portrait", "secret"})
        return page.sort.replace("party", "npcs"), PICTURE.sub("a picture", said)

    def leads(cast, page):
        found = [link for link in links.find(page.notes) if not link.is_picture]
        names = cast.table.saga.pages.names_for(found)
        return [[one.path for one in names.resolve(link, page.folder)] for link in found]

    other = Cast()
    bring(other, vault_of(written.gm))
    copies = pages_in(other)
    for path, page in pages_in(written).items():
        assert described(copies[path]) == described(page)
        assert leads(other, copies[path]) == leads(written, page)
    assert copies["Town/Mill"].notes == VAULT["Town/Mill.md"]
    assert copies["Recaps/One"].notes == "We met."
    assert "has all of this already" in send(other, vault_of(written.gm))


def test_a_players_vault_has_only_what_they_may_see(written):
    for who, text in (written.player, "My own"), (written.other, "Hidden diary"):
        written.table.put(OwnNote(name=text, notes=text, owner=who.seat.id))
    vault = vault_of(written.player)
    assert {"Notebook/My own.md", "Recaps/One.md", "_CON.md"} <= vault.keys()
    said = str({path: it for path, it in vault.items() if path.endswith(".md")}).lower()
    assert not [secret for secret in ("hidden", "tom", "wheel") if secret in said]
    assert "Notebook/My own.md" not in vault_of(written.gm)
