"""Foundry VTT's RollTable exports, of any version."""

import re
from html import unescape

import nh3
from pydantic import BaseModel, TypeAdapter, ValidationError

from games.engine.refusals import Refusal
from games.engine.tables.files.drafts import Draft, DraftRow, described

DOCUMENT_LINK = re.compile(r"@\w{1,20}\[[^\]]{0,200}\]\{([^}]{0,200})\}")
COMMENT = re.compile(r"^ *(//|#).*", re.MULTILINE)
BREAK = re.compile(r"<(?:/p|br|/li|/div|/h[1-6]|/td)\b", re.IGNORECASE)


class Result(BaseModel):
    range: tuple[int, int] | None = None
    # `text` up to version 12, and the other two from 13.
    text: str | None = None
    name: str | None = None
    description: str | None = None


class RollTable(BaseModel):
    name: str | None = None
    formula: str | None = None
    results: list[Result]


TABLES = TypeAdapter(list[RollTable])


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*(\[\s*)?\{\s*("|\}|/[/*]|\'|\w+\s*:)', COMMENT.sub("", text)))


def read(text: str) -> list[Draft]:
    # Raw tabs turn up inside strings, where JSON forbids them.
    text = COMMENT.sub("", text).replace("\t", " ").strip()
    try:
        tables = TABLES.validate_json(text if text.startswith("[") else f"[{text}]")
    except ValidationError as error:
        raise Refusal(_cause(error)) from None
    return [Draft(_plain(t.name), t.formula or "", [*map(_row, t.results)]) for t in tables]


def _row(result: Result) -> DraftRow:
    name, description = _plain(result.name or result.text), _plain(result.description)
    low, high = sorted(result.range) if result.range else (None, None)
    return DraftRow(described(name, "" if description == name else description), low, high)


def _plain(html: str | None) -> str:
    spaced = BREAK.sub(r" \g<0>", DOCUMENT_LINK.sub(r"\1", html or ""))
    return " ".join(unescape(nh3.clean(spaced, tags=set())).split())


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return f"That JSON is damaged or cut short ({first['ctx']['error']})."
    if len(first["loc"]) < 4:
        return "That JSON is not a Foundry RollTable: it has no list of results."
    _, _, row, field, *_ = first["loc"]
    return f"Result {int(row) + 1} has a {field} that Haint cannot read: {first['msg']}."
