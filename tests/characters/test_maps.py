import re

import pytest

from games.common import handouts, pictures, seats
from games.engine import Note, Place, Seat
from sagas.models.link import hashed
from sagas.seats import DEVICE_COOKIE, seat_url
from tests.support.cast import Visitor
from tests.support.pictures import give_a_picture


@pytest.fixture
def tv(cast):
    cast.table.make(seats.add_display)
    [seat] = cast.table.made(Seat)
    cast.table.make(seats.admit, seat=seat, device=hashed("tv"))
    visitor = Visitor(seat_url(cast.saga.pk, seat.id))
    visitor.cookies[DEVICE_COOKIE] = "tv"
    return visitor


@pytest.fixture
def county(cast):
    page = cast.table.put(Note(name="The county", audience=[]))
    give_a_picture(cast, page)
    return cast.table.fresh(page)


def pin(cast, county, name):
    cast.table.make(pictures.add_pin, subject=county, name=name)
    return cast.table.made(Place)[0]


def test_a_pin_is_as_hidden_as_its_page_on_a_phone_the_tv_and_in_an_export(cast, tv, county):
    ford, still = pin(cast, county, "The ford"), pin(cast, county, "The still")
    cast.gm.tap("show_on_tv", subject=county)
    cast.gm.tap("reveal_page", subject=ford)
    export = b"".join(cast.player.get(f"{cast.player.url}export")).decode()
    for seen in cast.player.read(f"view/{county.id}"), tv.read(), export:
        assert "The ford" in seen
        assert "The still" not in seen
        assert still.id not in seen
    assert cast.gm.read(f"view/{county.id}").count("data-pin=") == 2


def test_a_pin_to_a_page_that_one_player_has_is_for_that_player_alone(cast, tv, county):
    cast.gm.tap("show_on_tv", subject=county)
    cast.gm.tap("hand_out_page", subject=pin(cast, county, "The still"), to=[cast.player.seat])
    screens = cast.player.read(f"view/{county.id}"), cast.other.read(f"view/{county.id}"), tv.read()
    assert ["data-pin=" in one for one in screens] == [True, False, False]


def test_a_pin_goes_with_its_page_and_comes_back_with_it(cast, county):
    cast.gm.tap("delete_page", subject=pin(cast, county, "The ford"))
    assert "data-pin=" not in cast.gm.read(f"view/{county.id}")
    cast.gm.tap("undo", entry=cast.newest)
    assert "data-pin=" in cast.gm.read(f"view/{county.id}")


def test_a_pin_leads_to_one_page(cast, county):
    for typed in {}, {"page": cast.player.sheet.id, "name": "Both"}:
        assert "Choose a page or name" in cast.gm.tap("add_pin", typed, subject=county).text
    cast.gm.tap("add_pin", {"page": cast.player.sheet.id}, subject=county)
    [(_, page)] = pictures.pins_on(cast.table.saga, county)
    assert page.id == cast.player.sheet.id


def test_the_tv_has_a_picture_from_when_it_is_shown_until_it_is_hidden(cast, tv, county):
    picture = f"{tv.url}picture/{county.id}/{county.portrait}/full"
    assert tv.get(picture).status_code == 404
    cast.gm.tap("show_on_tv", subject=county)
    assert picture in tv.read()
    assert tv.get(picture).status_code == 200
    cast.gm.tap("hide_page", subject=county)
    assert county.id not in tv.read()
    assert tv.get(picture).status_code == 404
    cast.gm.tap("reveal_page", subject=county)
    assert picture not in tv.read()


def test_the_gms_list_has_maps_and_what_was_handed_out(cast, county):
    letter, _ = (cast.table.put(Note(name=name, audience=[])) for name in ("A letter", "My plan"))
    cast.gm.tap("hand_out_page", subject=letter, to=[cast.player.seat])
    assert re.findall(r'"Open ([^"]+)"', cast.gm.read("handouts")) == ["A letter", "The county"]


def test_reading_a_handout_leaves_no_entry_and_does_not_stop_its_undoing(cast, county):
    given = cast.table.make(handouts.hand_out_page, subject=county).entry
    for prompt in cast.table.saga.all(handouts.Handout, owner=cast.player.seat.id):
        assert cast.player.tap("read_handout", prompt=prompt).status_code == 204
    assert "Handout read" not in cast.gm.read() + cast.player.read()
    assert cast.gm.tap("undo", entry=given).status_code == 204
    assert cast.table.fresh(county).audience == []


def test_only_a_handout_to_every_player_counts_as_given_to_everyone(cast, county):
    entries = [
        cast.table.make(handouts.hand_out_page, subject=county, to=to).entry
        for to in ([cast.player.seat], [cast.player.seat, cast.other.seat])
    ]
    saga = cast.table.saga
    assert [handouts.given_to_everyone(saga, one) for one in entries] == [None, county.id]


def test_a_picture_in_a_note_opens_full_screen_for_those_who_can_read_it(cast, county):
    ref = county.portrait
    page = cast.table.put(Note(name="The plan", gm_notes=f"![]({ref})"))
    address = f"view/{page.id}?picture={ref}"
    assert address in cast.gm.read(f"about/{page.id}")
    assert "moves/set_portrait" in cast.gm.read(address)
    assert "no picture here" in cast.player.read(address)
    cast.gm.tap("set_portrait", subject=page, portrait=ref)
    assert "moves/add_pin" in cast.gm.read(address)
