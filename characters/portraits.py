"""Turning an upload into a small picture that holds nothing else, such as where it was taken."""

from io import BytesIO
from typing import IO

from games.engine import Refusal

LARGEST_FILE = 20_000_000
MOST_PIXELS = 60_000_000
LONGEST_SIDE = 900


def shrink(file: IO[bytes], size: int) -> bytes:
    from PIL import Image, ImageOps  # Not at the top, since most servers never need its memory.

    if size > LARGEST_FILE:
        raise Refusal(f"That picture is over {LARGEST_FILE // 1_000_000} MB.")
    too_large = Refusal(f"That picture is over {MOST_PIXELS // 1_000_000} megapixels.")
    try:
        with Image.open(file, formats=["JPEG", "PNG", "WEBP", "GIF"]) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            small = BytesIO()
            ImageOps.exif_transpose(image).convert("RGBA").save(small, "WEBP", quality=80, method=2)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("That is not a JPEG, PNG, WebP or GIF picture, or it is damaged.") from None
    return small.getvalue()
