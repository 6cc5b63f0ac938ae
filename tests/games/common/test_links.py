"""Links and the index of pages, which the store in memory and the database must agree on."""

import pytest

from games.common import filing, pages, recaps, rolls, sessions, threads, tonight
from games.common.editing import edit
from games.common.pictures import MapPin
from games.common.recaps import PrivatePart
from games.common.sessions import Session
from games.engine import Note, OwnNote, Person, Place, brief_of, link, notes, undo
from games.engine.moves import renaming
from games.testing import MemoryTable
from games.testing.promises import known_to
from tests.support.cast import SagaFactory, SavedTable


@pytest.fixture(params=["memory", "database"])
def table(request, db):
    if request.param == "memory":
        return MemoryTable.begun("go_gentle")
    table = SavedTable(SagaFactory(game="go_gentle"))
    table.begin("A Saga")
    return table


def names(briefs):
    return [brief.name for brief in briefs]


def rename(table, page, name):
    return table.make(edit, record=page, field="name", value=name).entry


def test_links_follow_a_rename_and_its_undo(table):
    mill = table.put(Place(name="The mill", aliases=["Pruitt's"]))
    text = "[[the mill]], [[The mill#Loft|up]], [in](The%20mill.md), [[Pruitts]], `[[The mill]]`"
    plan = table.put(Note(name="Plan", notes=text, gm_notes="%% [[The mill]] %%"))
    entry = rename(table, mill, "Old mill")
    assert table.fresh(plan).notes == (
        "[[Old mill]], [[Old mill#Loft|up]], [in](Old%20mill.md), [[Pruitts]], `[[The mill]]`"
    )
    assert table.fresh(plan).gm_notes == "%% [[Old mill]] %%"
    table.make(undo.undo, entry=entry)
    assert table.fresh(plan).notes == text


def test_links_too_many_to_rewrite_still_lead_to_a_renamed_page(table, monkeypatch):
    monkeypatch.setattr(renaming, "MOST_PAGES", 1)
    mill = table.put(Place(name="Mill", folder="Town"))
    plans = [table.put(Note(name="Plan", notes="[[Mill]] [[Town/Mill]]")) for _ in range(3)]
    table.make(filing.file_page, subject=mill, name="Ruin", folder="Swamp")
    texts = [table.fresh(plan).notes for plan in plans]
    assert texts.count("[[Ruin]] [[Ruin]]") == 1
    leads = {lead[1:] for text in texts for lead in notes(table.saga, text).leads}
    assert leads == {(link("about", mill), "")}
    assert len(table.saga.pages.linking_to(brief_of(table.fresh(mill)))) == 3


def test_a_player_finds_their_private_part_of_a_recap(table):
    ana, ben = table.seat("Ana"), table.seat("Ben")
    table.put(PrivatePart(owner=ana.id, text="You know that rope"))
    assert [len(table.seen_by(seat).pages.search("rope")) for seat in (ana, ben)] == [1, 0]


def test_the_gms_links_on_a_players_character_follow_a_hidden_page(table):
    ana, grey = table.seat("Ana"), table.put(Person(name="Grey", audience=[]))
    texts = {"notes": "[[Grey|him]], or [[Grey]]?", "gm_notes": "[[Grey]]"}
    darla = table.put(Person(name="Darla", owner=ana.id, **texts))
    seen = table.seen_by(ana).get(Person, darla.id)
    rename(table, grey, "Killer")
    assert table.fresh(darla).notes == "[[Killer|him]], or [[Grey]]?"
    assert table.fresh(darla).gm_notes == "[[Killer|Grey]]"
    assert table.seen_by(ana).get(Person, darla.id) == seen


def test_a_page_renamed_as_another_keeps_its_own_links(table):
    table.put(Person(name="Earl"))
    vernon = table.put(Person(name="Vernon"))
    plan = table.put(Note(name="Plan", notes="[[Vernon]]"))
    rename(table, vernon, "Earl")
    assert table.fresh(plan).notes == f"[[{vernon.id}|Earl]]"


