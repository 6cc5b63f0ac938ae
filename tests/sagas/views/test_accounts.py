from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db.models import F
from django.utils import timezone

from sagas.models import Link, Saga, Tries
from tests.support.cast import Cast, UserFactory, Visitor
from tests.support.games import GAMES

pytestmark = pytest.mark.django_db
SECRET = "seven dead cicadas"


def sign_up(link, name="host"):
    return Visitor().post(link, {"username": name, "password1": SECRET, "password2": SECRET})


def test_the_first_link_makes_the_host_and_spends_every_such_link():
    link, spare = Link.issue(Link.Purpose.HOST), Link.issue(Link.Purpose.HOST)
    assert sign_up(link).url == "/"
    assert [sign_up(one, "second").status_code for one in (link, spare)] == [404, 404]
    assert list(User.objects.values_list("username", "is_superuser")) == [("host", True)]


def test_a_weak_password_does_not_spend_the_link():
    link = Link.issue(Link.Purpose.HOST)
    weak = {"username": "host", "password1": "password", "password2": "password"}
    assert "too common" in Visitor().post(link, weak).text
    assert sign_up(link).status_code == 302


def test_a_link_runs_out():
    link = Link.issue(Link.Purpose.GM)
    Link.objects.update(expires=timezone.now() - timedelta(seconds=1))
    assert sign_up(link).status_code == 404


def test_only_the_host_invites_gms_and_they_are_not_hosts():
    assert Visitor(user=UserFactory()).post("/invite-a-gm").status_code == 404
    page = Visitor(user=UserFactory(is_superuser=True)).post("/invite-a-gm").text
    sign_up("/link/" + page.split("/link/")[1].split('"')[0], "guest")
    assert not User.objects.get(username="guest").is_superuser


def test_a_host_who_forgot_their_password_has_a_way_back_in(capsys):
    host = UserFactory(is_superuser=True)
    call_command("password")
    link = "/link/" + capsys.readouterr().out.split("/link/")[1].strip()
    Visitor().post(link, {"new_password1": SECRET, "new_password2": SECRET})
    assert Visitor().login(username=host.username, password=SECRET)


def test_signing_in_is_throttled_for_a_minute():
    guess = {"username": "host", "password": "guess"}
    assert [Visitor().post("/sign-in", guess).status_code for _ in range(11)][-2:] == [200, 429]
    Tries.objects.update(until=F("until") - 60)
    assert Visitor().post("/sign-in", guess).status_code == 200


@pytest.mark.parametrize("package", GAMES)
def test_a_gm_starts_a_saga_and_lands_on_its_qr_code(package):
    gm = Visitor(user=UserFactory())
    page = gm.post("/start", {"game": package, "name": "The long one"}, follow=True).text
    assert f"/join/{Saga.objects.get().door}" in page
    assert "The long one" in gm.read()


def test_health_checks_the_database(client):
    assert client.get("/health").text == "ok\n"


def test_setting_a_password_ends_every_older_link_that_could():
    host = UserFactory()
    older, newer = (Link.issue(Link.Purpose.PASSWORD, user=host) for _ in range(2))
    typed = {"new_password1": SECRET, "new_password2": SECRET}
    assert [Visitor().post(link, typed).status_code for link in (newer, older)] == [302, 404]


def test_a_form_of_djangos_is_drawn_with_the_controls_that_moves_use():
    page = Visitor().post("/sign-in", {"username": "<b>", "password": ""}).text
    assert 'aria-invalid="true" aria-describedby="id_password_error"' in page
    assert 'value="&lt;b&gt;" autocomplete="username"' in page


@pytest.mark.parametrize(
    "shut_out",
    [
        lambda: Session.objects.all().delete(),
        lambda: Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
        lambda: User.objects.update(password="another"),
        lambda: User.objects.update(is_active=False),
    ],
    ids=["signed out", "run out", "new password", "switched off"],
)
def test_a_gm_who_has_just_been_let_in_is_shut_out_at_once(shut_out):
    gm = Cast("old_gods").gm
    assert [gm.get(gm.url).status_code for _ in range(2)] == [200, 200]
    shut_out()
    assert gm.get(gm.url).url.startswith("/sign-in")
