"""Every address, tried by the whole cast. A new one fails here until it is given its people."""

import re
from contextlib import suppress

import pytest
from django.urls import get_resolver

from games.common import editing
from games.common.looking_around import look_around
from games.engine import Download, Refusal
from games.engine.moves import fields
from sagas.screens.tabs import SHARED
from tests.support.cast import Cast
from tests.support.games import GAMES
from tests.support.pictures import a_file, give_a_picture

SEAT = "s/<int:saga>/<slug:seat>/"
# The method, an example, and whether a player may use it from their own seat.
AT_A_SEAT = {
    "": ("get", "", True),
    "<slug:tab>": ("get", "pages", True),
    "<slug:tab>/<slug:subject>": ("get", "sheet/{sheet}", True),
    "moves/<slug:name>": ("post", "moves/say?text=d6", True),
    "older/<slug:before>": ("get", "older/entry-1", True),
    "roll/<slug:entry>": ("get", "roll/entry-1", True),
    "rerolls/<slug:entry>": ("get", "rerolls/entry-1", True),
    "landed": ("get", "landed?key=1", True),
    "reading": ("post", "reading", True),
    "complete": ("get", "complete?q=a", True),
    "text/<slug:id>/<slug:field>": ("get", "text/{sheet}/notes", True),
    "versions/<slug:id>/<slug:field>": ("get", "versions/{sheet}/notes", True),
    "preview/<slug:id>/<slug:field>": ("post", "preview/{sheet}/notes", True),
    "find": ("get", "find?q=a", True),
    "export": ("get", "export", True),
    "bring-notes": ("post", "bring-notes", False),
    "vault": ("get", "vault", True),
    "take-home": ("get", "take-home", True),
    "offline": ("get", "offline", True),
    "offline.css": ("get", "offline.css", True),
    "app.webmanifest": ("get", "app.webmanifest", True),
    "recap/<int:number>": ("get", "recap/0", True),
    "portrait/<slug:id>": ("post", "portrait/{sheet}", True),
    "portrait": ("post", "portrait", False),
    "picture": ("post", "picture", True),
    "picture/<slug:holder>/<slug:ref>/<slug:size>": ("get", "picture/{sheet}/{picture}/full", True),
    "ledger/<slug:id>": ("get", "ledger/{sheet}", True),
    "door": ("post", "door", False),
    "show-on-a-display": ("post", "show-on-a-display", False),
    "invite-a-co-gm": ("post", "invite-a-co-gm", False),
    "remove-co-gm/<slug:other>": ("post", "remove-co-gm/seat-gm1", False),
    "hand-over/<slug:other>": ("post", "hand-over/seat-gm1", False),
    "webhook": ("post", "webhook", False),
    "demo-phone": ("post", "demo-phone", False),
    "throw-away": ("post", "throw-away", False),
    "shelve": ("post", "shelve", False),
    "download/<slug:name>": ("get", "download/design", False),
    "csv/<slug:key>": ("get", "csv/shock_reaction", False),
    "copy-table/<slug:key>": ("post", "copy-table/shock_reaction", False),
}
FOR_GMS = {
    "look-around/<slug:game>": "post",
    "start": "get",
    "import": "get",
    "invite-a-gm": "post",
    "bring-back/<int:saga>": "post",
}
FOR_ANYONE = {
    "",
    "join/<slug:door>",
    "join/<slug:door>/wait",
    "link/<slug:token>",
    "worker.js",
    "sign-in",
    "sign-out",
}
MARKUP = "<i id=x hx-post=/>\"'{{7*7}}</hx-partial>"


def routes(patterns=None, prefix=""):
    for one in patterns or get_resolver().url_patterns:
        if hasattr(one, "url_patterns"):
            yield from routes(one.url_patterns, prefix + str(one.pattern))
        else:
            yield prefix + str(one.pattern)


def test_every_address_is_listed():
    assert set(routes()) == {SEAT + route for route in AT_A_SEAT} | FOR_GMS.keys() | FOR_ANYONE


@pytest.mark.parametrize(("method", "path", "for_players"), AT_A_SEAT.values())
def test_a_seats_addresses_answer_only_its_own_people(cast, monkeypatch, method, path, for_players):
    file = Download("A design", "json", "application/json", "{}")
    monkeypatch.setitem(cast.table.game.downloads, "design", lambda saga: file)
    cast.table.make(look_around)
    picture = give_a_picture(cast, cast.player.sheet)
    path = path.format(sheet=cast.player.sheet.id, picture=picture)

    def gets_in(visitor, seat):
        data = {"to": cast.saga.pk, "picture": a_file()} if method == "post" else None
        return getattr(visitor, method)(seat.url + path, data).status_code in {200, 204}

    before = cast.entries
    for seat in cast.gm, cast.player:
        for visitor in {cast.player, cast.other, cast.rival_gm, cast.stranger} - {seat}:
            assert not gets_in(visitor, seat)
    assert cast.entries == before
    assert gets_in(cast.player, cast.player) == for_players
    assert gets_in(cast.gm, cast.gm)


@pytest.mark.parametrize("path", ["ledger/{}", "invite", "tables", "table"])
def test_another_players_own_seat_does_not_reach_these_either(cast, path):
    assert cast.other.get(cast.other.url + path.format(cast.player.sheet.id)).status_code == 404


@pytest.mark.parametrize(("route", "method"), FOR_GMS.items())
def test_a_gms_addresses_send_anyone_else_to_sign_in(cast, route, method):
    path = "/" + route.replace("<int:saga>", str(cast.saga.pk)).replace("<slug:game>", "frontier")
    for visitor in cast.player, cast.stranger:
        assert getattr(visitor, method)(path).url.startswith("/sign-in")


def test_another_gm_neither_sees_a_saga_listed_nor_brings_it_back(cast):
    rival = cast.rival_gm
    assert "Foggy" not in rival.get("/").text + cast.stranger.get("/").text
    assert rival.post(f"/bring-back/{cast.saga.pk}").status_code == 404


def test_a_move_without_the_csrf_token_is_refused(cast):
    cast.player.handler.enforce_csrf_checks = True
    assert cast.player.tap("say", text="d6").status_code == 403


@pytest.mark.django_db
@pytest.mark.parametrize("package", GAMES)
def test_markup_in_every_text_field_stays_text(package):
    cast = Cast(package, demo=True)
    table, state = cast.table, cast.table.saga
    for record in cast.records():
        for field in fields.editable(record, state.viewer):
            if field.spec.type is str and not field.spec.is_choice and field.path != "fate":
                with suppress(Refusal):
                    table.make(editing.edit, record=record, field=field.path, value=MARKUP)
    cast.player.tap("rename_seat", seat=cast.player.seat, name=MARKUP[:40])
    cast.player.tap("say", text=MARKUP)
    sheet = cast.player.sheet.id
    for visitor, tabs in (cast.gm, table.game.gm_tabs), (cast.player, table.game.player_tabs):
        paths = {tab.name for tab in tabs} | {f"{tab}/{sheet}" for tab in SHARED} | {"find?q=<i"}
        paths |= {f"moves/{name}" for name in table.game.moves}
        for path in sorted(paths):
            response = visitor.get(visitor.url + path)
            assert response.status_code in {200, 403, 404}, path
            assert not re.search(r"<i id=x|7}}</hx", response.text), path
    assert "&lt;i id=x" in cast.player.read()
