import re

import pytest
from django.test import RequestFactory

from games.engine import Character, Slot, undo
from games.engine.screens.screen import Address
from sagas import seats
from sagas.live import handover
from sagas.live.snapshot import Snapshot
from sagas.live.watcher import Watcher
from sagas.screens import jinja
from sagas.storage import chronicle
from sagas.storage.store import SavedStore
from tests.support.cast import Cast


@pytest.fixture
def cast(db):
    return Cast("old_gods", demo=True)


def watcher_of(cast, visitor, tab=""):
    request = RequestFactory().get("/")
    request.COOKIES = {name: cookie.value for name, cookie in visitor.cookies.items()}
    seats.authenticate(request)
    sitting = seats.find(request, cast.saga.pk, visitor.url.split("/")[3])
    return Watcher(request, sitting, Address(tab))


def opened(cast, visitor, tab=""):
    watcher = watcher_of(cast, visitor, tab)
    watcher.draw(SavedStore(cast.saga.pk))
    return watcher


def sent_to(watcher):
    saga = watcher.sitting.saga
    return watcher.update(Snapshot(SavedStore(saga), chronicle.news(saga, watcher.cursor, 100)))


def panels_in(html):
    return set(re.findall(r'<hx-partial id="([\w-]+)"', html)) - {"entries"}


def a_foe(cast):
    return next(one for one in cast.table.saga.npcs(Character) if one.audience is None)


def test_a_wound_redraws_only_that_fighters_row(cast):
    watchers, foe = [opened(cast, one) for one in (cast.gm, cast.player)], a_foe(cast)
    cast.gm.tap("wound_creature", creature=foe)
    assert [panels_in(sent_to(watcher)) for watcher in watchers] == [{f"fighter-{foe.id}"}] * 2


def test_a_change_that_leaves_a_view_the_same_sends_nothing(cast):
    watcher = opened(cast, cast.player)
    cast.gm.tap("edit", record=a_foe(cast), field="gm_notes", value="Fears salt")
    assert sent_to(watcher) == ""


def test_an_equal_view_is_drawn_once_for_every_seat_with_each_ones_own_address(cast, monkeypatch):
    watchers, foe = [opened(cast, one) for one in (cast.player, cast.other)], a_foe(cast)
    drawn, render = [], jinja.render
    monkeypatch.setattr(
        jinja, "render", lambda name, context: drawn.append(name) or render(name, context)
    )
    cast.gm.tap("edit", record=foe, field="name", value="A name that no other test gives")
    first, second = map(sent_to, watchers)
    assert drawn.count("kit/fighter.html") == 1
    assert (cast.player.url in first, cast.player.url in second) == (True, False)


def test_a_page_is_right_at_first_paint_and_its_stream_draws_only_what_changed_since(cast):
    page = cast.gm.read()
    assert '<article id="entry-' in page
    assert "&lt;article" not in page
    token, foe = re.search(r"_from=(\w+)", page)[1], a_foe(cast)
    watcher = handover.take_over(token, watcher_of(cast, cast.gm))
    assert sent_to(watcher) == ""
    cast.gm.tap("wound_creature", creature=foe)
    assert panels_in(sent_to(watcher)) == {f"fighter-{foe.id}"}
    assert handover.take_over(token, watcher_of(cast, cast.gm)).cursor is None


def test_one_seat_cannot_take_over_anothers_page(cast):
    token = re.search(r"_from=(\w+)", cast.gm.read())[1]
    assert handover.take_over(token, watcher_of(cast, cast.player)).cursor is None


def test_an_undone_note_leaves_an_open_screen_and_comes_back_if_redone(cast):
    watcher = opened(cast, cast.player)
    cast.gm.tap("say", text="The butler did it")
    assert "butler" in sent_to(watcher)
    for is_there in False, True:
        cast.table.make(undo.undo, entry=cast.newest)
        html = sent_to(watcher)
        assert 'id="entries" hx-swap="innerMorph"' in html
        assert ("butler" in html) == is_there


def test_a_panel_with_nothing_of_a_seats_own_is_worked_out_once_for_all_the_phones(
    cast, monkeypatch
):
    watchers, foe = [opened(cast, one, "fight") for one in (cast.player, cast.other)], a_foe(cast)
    worked_out, view = [], Slot.view
    monkeypatch.setattr(Slot, "view", lambda *given: worked_out.append(given[0].id) or view(*given))
    cast.gm.tap("wound_creature", creature=foe)
    snapshot = Snapshot(SavedStore(cast.saga.pk), chronicle.news(cast.saga.pk, 0, 1000))
    assert all(f"fighter-{foe.id}" in watcher.update(snapshot) for watcher in watchers)
    assert worked_out.count(f"fighter-{foe.id}") == 1


def test_a_panel_that_asks_only_whether_a_fight_is_on_follows_its_end_and_the_undoing(cast):
    watcher = opened(cast, cast.gm)
    cast.gm.tap("end_fight", _waive="on")
    assert "for_the_gm" in panels_in(sent_to(watcher))
    cast.gm.tap("undo", entry=chronicle.news(cast.saga.pk, watcher.cursor - 1, 1)[0].entry)
    assert "for_the_gm" in panels_in(sent_to(watcher))
