"""Keeping a Saga's pictures, and fetching them again."""

from hashlib import sha256
from typing import IO, NamedTuple

from django.db import transaction
from django.db.models import Sum
from django.db.models.functions import Length
from django.utils import timezone

from games.engine import PictureSize, Refusal
from sagas.models import Picture
from sagas.pictures.converting import LARGEST_FILE, Sizes, convert

__all__ = ["LARGEST_FILE", "SUFFIXES", "Image", "fetch", "keep", "require_room", "store"]

SUFFIXES = frozenset({".jpg", ".jpeg", ".png", ".webp", ".gif", ".heic", ".heif"})
MOST_IN_A_SAGA = 2_000_000_000
FULL = f"This Saga has {MOST_IN_A_SAGA // 10**9} GB of pictures, which is the most."


class Image(NamedTuple):
    data: bytes
    type: str
    suffix: str


def store(saga: int, file: IO[bytes]) -> str:
    """Gives its ref, which is the same for the same picture. Call it outside any transaction."""
    require_room(saga)
    return keep(saga, convert(file))


def require_room(saga: int) -> None:
    kept = Picture.objects.filter(saga=saga)
    if kept.aggregate(size=Sum(Length("image"), default=0))["size"] > MOST_IN_A_SAGA:
        raise Refusal(FULL)


def keep(saga: int, sizes: Sizes) -> str:
    ref = f"picture-{sha256(sizes['full']).hexdigest()[:24]}"
    with transaction.atomic():
        for size, image in sizes.items():
            row = Picture(saga_id=saga, ref=_row(ref, size), image=image, uploaded=timezone.now())
            Picture.objects.bulk_create(
                [row],
                update_conflicts=True,
                unique_fields=["saga", "ref"],
                update_fields=["uploaded"],
            )
    return ref


def fetch(saga: int, ref: str, size: PictureSize = "full") -> Image | None:
    """A picture that was small to begin with has only its full size."""
    rows = Picture.objects.filter(saga=saga).values_list("image", flat=True)
    found = rows.filter(ref=_row(ref, size)).first() or rows.filter(ref=ref).first()
    if not found:
        return None
    data = bytes(found)
    if data.startswith(b"RIFF"):
        return Image(data, "image/webp", ".webp")
    return Image(data, "image/jpeg", ".jpg")


def _row(ref: str, size: PictureSize) -> str:
    return ref if size == "full" else f"{ref}-{size}"
