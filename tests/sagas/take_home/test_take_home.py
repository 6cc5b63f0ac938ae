import re
from io import BytesIO

import pytest

from games.common import recaps, seats
from games.common.pictures import MapPin
from games.common.sessions import Session
from games.engine import Note, OwnNote, Place
from sagas.pictures import storing
from sagas.take_home.stills import Stills
from sagas.take_home.styles import data_address
from tests.support.cast import Cast
from tests.support.games import GAMES
from tests.support.vaults import png


def taken_by(visitor):
    return visitor.get(f"{visitor.url}take-home").getvalue().decode()


@pytest.mark.django_db
@pytest.mark.parametrize("package", GAMES)
def test_the_file_has_the_sheet_and_needs_nothing_from_the_server(package):
    cast = Cast(package, demo=True)
    for visitor in cast.player, cast.gm:
        html = taken_by(visitor)
        assert 'id="sheet-1"' in html
        assert not re.search(r"<script|<form|<button| hx-\w+=|\x01|/static/", html)
        assert not re.search(r'(src|href)="(?!data:|#)|url\("(?!data:|#)', html)


def test_the_file_holds_what_that_seat_may_see_and_nothing_else(cast):
    table, saga = cast.table, cast.saga.pk
    shown, hidden = (storing.store(saga, BytesIO(png(shade))) for shade in (1, 200))
    cave = table.put(Place(name="Secret cave", portrait=hidden, audience=[]))
    ford = table.put(Place(name="The ford"))
    text = f"Go to [[The ford]] or [[Secret cave|north]]. %% Secret ![]({hidden}) %%"
    chart = table.put(Note(name="The chart", notes=text, gm_notes="Secret ink", portrait=shown))
    for place in cave, ford:
        table.put(MapPin(owner=chart.id, page=place.id, x=2500, y=5000))
    table.put(Note(name="Secret letter", audience=[cast.other.seat.id]))
    table.put(OwnNote(name="Mine", notes="<b>I suspect</b> Tom", owner=cast.player.seat.id))
    table.put(OwnNote(name="Secret diary", owner=cast.other.seat.id))
    table.put(Session(id="session-1", number=1, began=table.saga.now, name="One", recap="We met."))
    for phone, text in (cast.player, "You dreamed"), (cast.other, "Secret dream"):
        table.make(recaps.write_private_part, session="session-1", seat=phone.seat, text=text)

    body = taken_by(cast.player).partition("<body")[2]
    assert "Secret" not in body
    for text in "&lt;b&gt;I suspect", "We met.", "You dreamed":
        assert text in body
    assert f'href="#{ford.id}" style="left: 25.0%; top: 50.0%"' in body
    pictures = [data_address(*storing.fetch(saga, ref)[:2]) for ref in (shown, hidden)]
    assert [picture in body for picture in pictures] == [True, False]
    assert "Secret ink" in taken_by(cast.gm)
    assert "Secret diary" not in taken_by(cast.gm)


def test_a_still_keeps_what_a_button_shows_and_drops_what_it_does():
    counter = '<span class="stepper"><button class="step">+</button><button class="link">7</button>'
    html = Stills(saga=1).of(f"<li>Scrap {counter}</span><button>Give</button></li>")
    assert html.striptags() == "Scrap 7"


def test_a_picture_is_in_the_file_once_however_often_it_is_shown(cast):
    picture = storing.store(cast.saga.pk, BytesIO(png(1)))
    cast.table.put(Note(name="Gallery", notes=f"![]({picture})\n" * 50))
    assert taken_by(cast.player).count("<img") == 1


def test_the_offline_sheet_is_marked_and_is_gone_with_its_seat(cast):
    assert "<b>Offline.</b>" in cast.player.read("offline")
    cast.table.make(seats.remove_seat, seat=cast.player.seat)
    assert cast.player.get(f"{cast.player.url}offline").status_code == 410
