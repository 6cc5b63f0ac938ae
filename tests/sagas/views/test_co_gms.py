import re
import sqlite3
from contextlib import closing
from io import BytesIO

import pytest
from django.contrib.auth.models import User

from games.common import gms, own_tables, recaps, saved_rolls, sessions
from games.engine import GM_SEAT, Note, OwnTable, Whisper
from sagas.archive import backups, deleting, exports, imports
from sagas.models import CoGM, Link
from sagas.seats import seat_url
from tests.support.cast import Cast, UserFactory, Visitor
from tests.support.people import PASSWORD
from tests.support.server import Server
from tests.support.stand_ins import WEBHOOK


def invitation(owner):
    return re.search(r"/link/[\w-]+", owner.post(f"{owner.url}invite-a-co-gm").text)[0]


def join(owner, name, user=None):
    visitor = Visitor(user=user or UserFactory(username=name.lower()))
    visitor.url = visitor.post(invitation(owner), {"name": name}).url
    visitor.seat = f"seat-{visitor.url.split('/')[3]}"
    return visitor


def names(cast):
    return [seat.name for seat in gms.everyone(cast.table.saga)]


def signatures(page):
    return re.findall(r">by (\w+)<", page)


@pytest.fixture
def sam(cast):
    return join(cast.gm, "Sam")


def test_a_co_gm_sees_the_secrets_and_finds_the_saga_on_their_home_page(cast, sam):
    cast.gm.tap("say", {"text": "the well", "_secret": "on"})
    assert "the well" in sam.read()
    assert sam.url in sam.get("/").text
    for other in cast.player, cast.rival_gm:
        assert other.post(f"{sam.url}moves/say", {"text": "d6"}).status_code == 404


def test_each_gm_has_their_own_name_in_the_chronicle(cast, sam):
    owner = cast.saga.gm.username
    assert not signatures(cast.player.read())
    sam.tap("say", text="d6")
    for gm in sam, cast.gm:
        gm.tap("end_day")
    page = cast.player.read("chronicle")
    assert "Sam rolls" in page
    assert (names(cast), signatures(page)) == ([owner, "Sam"], [owner, "Sam"])


def test_a_pause_bears_no_gms_name(cast, sam):
    cast.player.tap("pause")
    assert not signatures(sam.read())


def test_a_player_can_whisper_to_either_gm_and_both_read_it(cast, sam):
    assert cast.player.tap("whisper", {"to": sam.seat, "text": "the well"}).status_code == 204
    assert ["the well" in one.read() for one in (sam, cast.gm, cast.other)] == [True, True, False]


def test_one_gm_can_undo_what_the_other_did_even_once_they_are_gone(cast, sam):
    sam.tap("add_page", sort="note", name="The plan")
    entry = cast.newest
    cast.gm.post(f"{cast.gm.url}remove-co-gm/{sam.seat}")
    assert cast.gm.tap("undo", entry=entry).status_code == 204
    assert not cast.table.saga.all(Note)


def test_a_link_to_one_gms_page_takes_the_other_to_their_own(cast, sam):
    assert sam.get(f"{cast.gm.url}rules?q=a").url == f"{sam.url}rules?q=a"
    assert cast.stranger.get(sam.url).url.startswith("/sign-in")
    assert cast.rival_gm.get(sam.url).status_code == 404


def test_an_invitation_works_once_and_a_name_that_is_taken_does_not_spend_it(cast):
    link, first, second = invitation(cast.gm), cast.rival_gm, cast.rival_gm
    assert cast.gm.post(link, {"name": "Me again"}).url == cast.gm.url
    assert "already has a seat" in first.post(link, {"name": "ana"}).text
    assert [one.post(link, {"name": "Sam"}).status_code for one in (first, second)] == [302, 404]


@pytest.mark.parametrize("is_host", [True, False])
def test_only_the_hosts_invitation_can_make_an_account(cast, is_host):
    User.objects.update(is_superuser=is_host)
    typed = {"name": "Sam", "username": "sam", "password1": PASSWORD, "password2": PASSWORD}
    page = Visitor().post(invitation(cast.gm), typed, follow=True).text
    assert ("Sign in to accept" in page, "Sam" in names(cast)) == (not is_host, is_host)
    assert not User.objects.filter(username="sam", is_superuser=True)


def test_only_the_owner_invites_removes_hands_over_and_deletes(cast, sam):
    kit, demo = join(cast.gm, "Kit"), Visitor()
    demo.url = demo.post(Link.issue(Link.Purpose.SEAT, saga=cast.saga, seat=GM_SEAT)).url
    for other in sam, demo:
        for path in "invite-a-co-gm", f"remove-co-gm/{kit.seat}", f"hand-over/{sam.seat}":
            assert "Only the Saga" in other.post(other.url + path, {"sure": "on"}).text
    assert "Only its owner" in sam.post(f"{sam.url}shelve", {"as": "deleted"}).text
    assert 'value="deleted"' not in sam.read("keep")
    assert kit.read()


@pytest.mark.parametrize("shelf", ["open", "archived"])
def test_a_removed_co_gm_is_shut_out_and_no_link_that_they_saw_works(cast, sam, shelf):
    door = f"/join/{cast.saga.door}"
    tv = re.search(r"/link/[\w-]+", sam.post(f"{sam.url}show-on-a-display").text)[0]
    cast.gm.post(f"{cast.gm.url}shelve", {"as": shelf})
    assert cast.gm.post(f"{cast.gm.url}remove-co-gm/{sam.seat}").status_code == 204
    assert {sam.get(path).status_code for path in (sam.url, cast.gm.url, door, tv)} == {404}
    assert "Foggy" not in sam.get("/").text


