from datetime import timedelta
from io import BytesIO

import pytest
from django.utils import timezone
from PIL import Image

from games.common.rolls import say
from games.engine import Note, Person
from sagas.models import Picture
from sagas.pictures import sweeping
from sagas.storage import chronicle
from tests.support.pictures import a_file, encoded, give_a_picture

REACH = 5


@pytest.fixture(autouse=True)
def _a_short_reach(monkeypatch):
    monkeypatch.setattr(chronicle, "REACH", REACH)


def upload(visitor, data=None, to="picture", name="face.png"):
    return visitor.post(visitor.url + to, {"picture": a_file(data, name)})


def fetched(visitor, page, ref, size="full"):
    return visitor.get(f"{visitor.url}picture/{page.id}/{ref}/{size}")


def kept_after(cast, entries):
    for _ in range(entries):
        cast.table.make(say, text="And then")
    sweeping.sweep(cast.saga.pk)
    return set(Picture.objects.values_list("ref", flat=True))


def test_a_picture_is_served_only_to_those_who_see_the_text_that_holds_it(cast):
    ref = upload(cast.gm, encoded(Image.new("RGB", (2000, 1000)))).json()["picture"]
    text = f"![]({ref})"
    hidden = cast.table.put(Note(name="Hidden", notes=text, audience=[cast.other.seat.id]))
    in_secret_notes = cast.table.put(Note(name="Known", gm_notes=text))
    for page in hidden, in_secret_notes, cast.player.sheet:
        assert fetched(cast.player, page, ref).status_code == 404
    for size, width in ("small", 320), ("medium", 1280), ("full", 2000):
        response = fetched(cast.other, hidden, ref, size)
        image = Image.open(BytesIO(response.content))
        assert (image.width, image.get_format_mimetype()) == (width, response["Content-Type"])


def test_a_picture_of_format_1_shows_in_every_size(cast):
    ref = give_a_picture(cast, cast.player.sheet)
    for size in "small", "medium", "full":
        assert fetched(cast.other, cast.player.sheet, ref, size)["Content-Type"] == "image/webp"


def test_a_player_sets_only_their_own_portrait(cast):
    address = f"portrait/{cast.player.sheet.id}"
    assert upload(cast.other, to=address).status_code == 404
    assert upload(cast.player, to=address).status_code == 204


def test_an_uploaded_map_is_a_hidden_page_named_after_its_file(cast):
    upload(cast.gm, to="portrait", name="Town_map.png")
    [page] = cast.table.saga.all(Note)
    assert (page.name, page.audience) == ("Town map", [])
    assert fetched(cast.gm, page, page.portrait).status_code == 200


def test_a_refused_upload_says_why_and_changes_nothing(cast):
    before = cast.entries
    for address in "picture", "portrait", f"portrait/{cast.player.sheet.id}":
        assert "not a JPEG" in upload(cast.gm, b"<svg onload=x>", address).text
    assert (cast.entries, Picture.objects.count()) == (before, 0)


@pytest.mark.parametrize("way", ["replaced", "removed", "deleted with its page"])
def test_an_old_picture_is_gone_once_undo_cannot_reach_it(cast, way):
    grey, twin = (cast.table.put(Person(name=name)) for name in ("Grey", "His twin"))
    old, shared = give_a_picture(cast, grey, "1"), give_a_picture(cast, twin, "2")
    kept_after(cast, REACH)
    if way == "replaced":
        give_a_picture(cast, grey, "2")
    else:
        cast.gm.tap("set_portrait" if way == "removed" else "delete_page", subject=grey)
    assert kept_after(cast, REACH - 1) == {old, shared}
    assert kept_after(cast, 1) == {shared}


def test_an_upload_waits_a_week_for_a_note_to_hold_it_and_then_goes_in_every_size(cast):
    pictures = (encoded(Image.new("RGB", (400, 9), colour)) for colour in ("red", "blue"))
    held, _ = (upload(cast.player, data).json()["picture"] for data in pictures)
    cast.table.put(Note(name="A clue", gm_notes=f"![]({held})"))
    assert len(kept_after(cast, REACH)) == 4
    Picture.objects.update(uploaded=timezone.now() - timedelta(days=8))
    assert kept_after(cast, 0) == {held, f"{held}-small"}
