import pytest

from games.common import demos, tonight
from games.engine import Note
from sagas.screens import prose
from tests.sagas.live.test_panels import opened, panels_in, sent_to
from tests.support.cast import Cast

PLAN = """Before it all.
## The yard
- [ ] A boot print

> The gate swings.
### The shed
- [ ] A wet rope by [[The mill]]
## The road
- [ ] A lamp from [[The mill]] or [[The inn]]
"""


@pytest.fixture
def cast(db):
    cast = Cast("go_gentle")
    cast.table.put(Note(name="The mill"))
    cast.table.make(tonight.pin_note, subject=cast.table.put(Note(name="Plan", notes=PLAN)))
    return cast


def id_of(cast, heading):
    note, cue = demos.line(cast.table, heading)
    return f"scene-{note.id}-{cue.key}"


def test_a_clue_is_drawn_and_sent_with_its_own_scene_alone(cast, monkeypatch):
    watcher, drawn, html = opened(cast, cast.gm, "tonight"), [], prose.html
    monkeypatch.setattr(prose, "html", lambda *given: drawn.append(html(*given)) or drawn[-1])
    demos.tick(cast.table, "A wet rope")
    sent = sent_to(watcher)
    assert panels_in(sent) == {id_of(cast, "The shed")}
    assert "clue ticked" in sent
    assert "?peek=" in sent
    assert "A lamp" not in "".join(drawn)


def test_a_scene_that_is_done_opens_the_next(cast):
    watcher = opened(cast, cast.gm, "tonight")
    demos.tick(cast.table, "The yard")
    sent = sent_to(watcher)
    assert panels_in(sent) == {id_of(cast, "The yard"), id_of(cast, "The road")}
    assert f'id="{id_of(cast, "The road")}" class="scene" open' in sent


def test_the_scenes_follow_an_edit_that_drops_one(cast):
    watcher = opened(cast, cast.gm, "tonight")
    note = tonight.pinned(cast.table.saga)
    cast.table.put(note.model_copy(update={"notes": "## The road\n- [ ] A lantern"}))
    sent = sent_to(watcher)
    assert ("A lantern" in sent, "The yard" in sent) == (True, False)


def test_a_link_in_a_scene_comes_to_life_when_its_page_is_made(cast):
    watcher = opened(cast, cast.gm, "tonight")
    inn = cast.table.put(Note(name="The inn"))
    assert f"?peek={inn.id}" in sent_to(watcher)


def test_a_quotation_offers_to_be_taken_down_only_while_it_is_up(cast):
    watcher, (note, cue) = opened(cast, cast.gm, "tonight"), demos.line(cast.table, "The gate")
    cast.table.make(tonight.read_out, note=note.id, key=cue.key)
    assert "moves/take_down" in sent_to(watcher)
    cast.table.make(tonight.take_down)
    assert "moves/read_out" in sent_to(watcher)
