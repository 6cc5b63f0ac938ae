import json
import re
from html import unescape

import pytest

from games.common import own_tables
from games.common.seats import Knock, let_in
from games.engine import OwnTable, Prompt, rulebook
from sagas.models import Link
from sagas.testing import ON_THOSE_TABS
from tests.support.cast import Visitor


@pytest.fixture
def door(cast):
    return f"/join/{cast.saga.door}"


def names(cast):
    return [seat.name for seat in cast.table.saga.players]


def test_a_name_is_enough_to_be_seated_for_a_year(cast, door):
    phone = Visitor()
    assert "Cy takes a seat" in phone.post(door, {"name": " Cy "}, follow=True).text
    assert phone.cookies["haint_device"]["max-age"] == 365 * 24 * 60 * 60


def test_scanning_again_goes_back_to_the_same_seat(cast, door):
    assert cast.player.post(door, {"name": "Ana again"}).url == cast.player.url
    assert names(cast) == ["Ana", "Ben"]


@pytest.mark.parametrize(
    ("name", "message"), [(" ", "Type your name."), ("ANA", "already has a seat"), ("x" * 41, "40")]
)
def test_a_bad_name_is_refused_beside_the_field(cast, door, name, message):
    assert message in Visitor().post(door, {"name": name}).text
    assert names(cast) == ["Ana", "Ben"]


def test_a_returning_player_waits_until_the_gm_lets_them_in(cast, door):
    phone = Visitor(cast.player.url)
    assert "Waiting for God" in phone.post(door, {"seat": cast.player.seat.id}, follow=True).text
    assert phone.get(phone.url).status_code == 404
    cast.table.make(let_in, prompt=cast.table.saga.all(Knock)[0])
    assert phone.get(f"{door}/wait", follow=True).redirect_chain[-1][0] == phone.url


def test_nobody_can_knock_for_the_gms_seat(cast, door):
    assert Visitor().post(door, {"seat": "seat-gm"}).status_code == 400


def test_a_closed_door_admits_no_new_players(cast, door):
    cast.gm.post(f"{cast.gm.url}door", {"door": "close"})
    assert "door is closed" in Visitor().post(door, {"name": "Cy"}).text
    assert names(cast) == ["Ana", "Ben"]


def test_resetting_the_link_ends_the_old_one_but_unseats_nobody(cast, door):
    cast.gm.post(f"{cast.gm.url}door", {"door": "reset"})
    assert Visitor().get(door).status_code == 404
    assert cast.player.read()


def test_a_removed_seat_is_shut_out(cast):
    cast.gm.tap("remove_seat", seat=cast.player.seat)
    assert cast.player.get(cast.player.url).status_code == 404


def test_joining_is_throttled(cast, door):
    statuses = [Visitor().post(door, {"name": ""}).status_code for _ in range(41)]
    assert statuses[-2:] == [200, 429]


def test_the_display_sees_no_secrets_and_makes_no_moves(cast):
    cast.gm.tap("say", {"text": "the well", "_secret": "on"})
    link = cast.gm.post(f"{cast.gm.url}show-on-a-display").text.split('href="')[1].split('"')[0]
    tv = Visitor()
    tv.url = tv.post(link).url
    assert "the well" not in tv.read()
    assert tv.tap("say", text="d6").status_code == 403
    assert tv.get(f"{tv.url}pages").status_code == 404


@pytest.mark.parametrize(("move", "inputs"), [("pause", {}), ("add_boundary", {"name": "Spiders"})])
def test_nothing_records_who_paused_or_drew_a_line(cast, move, inputs):
    assert cast.player.tap(move, {"_secret": "on"}, **inputs).status_code == 204
    [(entry, trace)] = cast.table.store.since(cast.newest.id)
    kept = entry.model_dump_json() + trace.model_dump_json()
    assert cast.player.seat.id not in kept
    assert "Ana" not in kept
    assert entry.audience is None


def test_a_knock_shows_however_many_prompts_are_waiting(cast, door):
    for number in range(16):
        cast.table.put(Prompt(owner=cast.player.seat.id, title=f"Question {number}"))
    Visitor().post(door, {"seat": cast.player.seat.id})
    page = cast.gm.read()
    assert "Let them in" in page
    assert "9 more waiting" in page


