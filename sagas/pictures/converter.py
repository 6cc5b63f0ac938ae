"""The program that decodes an upload, run as a child so that its memory can be bounded.

`converter.py FOLDER` reads `FOLDER/upload` and writes a file for each size beside it. They hold
nothing but the picture, and so not where it was taken. To refuse, it prints the reason.
"""

import sys
from pathlib import Path

import pyvips

# The longest side of each. A copy is made only of a picture that is larger.
FULL = 4000
COPIES = {"medium": 1280, "small": 320}
# A plain JPEG or PNG is shrunk as it is read. Anything else must fit in memory whole.
MOST_MEGAPIXELS_STREAMED = 100
MOST_MEGAPIXELS_OF_A_PHOTO = 25
MOST_MEGAPIXELS = 17
LONGEST_SIDE = 16_000
LOADERS = ("Jpeg", "Png", "Webp", "Nsgif")
SHRINKING = {"size": "down", "output_profile": "srgb"}
EIGHT_BITS = {"rgb16": "srgb", "grey16": "b-w"}
PAPER = 255


class TooLarge(Exception):
    pass


def convert(folder: Path) -> None:
    pyvips.cache_set_max(0)
    pyvips.concurrency_set(1)
    pyvips.operation_block_set("VipsForeignLoad", True)
    for loader in LOADERS:
        pyvips.operation_block_set(f"VipsForeignLoad{loader}", False)

    upload, full = folder / "upload", folder / "full"
    with upload.open("rb") as file:
        is_heic = file.read(8).endswith(b"ftyp")
    (_convert_heic if is_heic else _convert_ordinary)(upload, full)
    header = pyvips.Image.new_from_file(str(full))
    longest = max(header.width, header.height)
    larger = full
    for size, side in COPIES.items():
        if longest > side:
            _save(pyvips.Image.thumbnail(str(larger), side), folder / size)
            larger = folder / size


def _convert_ordinary(upload: Path, full: Path) -> None:
    image = pyvips.Image.new_from_file(str(upload), access="sequential", fail_on="truncated")
    loader = image.get("vips-loader")
    is_a_jpeg = loader == "jpegload"
    is_streamed = loader in {"jpegload", "pngload"} and "interlaced" not in image.get_fields()
    most_whole = MOST_MEGAPIXELS_OF_A_PHOTO if is_a_jpeg else MOST_MEGAPIXELS
    _check_size(image.width, image.height, MOST_MEGAPIXELS_STREAMED if is_streamed else most_whole)
    if is_streamed and is_a_jpeg:
        shrunk = pyvips.Image.thumbnail(str(upload), FULL, fail_on="truncated", **SHRINKING)
    elif is_streamed:
        shrunk = _lightened(image).thumbnail_image(FULL, **SHRINKING)
    else:
        # By way of the disk, so that the decoder has let go of its memory before the shrinking.
        _lightened(image).vipssave(pixels := str(upload.with_name("pixels.v")))
        del image
        # The upload has been read, so nothing of a stranger's can reach this loader.
        pyvips.operation_block_set("VipsForeignLoadVips", False)
        shrunk = pyvips.Image.vipsload(pixels).thumbnail_image(FULL, **SHRINKING)
    _save(shrunk, full)


def _lightened(image: pyvips.Image) -> pyvips.Image:
    """Without what will not be kept. Shrinking holds hundreds of lines at once."""
    if eight_bits := EIGHT_BITS.get(image.interpretation):
        image = image.colourspace(eight_bits)
    return image.flatten(background=PAPER) if image.hasalpha() and _is_large(image) else image


def _is_large(image: pyvips.Image) -> bool:
    return bool(max(image.width, image.height) > COPIES["medium"])


def _convert_heic(upload: Path, full: Path) -> None:
    import pi_heif  # It brings Pillow, whose memory the other formats need for themselves.

    pi_heif.options.DECODE_THREADS = 1
    photo = pi_heif.open_heif(upload)
    width, height = photo.size
    _check_size(width, height, MOST_MEGAPIXELS_OF_A_PHOTO)
    pixels = photo.data
    image = pyvips.Image.new_from_memory(pixels, width, height, len(photo.mode), "uchar")
    image = image.copy(interpretation="srgb" if photo.mode.startswith("RGB") else "b-w")
    if profile := photo.info.get("icc_profile"):
        image.set_type(pyvips.GValue.blob_type, "icc-profile-data", profile)
    _save(_lightened(image).thumbnail_image(FULL, **SHRINKING), full)


def _check_size(width: int, height: int, most: int) -> None:
    if max(width, height) > LONGEST_SIDE:
        raise TooLarge(f"That picture is over {LONGEST_SIDE:,} pixels long.")
    if width * height > most * 1_000_000:
        raise TooLarge(
            f"That picture is over {most} megapixels, the most for its format."
            f" Save it at {FULL:,} pixels across, which is all that Haint keeps."
        )


def _save(image: pyvips.Image, path: Path) -> None:
    """WebP is smaller and can be see-through, but is encoded whole. A JPEG goes line by line."""
    if _is_large(image):
        image.jpegsave(str(path), Q=85, subsample_mode="off", keep="none")
    else:
        image.webpsave(str(path), Q=85, effort=2, keep="none")


if __name__ == "__main__":
    try:
        convert(Path(sys.argv[1]))
    except TooLarge as refusal:
        sys.stdout.write(str(refusal))
        sys.exit(1)
