import json
import unicodedata
from contextlib import contextmanager
from zipfile import ZIP_BZIP2

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from games.common.arrivals import Writing
from games.engine import MB, Refusal, comments
from sagas.vault import note_file, reading
from sagas.vault.note_file import NoteFile
from tests.support.vaults import PICTURE_IN_WORD, docx, paragraph, png, zipped

VAULT = {
    "Town/Café.md": "---\naliases: [The Diner]\n---\n[[Index]] [[Woods/Index#Den|w]] [[Nobody]]",
    "Town/Index.md": "[x](Caf%C3%A9.md) ![[map.png|300]] ![[gone.png]] `[[Code]]`",
    "Woods/Index.md": "[[the diner]]\n```dataview\n[[Plug-in]]\n```",
    "Art/map.png": png(1),
    ".obsidian/app.json": "{}",
    ".trash/Old.md": "Thrown away",
}
READING = [
    {
        "name": "Café",
        "path": "Town/Café.md",
        "links": ["Town/Index.md", "Woods/Index.md"],
        "missing": ["Nobody"],
    },
    {"name": "Index", "path": "Town/Index.md", "links": ["Town/Café.md"], "missing": ["gone.png"]},
    {"name": "Index", "path": "Woods/Index.md", "links": ["Town/Café.md"], "missing": []},
]


def by_macos(vault):
    named = {unicodedata.normalize("NFD", f"My vault/{path}"): it for path, it in vault.items()}
    forks = {"__MACOSX/My vault/Town/._Index.md": b"\0\5\x16\7", "My vault/.DS_Store": b"\0"}
    return zipped({"My vault/": "", **named, **forks}, "utf-8")


def by_explorer(vault):
    named = {f"My vault/{path}": content for path, content in vault.items()}
    return zipped(named | {"My vault/Art/Thumbs.db": b"\0", "My vault/desktop.ini": ""}, "cp850")


def by_powershell(vault):
    return zipped(
        {
            path.replace("/", "\\"): it.replace("\n", "\r\n").encode("utf-8-sig")
            if path.endswith(".md")
            else it
            for path, it in vault.items()
        }
    )


@pytest.fixture
def opened(tmp_path):
    @contextmanager
    def open_as(name, data):
        (tmp_path / "upload").write_bytes(data)
        with reading.opened(name, tmp_path / "upload") as vault:
            yield vault

    return open_as


@pytest.mark.parametrize("make", [zipped, by_macos, by_explorer, by_powershell])
def test_a_vault_reads_the_same_whatever_zipped_it(make, tmp_path, capsys):
    (tmp_path / "vault.zip").write_bytes(make(VAULT))
    call_command("notes", tmp_path / "vault.zip")
    printed = capsys.readouterr()
    assert (json.loads(printed.out), printed.err) == (READING, "")


def test_the_command_says_why_a_file_is_refused(tmp_path):
    (tmp_path / "notes.pdf").write_bytes(b"%PDF")
    with pytest.raises(CommandError, match="no notes in that"):
        call_command("notes", tmp_path / "notes.pdf")


def test_a_word_document_keeps_its_headings_emphasis_tables_and_pictures(opened):
    row = "<w:tr><w:tc>{}</w:tc><w:tc>{}</w:tc></w:tr>".format
    table = row(paragraph("d2"), paragraph("Omen")) + row(paragraph("1"), paragraph("A crow"))
    body = paragraph("The mill", "Heading1"), paragraph("See [[Tom]]", bold=True)
    with opened("Plan.docx", docx(*body, f"<w:tbl>{table}</w:tbl>", PICTURE_IN_WORD)) as vault:
        [note], [picture] = [one.read() for one in vault.notes], vault.pictures.values()
        assert picture.read(MB) == png(10)
    assert note.name == "Plan"
    assert note.writing.notes == (
        "# The mill\n\n**See [[Tom]]**\n\n| d2 | Omen |\n| --- | --- |\n| 1 | A crow |\n\n"
        f"![The mill]({picture.path})"
    )


@pytest.mark.parametrize(
    ("front", "aliases", "tags"),
    [
        (
            "aliases:\n  - Tom, Jr\n  - 1987\n  -\ntags: [npc, '#town']",
            ["Tom, Jr", "1987"],
            ["npc", "town"],
        ),
        ("alias: Tom, No\ntags: npc town", ["Tom", "No"], ["npc", "town"]),
        ("aliases:\ntags: null", [], []),
    ],
)
def test_front_matter_gives_aliases_and_tags_as_they_were_typed(front, aliases, tags):
    writing = note_file.read("Tom.md", f"---\n{front}\n---\nText").writing
    assert writing == Writing(notes="Text", aliases=aliases, tags=tags)


@pytest.mark.parametrize(
    "text",
    [
        "---\nkiller: 100%% the miller\n---\nText",
        "---\nkiller: [the miller\n---\nText",
        "<!-- 100%% the miller -->\n\nText",
        "> [!secret]- Who did it\n> It was\n>\n> 100%% the miller\n\nText",
        "Text\n> [!GM] It was\nthe miller",
    ],
)
def test_what_obsidian_does_not_show_is_kept_as_a_private_comment(text):
    notes = note_file.read("Tom.md", text).writing.notes
    assert "the miller" in notes
    assert comments.without(notes).strip() == "Text"


def test_one_bad_note_is_listed_and_the_rest_are_read(opened):
    odd = {"Long.md": "x" * 200_001, "Binary.md": b"\0\1\2\xff" * 9, "Not.docx": "no", "a.pdf": ""}
    with opened("v.zip", zipped({"Good.md": "", "spare.png": png(1), **odd})) as vault:
        assert [note.name for note in vault.notes] == ["Good"]
        assert {one.path for one in vault.left_out} == {*odd, "spare.png"}


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped(VAULT)[:-40], "damaged or cut short"),
        (lambda: zipped({"a.png": png(1)}), "no notes"),
        (lambda: zipped({"a.md": "x"}, method=ZIP_BZIP2), "unusual way"),
        (lambda: zipped({f"{n}.md": "" for n in range(8001)}), "8,000 notes"),
        (lambda: zipped({f"{n}.md": " " * 2_000_000 for n in range(7)}), "12 MB of text"),
        (lambda: zipped({f"{n}{'x' * 60_000}": "" for n in range(101)}), "too many files"),
        (lambda: zipped({"a.docx": docx(" " * 5_000_000)}), "too long"),
        (lambda: zipped({"a.docx": docx("<w:p/>" * 90_000)}), "too long"),
    ],
)
def test_a_file_past_a_limit_is_refused_with_its_cause(opened, make, cause):
    with pytest.raises(Refusal, match=cause), opened("v.zip", make()):
        pass


LINE = st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1).filter(str.strip)
TEXT = st.text("ab -:#%`[]\n").map(note_file.trimmed)


@given(LINE, LINE, st.lists(LINE.map(str.strip), unique=True), TEXT, TEXT)
def test_a_note_that_is_written_reads_back_the_same(name, look, aliases, notes, gm_notes):
    traits = {"look": look, "manner": "", "want": "", "secret": ""}
    writing = Writing(notes=notes, gm_notes=gm_notes, aliases=aliases, portrait="a.jpg", **traits)
    note = NoteFile("A/b.md", writing, name, "", "person", "character-1", "A/b.md", ("1", "2", "3"))
    assert note_file.read(note.path, note_file.spell(note)) == note
