import pytest

from games.common import (
    demos,
    editing,
    handouts,
    openings,
    pages,
    recaps,
    rolls,
    sessions,
    stage,
    threads,
)
from games.common.sessions import start_session
from games.engine import GM_ONLY, Note, Person, Place
from games.kit import foes
from games.testing import MemoryTable
from games.testing.promises import TV, known_to


@pytest.fixture
def table():
    table = MemoryTable.begun("go_gentle")
    table.ana, table.ben = table.seat("Ana"), table.seat("Ben")
    table.make(start_session)
    table.session = sessions.current(table.saga)
    return table


def recap(table, seat=None):
    state = table.seen_by(seat)
    return recaps.recap(state, state.get(sessions.Session, table.session.id))


def milestone(table, text, to=None):
    table.arrange(lambda play: play.say(text, to=to, milestone=True))


def meet(table, page):
    page = table.put(page.model_copy(update={"audience": []}))
    table.make(pages.reveal_page, subject=page)
    return page


def key_of(table, words):
    draft = recaps.draft(table.saga, table.fresh(table.session))
    return next(one.key for one in draft if words in one.words)


def test_the_draft_reads_as_sentences(table):
    for page in Person(name="Ames"), Place(name="The Wells"), Person(name="Doc"), Person(name="Jo"):
        meet(table, page)
    table.make(handouts.hand_out_page, subject=table.put(Note(name="A map", audience=[])))
    table.make(foes.add_foes, foe="Hired muscle", count=3)
    milestone(table, "Jubal loses a leg.")
    table.make(rolls.say, text="The well goes quiet")
    table.make(rolls.say, text="2d6")
    assert recap(table) == (
        "They come to [[The Wells]]. They meet [[Ames]], [[Doc]] and [[Jo]]. "
        "They get hold of [[A map]].\n\n"
        "The party faces Hired muscle ×3. Jubal loses a leg. The well goes quiet."
    )


def test_the_draft_follows_a_rename_and_drops_whoever_is_hidden_again(table):
    ames, doc = meet(table, Person(name="Ames")), meet(table, Person(name="Doc"))
    table.make(editing.edit, record=ames, field="name", value="Widow Ames")
    table.make(pages.hide_page, subject=doc)
    assert recap(table) == "They meet [[Widow Ames]]."


def test_a_page_that_is_first_seen_on_the_tv_is_remembered(table):
    table.make(stage.show_on_tv, subject=table.put(Person(name="Ames", audience=[])))
    assert recap(table) == "They meet [[Ames]]."


def test_a_map_on_the_tv_takes_the_place_of_previously_there(table):
    milestone(table, "Earl dies.")
    table.make(start_session)
    table.make(stage.show_on_tv, subject=table.put(Place(name="The Wells")))
    assert [bool(openings.previous(table.seen_by(s))) for s in (table.ana, TV)] == [True, False]


def test_a_players_note_waits_to_be_ticked(table):
    table.make(rolls.say, table.ana, text="We owe Doc")
    assert recap(table) == ""
    table.make(recaps.tick_sentence, session=table.session, key=key_of(table, "Doc"), keep=True)
    assert recap(table) == "Ana: “We owe Doc.”"


def test_the_gm_leaves_out_one_line_and_rewords_another(table):
    for name in "Ames", "Doc", "Jo":
        meet(table, Person(name=name))
    table.make(recaps.tick_sentence, session=table.session, key=key_of(table, "Doc"), keep=False)
    table.make(
        recaps.reword_sentence, session=table.session, key=key_of(table, "Jo"), text="Jo lies"
    )
    assert recap(table, table.ana) == "They meet [[Ames]]. Jo lies."