def test_renaming_a_hidden_page_shows_a_player_nothing(table):
    ana, grey = table.seat("Ana"), table.put(Person(name="Mr Grey", audience=[]))
    sign = table.put(Place(name="A sign", notes="Ask [[Mr Grey]]"))
    guess = table.put(OwnNote(name="Guesses", owner=ana.id, notes="[[Mr Grey]]?"))
    rename(table, grey, "The Killer")
    assert table.fresh(sign).notes == "Ask [[The Killer|Mr Grey]]"
    assert table.seen_by(ana).get(Place, sign.id).notes == "Ask Mr Grey"
    assert table.fresh(guess).notes == "[[Mr Grey]]?"


@pytest.mark.parametrize(
    "text",
    ["[[Grey]]", "[[Grey|him]]", "[[Cult/Grey#Motive]]", "[him](Cult/Grey.md)", "![[Killer]]"],
)
def test_a_link_to_a_hidden_page_reads_as_one_to_no_page(table, text):
    ana, sign = table.seat("Ana"), table.put(Place(name="A sign", notes=text))

    def read():
        saga = table.seen_by(ana)
        seen = saga.get(Place, sign.id)
        found = [saga.pages.search(word) for word in ("grey", "cult", "killer", "motive")]
        return seen, notes(saga, seen.notes, seen), found, saga.pages.listed()

    before = read()
    table.put(Person(name="Grey", folder="Cult", aliases=["Killer"], audience=[]))
    assert read() == before
    assert "Cult" not in str(before)


def test_a_player_reads_no_folder_of_a_page_that_they_know(table):
    ana = table.seat("Ana")
    grey = table.put(Person(name="Grey", folder="Cultists", tags=["killer"]))
    sign = table.put(Place(name="A sign", notes="[[Cultists/Grey]]"))
    saga = table.seen_by(ana)
    assert saga.get(Place, sign.id).notes == f"[[{grey.id}|Grey]]"
    assert "Cultists" not in str(saga.pages.listed())
    assert saga.pages.search("cultists") == saga.pages.search("killer") == []


def test_search_and_backlinks_keep_to_what_the_seat_can_read(table):
    ana, mill = table.seat("Ana"), table.put(Place(name="Mill"))
    table.put(Note(name="Open", notes="O'Brien saw the [[Mill]]"))
    table.put(Note(name="Comment", notes="%% O'Brien, [[Mill]] %%"))
    table.put(Note(name="Margin", gm_notes="O'Brien, [[Mill]]"))
    table.put(Note(name="Hidden", notes="O'Brien, [[Mill]]", audience=[]))
    table.put(OwnNote(name="Ben's", notes="O'Brien, [[Mill]]", owner=table.seat("Ben").id))
    for seat, count in (None, 5), (ana, 1):
        pages = table.seen_by(seat).pages
        for found in pages.search("obri"), pages.search("brien"), pages.linking_to(brief_of(mill)):
            assert len(found) == count
            assert found[-1].name == "Open"


def test_a_recap_is_searched_and_follows_a_rename(table):
    mill = table.put(Place(name="Mill"))
    table.make(edit, record="session-0", field="recap", value="They burned the [[Mill]].")
    assert [hit.address for hit in table.saga.pages.search("burned")] == [("story", "session-0")]
    rename(table, mill, "Ruin")
    assert table.saga.get(Session, "session-0").recap == "They burned the [[Ruin]]."


def test_the_index_forgets_old_words_and_deleted_pages(table):
    plan = table.put(Note(name="Plan", notes="gators"))
    table.make(edit, record=plan, field="notes", value="herons")
    assert (names(table.saga.pages.search("heron")), table.saga.pages.search("gator")) == (
        ["Plan"],
        [],
    )
    table.arrange(lambda play: play.remove(play.get(Note, plan.id)))
    assert table.saga.pages.search("heron") == []


