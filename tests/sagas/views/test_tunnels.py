"""A table with phones in the room, and players who come through a tunnel."""

import pytest

from games.common.seats import Knock
from tests.support.cast import Visitor

TUNNEL = "https://far.example.org"
POLLING = {"HX-Request": "true"}


@pytest.fixture(autouse=True)
def _tunnel(settings):
    settings.TUNNEL_URL, settings.ALLOWED_HOSTS = TUNNEL, ["*"]


@pytest.fixture
def door(cast):
    return f"/join/{cast.saga.door}"


@pytest.fixture
def di(door):
    phone = far_away(HTTP_HOST="far.example.org")
    assert "Waiting for God" in phone.post(door, {"name": "Di"}, follow=True).text
    return phone


def far_away(**headers):
    phone = Visitor()
    phone.defaults |= headers
    return phone


def names(cast):
    return [seat.name for seat in cast.table.saga.players]


def is_told_to_look_again(phone, door):
    return "HX-Refresh" in phone.get(f"{door}/wait", headers=POLLING).headers


def test_invite_shows_both_links_and_the_room_is_seated_at_once(cast, door):
    page = cast.gm.read("invite")
    assert all(f'"{address}{door}"' in page for address in ("http://testserver", TUNNEL))
    Visitor().post(door, {"name": "Cy"})
    assert names(cast) == ["Ana", "Ben", "Cy"]


def test_someone_from_far_away_has_no_seat_until_they_are_let_in(cast, door, di):
    assert (names(cast), is_told_to_look_again(di, door)) == (["Ana", "Ben"], False)
    assert ["Di asks to join" in one.read() for one in (cast.gm, cast.player)] == [True, False]
    cast.gm.tap("let_in", prompt=cast.table.saga.all(Knock)[0])
    assert is_told_to_look_again(di, door)
    assert "Di takes a seat" in di.get(f"{door}/wait", follow=True).text


def test_a_forwarded_request_waits_whatever_host_it_names(cast, door):
    far_away(HTTP_X_FORWARDED_FOR="203.0.113.9").post(door, {"name": "Di"})
    assert (names(cast), len(cast.table.saga.all(Knock))) == (["Ana", "Ben"], 1)


def test_a_name_that_is_taken_is_refused_before_the_wait(cast, door):
    page = far_away(HTTP_HOST="far.example.org").post(door, {"name": "Ana"}).text
    assert "already has a seat" in page


def test_whoever_is_waiting_is_told_when_their_knock_is_dismissed(cast, door, di):
    cast.gm.tap("dismiss", prompt=cast.table.saga.all(Knock)[0])
    assert is_told_to_look_again(di, door)
    assert "You were not let in" in di.get(f"{door}/wait").text


@pytest.mark.parametrize("how", ["reset", "removal"])
def test_whoever_is_waiting_is_told_when_the_link_changes_and_their_knock_goes(cast, door, di, how):
    if how == "reset":
        cast.gm.post(f"{cast.gm.url}door", {"door": "reset"})
    else:
        cast.gm.tap("remove_seat", seat=cast.player.seat)
    assert is_told_to_look_again(di, door)
    assert "This link no longer works" in di.get(f"{door}/wait").text
    assert not cast.table.saga.all(Knock)


@pytest.mark.parametrize("is_https", [True, False])
def test_cookies_are_secure_through_the_tunnel_and_still_work_in_the_room(door, is_https):
    cookies = Visitor().get(door, secure=is_https).cookies
    assert [bool(cookies[name]["secure"]) for name in ("haint_device", "haint_csrf")] == [
        is_https
    ] * 2


def test_a_seat_that_floods_is_slowed_but_can_still_pause_and_holds_up_no_other(cast, settings):
    settings.MOVES_A_MINUTE = 3
    answers = [cast.player.tap("say", text="d6") for _ in range(4)]
    assert [answer.status_code for answer in answers] == [204, 204, 204, 429]
    assert "Wait a minute" in answers[-1].text
    assert cast.player.tap("pause").status_code == 204
    assert cast.other.tap("say", text="d6").status_code == 204