def test_what_one_player_knows_is_in_their_part_and_nowhere_else(table):
    milestone(table, "Ana is bitten.", to=table.ana)
    milestone(table, "The sheriff knows.", to=GM_ONLY)
    table.make(rolls.say, text="A secret note", secretly=True)
    letter = table.put(Note(name="A letter", audience=[]))
    table.make(handouts.hand_out_page, subject=letter, to=[table.ana])
    table.make(threads.open_thread, name="Who is the wolf?", secret=True)
    table.make(recaps.write_private_part, session=table.session, seat=table.ana, text="You itch.")
    table.make(recaps.publish_recap)
    assert recaps.as_markdown(table.saga, 1) == "# A test: Session 1\n"
    parts = [
        recaps.private_part(table.seen_by(s), table.session) for s in (table.ana, table.ben, TV)
    ]
    assert parts == ["You itch.\n\nThey get hold of [[A letter]].\n\nAna is bitten.", "", ""]
    assert "itch" not in known_to(table.game, table.memory, table.ben)


def test_what_is_pinned_after_an_edit_is_added_under_it(table):
    milestone(table, "Earl dies.")
    talk = table.make(rolls.say, table.ana, text="Poor Earl").entry
    table.make(recaps.rewrite_recap, session=table.session)
    table.make(editing.edit, record=table.session, field="recap", value="It was hot.")
    table.make(recaps.pin, entry=talk)
    assert recap(table) == "It was hot.\n\nAna: “Poor Earl.”"


def test_a_recap_that_was_written_whole_stays_and_takes_later_pins(table):
    milestone(table, "Earl dies.")
    table.put(table.session.model_copy(update={"recap": "It was hot."}))
    assert recap(table) == "It was hot."
    table.make(recaps.pin, entry=table.make(rolls.say, text="It rains").entry)
    assert recap(table) == "It was hot.\n\nIt rains."


def test_publishing_twice_says_nothing_twice(table):
    meet(table, Person(name="Ames"))
    table.make(threads.open_thread, name="Who paid?", secret=False)
    for _ in range(2):
        table.make(recaps.publish_recap, left_off="At the ford")
    assert recaps.as_markdown(table.saga, 1) == (
        "# A test: Session 1\n\nThey meet Ames.\n\n"
        "**Where we left off:** At the ford\n\n**Still open**\n\n- Who paid?\n"
    )


def test_previously_stays_on_each_screen_until_it_is_put_away_there(table):
    def showing():
        return [bool(openings.previous(table.seen_by(s))) for s in (table.ana, table.ben, TV)]

    milestone(table, "Earl dies.")
    assert showing() == [False, False, False]
    table.make(start_session)
    assert showing() == [True, True, True]
    table.make(openings.carry_on, table.ana, key="session-2")
    assert showing() == [False, True, True]
    table.make(openings.carry_on, key="session-2")
    assert showing() == [False, True, False]


def test_a_session_with_nothing_to_tell_opens_no_card(table):
    table.make(start_session)
    assert openings.previous(table.seen_by(table.ana)) is None


def test_a_demo_wraps_up_and_leaves_no_card_open(table):
    demos.wrap_up(table, "At the ford", ["Who paid?"], {"Ana": "You itch."})
    assert table.saga.session == 2
    assert not any(openings.previous(table.seen_by(seat)) for seat in (table.ana, TV))


@pytest.mark.parametrize("had_a_recap", [False, True])
def test_play_before_the_first_session_is_in_its_recap_unless_it_had_its_own(had_a_recap):
    table = MemoryTable.begun("go_gentle")
    meet(table, Person(name="Ames"))
    table.make(rolls.say, text="The well runs dry.")
    milestone(table, "Jubal joins the story.")
    if had_a_recap:
        table.make(recaps.publish_recap)
    table.make(start_session)
    table.session = sessions.current(table.saga)
    assert recap(table) == ("" if had_a_recap else "They meet [[Ames]].\n\nThe well runs dry.")
    listed = [one.words for one in recaps.draft(table.saga, table.session)]
    assert ("Jubal joins the story." in listed) != had_a_recap


def test_a_place_revealed_from_its_pin_is_learned_of_and_not_come_to(table):
    ford = table.put(Place(name="The ford", audience=[]))
    table.make(pages.reveal_page, subject=ford, from_afar=True)
    assert recap(table) == "They learn of [[The ford]]."