@pytest.mark.parametrize("before", ["%%", "%%%", "```\n", "`", "[[x|", "[[x|[", "[y]("])
def test_nothing_that_a_player_types_uncovers_a_comment_or_a_link(table, before):
    ana = table.seat("Ana")
    table.put(Person(name="Grey", audience=[]))
    text = "Met [[Grey|a stranger]]. %% Doomed %%"
    sheet = table.put(Person(name="Darla", owner=ana.id, notes=text))
    table.make(edit, ana, record=sheet, field="notes", value=f"{before}a stranger]]) `")
    seen = table.seen_by(ana).get(Person, sheet.id).notes
    assert "Grey" not in seen
    assert "Doomed" not in seen
    assert "%% Doomed %%" in table.fresh(sheet).notes


def test_a_comment_outside_a_note_reaches_no_player():
    table = MemoryTable.begun("go_gentle")
    ana = table.seat("Ana")
    table.make(sessions.start_session)
    table.put(Person(name="Odile", look="A veil. %%She is the killer.%%"))
    made = [
        table.make(threads.open_thread, name="%%Who is the killer?%%", secret=False),
        table.make(rolls.say, text="The bell tolls. %%For the killer.%% Twice."),
        table.make(recaps.publish_recap, left_off="At the gin. %%The killer waits.%%"),
    ]
    known = known_to(table.game, table.store, ana, [one.entry for one in made])
    assert "killer" not in known
    assert all(words in known for words in ("A veil.", "Twice.", "At the gin."))


def test_a_note_made_a_person_keeps_its_words_links_pins_and_source(table):
    kept = {"notes": "Bees.", "gm_notes": "Debts.", "aliases": ["The Widow"], "source": "O.md"}
    note = table.put(Note(name="Odile", audience=[], **kept))
    plan = table.put(Note(name="Plan", notes="[[The Widow]]"))
    pin = table.put(MapPin(owner=plan.id, page=note.id, x=1, y=1))
    table.make(tonight.pin_note, subject=note)
    table.make(pages.recast_note, subject=note, sort="person")
    [odile] = table.made(Person)
    assert tonight.pinned(table.saga).id == odile.id
    assert odile.model_dump(include={*kept, "audience"}) == kept | {"audience": []}
    assert [one.id for one in table.saga.pages.named("Odile")] == [odile.id]
    assert names(table.saga.pages.linking_to(brief_of(odile), 5)) == ["Plan"]
    assert table.fresh(pin).page == odile.id


@pytest.mark.parametrize("embed", ["![[Grey]]", "![[Cult/Grey#Motive]]"])
def test_an_embed_of_a_hidden_page_does_not_name_it(table, embed):
    ana, sign = table.seat("Ana"), table.put(Place(name="A sign", notes=f"Keep out. {embed}"))
    grey = table.put(Person(name="Grey", folder="Cult", audience=[]))
    assert table.seen_by(ana).get(Place, sign.id).notes == "Keep out. …"
    assert table.seen_by(ana).pages.search("grey") == []
    table.make(pages.reveal_page, subject=grey)
    assert "Grey]]" in table.seen_by(ana).get(Place, sign.id).notes


def test_a_links_folder_and_heading_stay_secret_outside_markdown_too(table):
    ana = table.seat("Ana")
    table.put(Person(name="Grey", folder="Cult", audience=[]))
    written = "Ask [[Cult/Grey#Motive]] for [[1d6/2]] coins"
    miller = table.put(Person(name="The miller", look=written))
    entry = table.make(rolls.say, text=written).entry
    seen = table.seen_by(ana)
    assert seen.get(Person, miller.id).look == "Ask Grey for [[1d6/2]] coins"
    assert "Cult" not in seen.viewer.entry(entry).model_dump_json()


@pytest.mark.parametrize(
    "secret", ["> [!secret] Who\n> The miller", "> [!GM]- The %% miller\n\nmiller %% miller"]
)
def test_a_secret_callout_reaches_no_player(table, secret):
    ana, sign = table.seat("Ana"), table.put(Place(name="A sign", notes=f"{secret}\n\nKeep out."))
    assert table.seen_by(ana).get(Place, sign.id).notes.strip() == "Keep out."
    assert table.seen_by(ana).pages.search("miller") == []
