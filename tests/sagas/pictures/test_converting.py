from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from games.engine import Refusal
from sagas.pictures import converting
from tests.support.pictures import encoded


def converted(data):
    sizes = converting.convert(BytesIO(data))
    return {size: Image.open(BytesIO(image)) for size, image in sizes.items()}


def colour(image, at=(5, 5)):
    return pytest.approx(image.convert("RGB").getpixel(at), abs=12)


def test_a_large_picture_is_kept_at_4000_pixels_with_smaller_copies():
    sizes = converted(encoded(Image.new("RGB", (5000, 500))))
    assert {size: image.size for size, image in sizes.items()} == {
        "full": (4000, 400),
        "medium": (1280, 128),
        "small": (320, 32),
    }


def test_a_photo_is_turned_upright_and_keeps_nothing_of_its_camera():
    exif = Image.Exif()
    exif[0x010F], exif[0x0112] = "A telltale camera", 6
    photo = encoded(Image.new("RGB", (2000, 100)), "JPEG", exif=exif)
    sizes = converting.convert(BytesIO(photo))
    assert Image.open(BytesIO(sizes["full"])).size == (100, 2000)
    assert b"telltale" not in b"".join(sizes.values())


@pytest.mark.parametrize("width", [20, 2000])
@pytest.mark.parametrize(
    ("mode", "fill", "kind", "seen"),
    [
        ("I;16", 0x4000, "PNG", (64, 64, 64)),
        ("L", 64, "JPEG", (64, 64, 64)),
        ("RGB", "teal", "GIF", (0, 128, 128)),
        ("RGBA", "teal", "WEBP", (0, 128, 128)),
        ("CMYK", (0, 0, 0, 0), "JPEG", (255, 255, 255)),
    ],
)
def test_each_format_and_depth_gives_the_picture(width, mode, fill, kind, seen):
    assert colour(converted(encoded(Image.new(mode, (width, 20), fill), kind))["full"]) == seen


def test_an_iphones_heic_gives_the_picture_upright():
    image = converted(Path(__file__).with_name("turned.heic").read_bytes())["full"]
    assert image.size == (66, 131)
    assert (colour(image), colour(image, (60, 125))) == ((255, 0, 0), (0, 0, 255))


def test_what_is_see_through_stays_so_or_lies_on_white():
    small, large = (encoded(Image.new("RGBA", (width, 20))) for width in (20, 2000))
    assert converted(small)["full"].getpixel((5, 5))[3] == 0
    assert colour(converted(large)["full"]) == (255, 255, 255)


@pytest.mark.parametrize(("kind", "options"), [("PNG", {}), ("JPEG", {"progressive": True})])
def test_a_picture_of_any_sort_is_turned_upright(kind, options):
    exif = Image.Exif()
    exif[0x0112] = 6
    photo = encoded(Image.new("RGB", (2000, 100), "teal"), kind, exif=exif, **options)
    image = converted(photo)["full"]
    assert (image.size, colour(image)) == ((100, 2000), (0, 128, 128))


@pytest.mark.parametrize(("mode", "kind"), [("LA", "PNG"), ("RGBA", "WEBP")])
def test_what_is_see_through_lies_on_white_in_any_format(mode, kind):
    assert colour(converted(encoded(Image.new(mode, (2000, 20)), kind))["full"]) == (255, 255, 255)


NOISE = Image.effect_noise((200, 200), 60)
BAD = {
    "svg": b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "tiff": encoded(NOISE, "TIFF"),
    "empty": b"",
    "a film": b"\0\0\0\x18ftypmp42" + bytes(50),
    "half a progressive JPEG": encoded(NOISE, "JPEG", progressive=True)[:9000],
    **{f"half a {kind}": encoded(NOISE, kind)[:9000] for kind in ("JPEG", "PNG", "WEBP")},
}


@pytest.mark.parametrize("name", BAD)
def test_what_is_not_a_whole_picture_is_refused(name):
    with pytest.raises(Refusal, match="not a JPEG"):
        converted(BAD[name])


def test_a_small_file_of_too_many_pixels_is_refused_by_its_header():
    with pytest.raises(Refusal, match="megapixels"):
        converted(encoded(Image.new("1", (10_100, 10_000))))


@pytest.mark.parametrize(
    ("limit", "reason"),
    [("MOST_MEMORY", "too much"), ("MOST_SECONDS", "too much"), ("LARGEST_FILE", "MB")],
)
def test_a_picture_past_a_limit_is_refused(monkeypatch, limit, reason):
    monkeypatch.setattr(converting, limit, 0)
    with pytest.raises(Refusal, match=reason):
        converting.convert(BytesIO(encoded(NOISE)))
