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
SHRINKING = {"size": "down", "output_profile": "srgb", "fail_on": "truncated"}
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
    header = pyvips.Image.new_from_file(str(upload), access="sequential")
    _check_size(header.width, header.height, _most_megapixels(header))
    del header
    _save(pyvips.Image.thumbnail(str(upload), FULL, **SHRINKING), full)


def _most_megapixels(header: pyvips.Image) -> int:
    loader = header.get("vips-loader")
    if loader in {"jpegload", "pngload"} and "interlaced" not in header.get_fields():
        return MOST_MEGAPIXELS_STREAMED
    return MOST_MEGAPIXELS_OF_A_PHOTO if loader == "jpegload" else MOST_MEGAPIXELS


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
    _save(image.thumbnail_image(FULL, **SHRINKING), full)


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
    if max(image.width, image.height) <= COPIES["medium"]:
        image.webpsave(str(path), Q=85, effort=2, keep="none")
    else:
        opaque = image.flatten(background=PAPER) if image.hasalpha() else image
        opaque.jpegsave(str(path), Q=85, subsample_mode="off", keep="none")


if __name__ == "__main__":
    try:
        convert(Path(sys.argv[1]))
    except TooLarge as refusal:
        sys.stdout.write(str(refusal))
        sys.exit(1)