def test_a_co_gm_can_leave_but_the_owner_cannot(cast, sam):
    leaving = f"{sam.url}remove-co-gm/{sam.seat}"
    assert "new invitation" in sam.post(leaving).text
    sam.post(leaving, {"sure": "on"})
    cast.gm.post(f"{cast.gm.url}remove-co-gm/{GM_SEAT}", {"sure": "on"})
    assert names(cast) == [cast.saga.gm.username]


def test_handing_over_makes_the_owner_a_co_gm_and_each_keeps_their_name(cast, sam):
    former, spare = cast.saga.gm.username, invitation(cast.gm)
    handing = f"{cast.gm.url}hand-over/{sam.seat}"
    assert "Hand it over" in cast.gm.post(handing).text
    cast.gm.post(handing, {"sure": "on"})
    sam.url, cast.gm.url = cast.gm.url, sam.url
    for gm, name in (sam, "Sam"), (cast.gm, former):
        gm.tap("say", text="d6")
        assert cast.newest.by == name
    assert ['value="deleted"' in gm.read("keep") for gm in (sam, cast.gm)] == [True, False]
    assert cast.rival_gm.get(spare).status_code == 404


def test_saved_rolls_stay_with_their_gm_when_the_saga_is_handed_over(cast, sam):
    cast.gm.tap("save_roll", text="d6", name="The owner's")
    sam.tap("save_roll", text="d8", name="Sam's")
    cast.gm.post(f"{cast.gm.url}hand-over/{sam.seat}", {"sure": "on"})
    owners = {roll.name: roll.owner for roll in cast.table.saga.all(saved_rolls.SavedRoll)}
    assert owners == {"The owner's": sam.seat, "Sam's": GM_SEAT}


def test_a_reply_goes_to_the_gm_who_whispered_though_they_have_changed_seats(cast, sam):
    sam.tap("whisper", {"to": cast.player.seat.id, "text": "the well"})
    cast.gm.post(f"{cast.gm.url}hand-over/{sam.seat}", {"sure": "on"})
    [heard] = cast.table.saga.all(Whisper)
    cast.player.tap("reply", heard=heard, text="which well?")
    [reply] = cast.table.saga.all(Whisper)
    assert (reply.owner, cast.newest.title) == (GM_SEAT, "Ana whispers to Sam")


def test_a_whisper_names_the_other_gm_among_those_who_can_read_it(cast, sam):
    cast.gm.tap("whisper", {"to": cast.player.seat.id, "text": "the well"})
    assert "only you and Sam" in cast.player.read()


def test_a_co_gms_notes_stay_in_the_recap_after_they_leave(cast, sam):
    sam.tap("say", text="The mill burns")
    cast.gm.post(f"{cast.gm.url}remove-co-gm/{sam.seat}")
    saga = cast.table.saga
    assert "The mill burns." in recaps.recap(saga, sessions.current(saga))


def test_a_saga_has_only_so_many_gms(cast):
    for number in range(1, gms.MOST_GMS):
        join(cast.gm, f"Helper{number}")
    assert "at most" in cast.rival_gm.post(invitation(cast.gm), {"name": "One more"}).text


def test_an_import_lets_no_co_gm_in_until_they_are_invited_back_to_their_name(cast, sam):
    file, importer = BytesIO(), UserFactory()
    exports.write_saga(file, cast.saga)
    copy = imports.import_saga(file, importer)
    owner = Visitor(seat_url(copy.pk, GM_SEAT), importer)
    assert sam.get(seat_url(copy.pk, sam.seat)).status_code == 404
    assert "no account yet" in owner.read("invite")
    assert join(owner, "Sam", User.objects.get(username="sam")).seat == sam.seat


def test_a_restored_backup_has_the_co_gms_and_the_webhook_but_no_ones_tries(cast, sam, tmp_path):
    sam.post(f"{sam.url}webhook", {"webhook": WEBHOOK, "recaps": "on"})
    backups.back_up(tmp_path / "all")
    Server(tmp_path / "data").haint("restore", tmp_path / "all")
    with closing(sqlite3.connect(tmp_path / "data/haint.sqlite3")) as restored:
        tables = "cogm", "webhook", "tries"
        rows = [restored.execute(f"SELECT * FROM sagas_{table}").fetchall() for table in tables]
    assert [len(found) for found in rows] == [1, 1, 0]


def test_a_deleted_saga_leaves_its_co_gms_home_page_and_then_the_database(cast, sam):
    cast.gm.post(f"{cast.gm.url}shelve", {"as": "deleted"})
    assert "Foggy" not in sam.get("/").text
    assert sam.post(f"/bring-back/{cast.saga.pk}").status_code == 404
    deleting.destroy(cast.saga)
    assert not CoGM.objects.exists()


def test_a_table_can_be_copied_to_a_saga_that_one_helps_to_run(cast):
    other = Cast()
    join(other.gm, "Sam", cast.saga.gm)
    cast.table.make(own_tables.add_tables, text="Crow\nRaven")
    [table] = cast.table.made(OwnTable)
    assert f'value="{other.saga.pk}"' in cast.gm.read(f"tables/{table.id}")
    cast.gm.post(f"{cast.gm.url}copy-table/{table.id}", {"to": other.saga.pk})
    assert other.table.saga.all(OwnTable)