def test_a_link_to_a_removed_seat_admits_nobody(cast):
    link = Link.issue(Link.Purpose.SEAT, saga=cast.saga, seat=cast.player.seat.id)
    cast.gm.tap("remove_seat", seat=cast.player.seat)
    assert "used up" in Visitor().post(link).text


def knock_as(cast, door, agent):
    phone = Visitor(cast.player.url)
    phone.post(door, {"seat": cast.player.seat.id}, headers={"User-Agent": agent})
    return phone, cast.table.saga.all(Knock)[0]


def is_seated(phone):
    return phone.get(phone.url).status_code == 200


@pytest.mark.parametrize(("answer", "keeps_both"), [("let_in", False), ("let_in_as_well", True)])
def test_letting_in_a_new_phone_shuts_out_the_old_unless_the_gm_keeps_both(
    cast, door, answer, keeps_both
):
    phone, knock = knock_as(cast, door, "Mozilla/5.0 (iPhone; CPU iPhone OS 16_0)")
    cast.gm.tap(answer, prompt=knock)
    assert (is_seated(phone), is_seated(cast.player)) == (True, keeps_both)
    assert (cast.player.tap("say", text="d6").status_code == 204) == keeps_both


def test_invite_lists_each_seats_devices_and_shuts_one_out(cast, door):
    phone, knock = knock_as(cast, door, "Mozilla/5.0 (Linux; Android 14)")
    cast.gm.tap("let_in_as_well", prompt=knock)
    [button] = re.findall(
        r'aria-label="Shut out Ana: Android, since [^"]+" hx-post="([^"]+)"', cast.gm.read("invite")
    )
    cast.gm.post(unescape(button))
    assert (is_seated(phone), is_seated(cast.player)) == (False, True)


@pytest.mark.parametrize("shelf", ["open", "archived"])
def test_removing_a_player_changes_the_link_and_says_so(cast, door, shelf):
    cast.gm.post(f"{cast.gm.url}shelve", {"as": shelf})
    assert cast.gm.tap("remove_seat", seat=cast.player.seat).status_code == 204
    assert "link has changed" in cast.gm.read()
    assert not is_seated(cast.player)
    assert cast.player.post(door, {"name": "Ana"}).status_code == 404
    assert door not in cast.gm.read("invite")
    assert is_seated(cast.other)


def tv_link(cast):
    return cast.gm.post(f"{cast.gm.url}show-on-a-display").text.split('href="')[1].split('"')[0]


def test_a_preview_of_a_link_neither_spends_it_nor_takes_the_seat(cast):
    seats_link = Link.issue(Link.Purpose.SEAT, saga=cast.saga, seat=cast.player.seat.id)
    for link in seats_link, tv_link(cast):
        before, previewer, page = cast.entries, Visitor(), Visitor().get(link).text
        assert previewer.get(link).status_code == 200
        assert (page.count("<button"), cast.entries) == (1, before)
        seat = Visitor().post(link).url
        assert previewer.get(seat).status_code == 404


def test_switching_the_tv_off_ends_its_unspent_links(cast):
    older = tv_link(cast)
    cast.gm.tap("remove_seat", seat="seat-display")
    newer = tv_link(cast)
    assert [Visitor().post(link).status_code for link in (older, newer)] == [404, 302]


def test_a_screen_can_ask_whether_its_own_tap_landed(cast):
    cast.player.tap("say", {"_key": "lost", "text": "d6"})
    cast.player.tap("pause", {"_key": "unsigned"})
    asking = "landed?key=lost&key=unsigned&key=never"
    assert json.loads(cast.player.read(asking)) == {"lost": True, "unsigned": True, "never": False}
    assert not json.loads(cast.other.read(asking))["lost"]


def test_the_gm_has_a_button_for_each_move_on_the_tabs_that_read_the_database(cast):
    cast.table.make(own_tables.add_tables, text="Crow\nRaven")
    paths = (
        "invite",
        f"rules/{rulebook.pages(cast.table.game)[1].name}",
        "tables",
        f"tables/{cast.table.made(OwnTable)[0].id}",
    )
    assert set(re.findall(r"/moves/(\w+)", "".join(map(cast.gm.read, paths)))) >= ON_THOSE_TABS
