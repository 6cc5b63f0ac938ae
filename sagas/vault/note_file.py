"""One note as a Markdown file with front matter, read and written."""

import posixpath
import re
import sys
from dataclasses import dataclass
from typing import Any

from games.common.arrivals import Writing
from games.common.pages import SORTS, Sort
from games.common.writing import cleaned
from games.engine import LONGEST_LINE, LONGEST_NOTE, Refusal, comments, links
from games.engine.moves.inputs import CONTROL_CHARACTERS

MOST_NAMES = 100
LONGEST_FRONT_MATTER = 20_000
FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|\Z)", re.DOTALL)
KEPT_BACK = re.compile(
    rf"{comments.COMMENT.pattern}|<!--(?P<html>(?s:.*?))(?:-->|\Z)", re.MULTILINE
)
FOR_THE_GM = "%% Haint: the rest of this note is for the GM only. %%"
TRAITS = ("look", "manner", "want", "secret")
OURS = "haint-"
NULL = "tag:yaml.org,2002:null"

Properties = dict[str, str | list[str]]


@dataclass
class NoteFile:
    path: str
    writing: Writing
    name: str
    folder: str
    sort: Sort = "note"
    # For a file that Haint wrote: its page, its path then, and digests of the Saga, page and file.
    id: str = ""
    written_at: str = ""
    version: tuple[str, ...] = ("", "", "")

    @property
    def texts(self) -> list[str]:
        """All that may have links or pictures."""
        writing = self.writing
        portrait = links.wiki(writing.portrait, embed=True) if writing.portrait else ""
        return [portrait, writing.notes, writing.gm_notes or ""]


def place_of(path: str) -> tuple[str, str]:
    """The folder and the name that a path stands for."""
    folder, file = posixpath.split(path)
    # Thousands of notes share a few folders.
    return sys.intern(folder), posixpath.splitext(file)[0].strip() or "Untitled"


def trimmed(text: str) -> str:
    """The first line keeps its indent, which may make it code."""
    return text.lstrip("\n").rstrip()


def read(path: str, text: str) -> NoteFile:
    text = cleaned(text)
    front = FRONT_MATTER.match(text, endpos=LONGEST_FRONT_MATTER)
    properties, others = _properties(front[1] or "") if front else ({}, "")
    writing = Writing(
        notes=trimmed(text[front.end() :] if front else text),
        aliases=_listed(properties.get("aliases") or properties.get("alias"), ","),
        tags=[
            t.lstrip("#") for t in _listed(properties.get("tags") or properties.get("tag"), "[, ]")
        ],
    )
    folder, name = place_of(path)
    note = NoteFile(path, writing, name, folder)
    ours = {k.removeprefix(OURS): v for k, v in properties.items() if k.startswith(OURS)}
    if ours:
        _read_ours(note, {key: value for key, value in ours.items() if isinstance(value, str)})
    elif "<!--" in writing.notes or "[!" in writing.notes:
        writing.notes = KEPT_BACK.sub(_as_comment, writing.notes)
    if others:
        writing.notes = trimmed(f"{_comment(others)}\n\n{writing.notes}")
    if max(map(len, note.texts)) > LONGEST_NOTE:
        raise Refusal(f"It is over {LONGEST_NOTE:,} characters. Split it into several notes.")
    if max(len(note.name), len(note.folder)) > LONGEST_LINE:
        raise Refusal(f"Its name or its folder's is over {LONGEST_LINE} characters.")
    return note


def spell(note: NoteFile) -> str:
    import yaml  # Not at the top, since only a job needs its memory.

    writing = note.writing
    ours = {name: getattr(writing, name) for name in TRAITS} | {
        "picture": writing.portrait,
        "sort": note.sort,
        "id": note.id,
        "version": "-".join(note.version) if note.id else "",
        "file": note.path,
    }
    said = {"aliases": writing.aliases, "tags": writing.tags} | {OURS + k: ours[k] for k in ours}
    properties = {key: value for key, value in said.items() if value}
    if (note.folder, note.name) != place_of(note.path):
        properties |= {f"{OURS}name": note.name, f"{OURS}folder": note.folder}
    front = yaml.safe_dump(properties, allow_unicode=True, sort_keys=False, width=LONGEST_NOTE)
    portrait, notes, gm_notes = note.texts
    body = "\n\n".join(filter(None, [portrait, notes, gm_notes and FOR_THE_GM, gm_notes]))
    return f"---\n{front}---\n{body}\n"


def _read_ours(note: NoteFile, ours: dict[str, str]) -> None:
    """Such a file speaks for the whole page, so what it lacks was taken out."""
    writing = note.writing
    note.sort = next((sort for sort in SORTS if sort == ours.get("sort")), "note")
    note.id, note.written_at = ours.get("id", ""), ours.get("file", "")
    if len(version := tuple(ours.get("version", "").split("-"))) == len(note.version):
        note.version = version
    if f"/{note.written_at}".endswith(f"/{note.path}"):
        note.name, note.folder = ours.get("name") or note.name, ours.get("folder", note.folder)
    writing.portrait = ours.get("picture", "")
    notes, _, gm_notes = writing.notes.removeprefix(note.texts[0]).partition(FOR_THE_GM)
    writing.notes, writing.gm_notes = trimmed(notes), trimmed(gm_notes)
    for name in TRAITS if note.sort == "person" else ():
        setattr(writing, name, ours.get(name, ""))


def _properties(front: str) -> tuple[Properties, str]:
    """Those that a page has a place for, and the text of the rest. Nothing is built from YAML."""
    import yaml

    try:
        tree = yaml.compose(front, yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError, ValueError):
        tree = None
    if not isinstance(tree, yaml.MappingNode):
        return {}, front.strip()
    found: Properties = {}
    others = []
    ends = [key.start_mark.index for key, _ in tree.value[1:]] + [len(front)]
    for (key, value), end in zip(tree.value, ends, strict=False):
        name = _text(key).lower()
        if name in {"aliases", "alias", "tags", "tag"} or name.startswith(OURS):
            is_a_list = isinstance(value, yaml.SequenceNode)
            found[name] = [_text(one) for one in value.value] if is_a_list else _text(value)
        elif value.value:
            others.append(front[key.start_mark.index : end].rstrip())
    return found, "\n".join(others)[:LONGEST_FRONT_MATTER]


def _text(node: Any) -> str:
    is_text = isinstance(node.value, str) and node.tag != NULL
    return CONTROL_CHARACTERS.sub("", node.value[: 2 * LONGEST_LINE]) if is_text else ""


def _listed(value: str | list[str] | None, between: str) -> list[str]:
    names = re.split(between, value) if isinstance(value, str) else value or []
    return [*dict.fromkeys(filter(None, map(str.strip, names)))][:MOST_NAMES]


def _as_comment(found: re.Match[str]) -> str:
    """Its writer meant an HTML comment or a secret callout for no player."""
    if found["callout"] is not None:
        return _comment(comments.said_by(found) or "")
    return found[0] if found["html"] is None else _comment(found["html"])


def _comment(text: str) -> str:
    return f"%% {re.sub('%(?=%)', '% ', text.strip())} %%"
