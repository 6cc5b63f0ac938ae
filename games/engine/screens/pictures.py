"""Pictures, as records and views hold them."""

import re
from typing import Literal

from games.engine.records.documents import Record
from games.engine.records.families import Subject
from games.engine.screens.values import link

# How a picture's ref begins. Format 1 wrote the second.
PICTURE_PREFIXES = ("picture-", "portrait-")
PICTURE = re.compile(rf"(?:{'|'.join(PICTURE_PREFIXES)})[0-9a-f]{{24}}")

PictureSize = Literal["small", "medium", "full"]


def picture_link(holder: Record | str, ref: str, size: PictureSize = "medium") -> str:
    """It opens only for a seat that can see `ref` in the record that holds it."""
    return f"{link('picture', holder)}/{ref}/{size}"


def holds_picture(record: Record, ref: str) -> bool:
    """A seat's copy of a record has none of the fields that are kept from it."""
    return ref in PICTURE.findall(record.as_document())


def portrait_of(subject: Subject, size: PictureSize = "small") -> str:
    """The address of a page's own picture, or nothing."""
    return subject.portrait and picture_link(subject, subject.portrait, size)
