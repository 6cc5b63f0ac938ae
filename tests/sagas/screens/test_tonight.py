import re
from datetime import date

import pytest

from games.common import demos, handouts, house_rules, own_tables, recaps, tonight
from games.common.plans import Cue
from games.common.sessions import start_session
from games.engine import FIRST_GM, Note, Person, rulebook
from games.kit import foes
from sagas.live.reading import Reading
from sagas.screens import drawing
from sagas.screens.tonight import folding
from sagas.screens.tonight.scenes import scenes
from sagas.storage.lately import lately
from sagas.testing import screen_of
from tests.support.cast import Cast


@pytest.fixture
def cast(db):
    return Cast("go_gentle")


def pin(cast, text):
    cast.table.make(
        tonight.pin_note, subject=cast.table.put(Note(name="Plan", notes=text, audience=[]))
    )


def offered(cast, path="tonight"):
    page = cast.gm.read(path)
    plan = page[page.index('id="scenes"') : page.index('id="other_fights"')]
    found = re.findall(r"moves/(\w+)[^>]*>([^<]*)", plan)
    return [one for one in found if one[0] not in {"pin_note", "unpin_note"}]


@pytest.mark.parametrize(
    ("written", "buttons"),
    [
        ("Take 2d6+1 damage", [("say", "2d6+1")]),
        ("`dice: 1d8` or [[1d4]]", [("say", "1d8"), ("say", "1d4")]),
        ("To climb, tn 14. %%Or TN 9.%%", [("call_roll", "tn 14"), ("call_roll", "TN 9")]),
        ("[[Omens]] or `dice: [[Tables^omens]]`", [("roll_on_table", "Omens")] * 2),
        ("Handout: [[A letter]]", [("hand_out_page", "Hand out")]),
        ("![[A letter]]", [("hand_out_page", "Hand out")]),
        ("See [[A letter]]", []),
        ("- [ ] [[A letter]]", [("tick_clue", " "), ("hand_out_page", "Hand out")]),
        ("- [ ] They hear of [[A letter]]", [("tick_clue", " ")]),
        ("*Climb*, **TN** 14, for _1d6_ harm", [("call_roll", "TN 14"), ("say", "1d6")]),
        ("Then the ambush at the mill.", [("start_prepared", "Start")]),
        ("[[Ambush at the mill]]", [("start_prepared", "Start")]),
        ("```\n2d6\n- [ ] code\n```\n[2d6](https://example.org)", []),
    ],
)
def test_what_a_gm_writes_becomes_a_button(cast, written, buttons):
    cast.table.put(Note(name="A letter", audience=[]))
    cast.table.make(own_tables.add_tables, text="d2 Omens\n1 A crow\n2 Rain")
    cast.table.make(foes.prepare_fight, name="Ambush at the mill")
    pin(cast, written)
    assert offered(cast) == buttons


def test_a_note_is_pinned_from_preps_list_or_its_editor(cast):
    note = cast.table.put(Note(name="Plan", audience=[]))
    paths = "prep", f"write/{note.id}"
    assert all("Pin as Tonight" in cast.gm.read(path) for path in paths)
    cast.gm.tap("pin_note", subject=note)
    assert not any("moves/pin_note" in cast.gm.read(path) for path in paths)


def test_a_handout_is_one_line_for_the_gm_who_can_put_it_away_for_all(cast):
    cast.table.seat("Zeb")
    letter = cast.table.put(Note(name="A letter", notes="Come alone.", audience=[]))
    cast.table.make(handouts.hand_out_page, subject=letter)
    assert cast.gm.read("prep").count("waiting for") == 1
    assert "Come alone." in cast.player.read("notes")
    cast.gm.tap("put_handout_away", subject=letter)
    assert "Come alone." not in cast.player.read("notes")
    assert "Come alone." in cast.player.read(f"about/{letter.id}")


def test_the_notes_text_stays_text(cast):
    pin(cast, '## <b>One\n- [ ] <img src=x> "2d6"\n> <script>\n\n[[Plan|<i>]]')
    assert not re.search("<b>One|<img src=x|<script>|><i></a>", cast.gm.read("tonight"))


def test_a_linked_person_opens_in_place_and_can_be_met_there(cast):
    grey = cast.table.put(Person(name="Mr Grey", want="The deeds", audience=[]))
    pin(cast, "[[Mr Grey]] waits.")
    assert "The deeds" not in cast.gm.read("tonight")
    path = f"tonight?peek={grey.id}&under=0"
    assert path.replace("&", "&amp;") in cast.gm.read("tonight")
    assert "The deeds" in cast.gm.read(path)
    assert ("reveal_page", "They meet") in offered(cast, path)


