"""A screen's HTML as a still: nothing to tap, and nothing left that leads to the server."""

import re
from collections.abc import Container
from typing import TYPE_CHECKING

from markupsafe import Markup

from games.engine import PictureSize
from games.engine.screens.values import SEAT
from sagas.pictures import storing
from sagas.take_home.styles import data_address

if TYPE_CHECKING:
    from bs4 import Tag

# A button in a row or a list does something. Any other shows a part of the sheet.
CONTROLS = (
    "form, dialog, .step, .mark, .no-print, a.button, button.link:not(.stepper *, .prose *),"
    " :is(.row, .line, li) > button:not(.plain, .term)"
)
PICTURE = re.compile(rf"{SEAT}picture/[\w-]+/([\w-]+)/(small|medium|full)")
PAGE = re.compile(rf"{SEAT}(?:about|sheet)/([\w-]+)")
SIZES: dict[str, PictureSize] = {"small": "small", "medium": "medium", "full": "full"}
# Past so many bytes of pictures the rest are small, so that a phone can still open the file.
MOST_SHARP = 40_000_000


class Stills:
    def __init__(self, saga: int, pages: Container[str] = ()) -> None:
        """`pages` are the ids of those in the same file, which links can still lead to."""
        self._saga = saga
        self._pages = pages
        self._shown: dict[tuple[str, str], str] = {}
        self._bytes = 0

    def of(self, html: str) -> Markup:
        from bs4 import BeautifulSoup  # Not at the top, since most servers never need its memory.

        soup = BeautifulSoup(html, "html.parser")
        for control in soup.select(CONTROLS):
            control.extract()
        for tag in soup.find_all(True):
            self._still(tag)
        # Innermost first, so that a column which held only a form goes too.
        for box in reversed(soup.select("div.stack, section")):
            if not (box.find(True) or box.get_text(strip=True)):
                box.extract()
        return Markup(soup.decode())

    def _still(self, tag: "Tag") -> None:
        if tag.name == "img":
            self._embed(tag)
        elif tag.name == "button":
            _flatten(tag)
        elif tag.name == "details":
            tag["open"] = ""
        elif tag.name == "a":
            self._lead(tag)
        for name, value in [*tag.attrs.items()]:
            if name.startswith("hx-") or name in {"data-script", "data-style"} or SEAT in value:
                del tag[name]

    def _lead(self, link: "Tag") -> None:
        page = PAGE.match(str(link.get("href")))
        if page and page[1] in self._pages:
            link["href"] = f"#{page[1]}"
        elif str(link.get("href")).startswith(SEAT):
            link.name, link.attrs = "span", {}

    def _embed(self, image: "Tag") -> None:
        """A picture is in the file once, however many pages show it."""
        found = PICTURE.match(str(image.get("src")))
        if found is None:
            image.extract()
        elif anchor := self._shown.get((found[1], found[2])):
            image.name, image.attrs = "a", {"href": f"#{anchor}"}
            image.string = "(the picture above)"
        elif fetched := storing.fetch(self._saga, found[1], self._size(found[2])):
            self._bytes += len(fetched.data)
            image["id"] = self._shown[found[1], found[2]] = f"{found[1]}-{found[2]}"
            image["src"] = data_address(fetched.data, fetched.type)
        else:
            image.extract()

    def _size(self, wanted: str) -> PictureSize:
        return SIZES[wanted] if self._bytes < MOST_SHARP else "small"


def _flatten(button: "Tag") -> None:
    """What a button says is part of the sheet."""
    css = [*button.get_attribute_list("class")]
    if {"plain", "term", "link"}.isdisjoint(css):
        css = ["button", *css, *(["muted"] if button.has_attr("disabled") else [])]
    button.name, button.attrs = "span", {"class": " ".join(css)}
