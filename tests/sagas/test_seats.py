import pytest

from games.common.seats import Knock, let_in
from games.engine import Place
from sagas.models import Link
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
    for number in range(8):
        cast.gm.tap("hand_out_page", subject=cast.table.put(Place(name=f"Letter {number}")))
    Visitor().post(door, {"seat": cast.player.seat.id})
    page = cast.gm.read()
    assert "Let them in" in page
    assert "9 more waiting" in page


def test_a_link_to_a_removed_seat_admits_nobody(cast):
    link = Link.issue(Link.Purpose.SEAT, saga=cast.saga, seat=cast.player.seat.id)
    cast.gm.tap("remove_seat", seat=cast.player.seat)
    assert "used up" in Visitor().post(link).text