def test_a_long_note_draws_the_scenes_around_the_next_and_any_other_when_asked(cast, monkeypatch):
    monkeypatch.setattr(folding, "MOST_DRAWN", 3)
    monkeypatch.setattr(folding, "BEHIND", 1)
    acts = (f"## Act {n}\n### Scene {n}\nWords {n}" for n in range(6))
    pin(cast, "\n".join(acts))

    def drawn(path="tonight"):
        return re.findall(r"Words (\d)", cast.gm.read(path))

    assert drawn() == ["0"]
    for n in range(3):
        key = Cue("scene", f"Act {n}").key
        cast.gm.tap("tick_scene", note=tonight.pinned(cast.table.saga), key=key)
    assert drawn() == ["3"]
    [act] = re.findall(r'href="[^"]*(tonight\?under=\d+)">Act 5', cast.gm.read("tonight"))
    [scene] = re.findall(r'href="[^"]*(tonight\?under=\d+)">Scene 5', cast.gm.read(act))
    assert drawn(scene) == ["3", "5"]
    assert drawn("tonight?under=²") == ["3"]


def test_the_note_is_not_drawn_again_for_a_hit(cast):
    cast.table.put(Person(name="Mr Grey", audience=[]))
    cast.table.make(foes.prepare_fight, name="Ambush")
    pin(cast, "## The yard\n[[Mr Grey]] waits. TN 12, 2d6.\n\n[[Ambush]]\n- [ ] A clue\n> Words")
    reading = Reading(cast.table.store)
    drawing.whole(scenes(), screen_of(cast.table.game, reading, FIRST_GM))
    read = {id.partition("-")[0] for id in reading.ids} | {one.family for one in reading.listings}
    assert not read & {"character", "scene", "prompt"}


@pytest.mark.parametrize("tab", ["tonight", "wrap-up"])
def test_no_player_can_open_the_gms_tabs(cast, tab):
    assert cast.player.get(cast.player.url + tab).status_code == 404


def test_a_clue_and_a_recap_are_found_by_a_player_and_an_unticked_clue_is_not(cast):
    pin(cast, "- [ ] Rope burn\n- [ ] River mud")
    demos.tick(cast.table, "Rope")
    assert "Rope burn" in cast.player.read("find?q=rope")
    assert "River mud" not in cast.player.read("find?q=river")
    cast.table.make(recaps.publish_recap)
    assert "The beginning" in cast.player.read("find?q=rope")


def test_everyone_sees_a_house_rule_beside_its_rule_until_it_is_emptied(cast):
    rule = rulebook.pages(cast.table.game)[-1].rules[0]
    text = "Ties go to the **players**. %%For now.%%"
    cast.table.make(house_rules.write_house_rule, rule=rule.key, text=text)
    page = cast.player.read(f"rules/{rule.page}")
    assert re.search(rf'id="{rule.anchor}"((?!<h3).)*Ties go to the <strong>', page, re.DOTALL)
    assert "For now" not in page
    cast.table.make(house_rules.write_house_rule, rule=rule.key, text="")
    assert "house-rule" not in cast.player.read(f"rules/{rule.page}")


def test_a_saga_is_listed_with_where_it_left_off(cast, django_assert_num_queries):
    assert lately([cast.saga.pk]) == {}
    cast.table.make(start_session)
    cast.table.make(recaps.publish_recap, left_off="At the ford")
    cast.table.make(start_session, today=date(2031, 5, 4))
    with django_assert_num_queries(1):
        assert lately([cast.saga.pk]) == {
            cast.saga.pk: ("Session 2", date(2031, 5, 4), "At the ford")
        }


@pytest.mark.parametrize("written", [None, "A quiet night.", "Then the ambush."])
def test_a_prepared_fight_has_one_start_beside_the_table_whatever_the_note_says(cast, written):
    cast.table.make(foes.prepare_fight, name="Ambush")
    cast.table.make(foes.add_foes, foe="Hired muscle", into=cast.table.made(foes.PreparedFight)[0])
    if written:
        pin(cast, written)
    assert cast.gm.read("tonight").count("moves/start_prepared") == 1


def test_an_npcs_healing_is_no_open_thread(cast):
    thug = cast.table.put(cast.table.game.sheet(name="Thug"))
    cast.table.make(cast.table.game.moves["deal_damage"], sheet=thug)
    assert "flesh wounds heal" in cast.gm.read("calendar")
    assert "flesh wounds heal" not in cast.gm.read("tonight")
