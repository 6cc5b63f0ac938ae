"""Small vaults, zips and Word documents, made as the programs that people use make them."""

import struct
import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
RELATED = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
DRAWING = "http://schemas.openxmlformats.org/drawingml/2006"


def png(shade, side=40):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    rows = zlib.compress((b"\0" + bytes([shade, 150, 110]) * side) * side)
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")
    )


class Unmarked(ZipInfo):
    """A member whose name is in some encoding that the zip does not state."""

    encoding = "utf-8"

    def _encodeFilenameFlags(self):  # noqa: N802 (zipfile's own name)
        return self.filename.encode(self.encoding), self.flag_bits


def zipped(files, encoding=None, method=ZIP_DEFLATED):
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, content in files.items():
            member = Unmarked(name) if encoding else ZipInfo(name)
            if encoding:
                member.encoding = encoding
            archive.writestr(member, content, method)
    return data.getvalue()


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def paragraph(text, style="Normal", bold=False):
    run = f'<w:r><w:rPr>{"<w:b/>" * bold}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{run}</w:p>'


PICTURE_IN_WORD = (
    '<w:p><w:r><w:drawing><wp:inline><wp:docPr descr="The mill"/><a:graphic><a:graphicData>'
    '<pic:pic><pic:blipFill><a:blip r:embed="one"/></pic:blipFill></pic:pic>'
    "</a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>"
)


def docx(*body):
    spaces = (
        f'xmlns:w="{WORD}" xmlns:r="{RELATED}" xmlns:a="{DRAWING}/main"'
        f' xmlns:wp="{DRAWING}/wordprocessingDrawing" xmlns:pic="{DRAWING}/picture"'
    )
    related = (
        '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
        f'<Relationship Id="one" Type="{RELATED}/image" Target="media/image1.png"/></Relationships>'
    )
    document = f"<w:document {spaces}><w:body>{''.join(body)}</w:body></w:document>"
    parts = {"word/document.xml": document, "word/_rels/document.xml.rels": related}
    return zipped(parts | {"word/media/image1.png": png(10)})
