"""A Word document as Markdown, with its pictures as files beside it."""

import zlib
from functools import partial
from io import FileIO
from pathlib import Path
from typing import Any
from uuid import uuid4

from games.engine import MB, Refusal
from sagas.pictures import storing
from sagas.vault import files
from sagas.vault.files import File

LARGEST_FILE = 50 * MB
# Its text is read whole, and each element or attribute then takes over a kilobyte.
MOST_XML, MOST_NODES = 5 * MB, 90_000
MOST_PICTURES = 200 * MB
STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
"""
TOO_LONG = "It is too long for one page. Split it into several documents."
NOT_WORD = "It is not a Word document, or it is damaged or has a password. Save it again as .docx."


class Pictures:
    """Takes a document's pictures out to a folder, as mammoth meets them."""

    def __init__(self, folder: Path) -> None:
        self.files: list[File] = []
        self._folder = folder

    def keep(self, image: Any) -> dict[str, str]:
        with image.open() as file:
            data = file.read(storing.LARGEST_FILE + 1)
        if sum(one.size for one in self.files) + len(data) > MOST_PICTURES:
            raise Refusal(f"Its pictures come to over {MOST_PICTURES // MB} MB.")
        copy, checksum = self._folder / uuid4().hex, zlib.crc32(data)
        copy.write_bytes(data)
        # Named by what it holds, so that the same document reads the same each time.
        name = f"word-image-{checksum:08x}-{len(data)}.png"
        self.files.append(File(name, len(data), checksum, partial(FileIO, copy)))
        return {"src": name, "alt": " ".join((image.alt_text or "").split())[:200]}


def read(file: File, scratch: Path) -> tuple[str, list[File]]:
    """`scratch` is a folder that outlasts the use of the pictures."""
    import mammoth  # Not at the top, since only a job that meets Word needs their memory.
    from markdownify import markdownify

    document, pictures = scratch / "document.docx", Pictures(scratch)
    document.write_bytes(file.read(LARGEST_FILE))
    if _is_too_long(document):
        raise Refusal(TOO_LONG)
    keep = mammoth.images.img_element(pictures.keep)
    try:
        with document.open("rb") as opened:
            html = mammoth.convert_to_html(opened, style_map=STYLES, convert_image=keep).value
        text = markdownify(
            html,
            heading_style="ATX",
            bullets="-",
            table_infer_header=True,
            keep_inline_images_in=["p", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6", "strong"],
        )
    except Refusal:
        raise
    except Exception:  # mammoth has no error of its own, and lets any through.
        raise Refusal(NOT_WORD) from None
    return text, pictures.files


def _is_too_long(document: Path) -> bool:
    try:
        with files.opened_zip(document) as archive:
            parts = [one for one in archive.infolist() if one.filename.endswith((".xml", ".rels"))]
            if sum(part.file_size for part in parts) > MOST_XML:
                return True
            xml = b"".join(archive.open(part).read(MOST_XML) for part in parts)
    except (Refusal, *files.UNPACKING_ERRORS):
        raise Refusal(NOT_WORD) from None
    return xml.count(b"<") - xml.count(b"</") + xml.count(b'="') > MOST_NODES
