"""Foundry VTT's RollTable exports, of any version."""

import re
from html import unescape
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from games.engine.refusals import Refusal
from games.engine.tables.files.drafts import Draft, DraftRow, Drafts, described
from games.engine.tables.files.ranges import Span
from games.engine.tables.files.settling import numbers_of, spelled
from games.engine.tables.table import die_for

COMMENT = re.compile(r"^ *(//|#).*", re.MULTILINE)
BREAK = re.compile(r"<(?:/p|br|/li|/div|/h[1-6]|/td)\b", re.IGNORECASE)

End = Annotated[int, Field(gt=-1_000_000, lt=1_000_000)]


class Result(BaseModel):
    range: tuple[End, End] | None = None
    # `text` up to version 12, and the other two from 13.
    text: str | None = None
    name: str | None = None
    description: str | None = None
    # What it points to: the first up to version 9, the second to 12, and the third from 13.
    collection: str | None = None
    document_collection: str | None = Field(None, alias="documentCollection")
    document_uuid: str | None = Field(None, alias="documentUuid")

    @property
    def is_a_table(self) -> bool:
        return "RollTable" in f"{self.collection} {self.document_collection} {self.document_uuid}"


class RollTable(BaseModel):
    name: str | None = None
    formula: str | None = None
    results: list[Result]


TABLES = TypeAdapter(list[RollTable])


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*(\[\s*)?\{\s*("|\}|/[/*]|\'|\w+\s*:)', COMMENT.sub("", text)))


def read(text: str) -> Drafts:
    # Raw tabs turn up inside strings, where JSON forbids them.
    text = COMMENT.sub("", text).replace("\t", " ").strip()
    try:
        tables = TABLES.validate_json(text if text.startswith("[") else f"[{text}]")
    except ValidationError as error:
        raise Refusal(_cause(error)) from None
    drafts = Drafts()
    for table in tables:
        draft = Draft(_plain(table.name)[:300], rows=[*map(_row, table.results)])
        draft.die = _die(table.formula or "", draft.name, drafts.remarks)
        drafts.start(draft)
    return drafts


def _die(formula: str, name: str, remarks: list[str]) -> str:
    if (die := spelled(formula)) in {"d66", "d666"}:
        sides = int(die[1:])
        remarks.append(
            f"{name}: Foundry's {formula} has {sides} sides. "
            f"Haint rolls a {die_for(sides)} until it gets {sides} or less."
        )
        return die_for(sides)
    if formula and not numbers_of(formula):
        remarks.append(f"{name}: Haint cannot roll “{formula[:40]}”, so the ranges set the die.")
        return ""
    return formula


def _row(result: Result) -> DraftRow:
    name, description = _plain(result.name or result.text), _plain(result.description)
    lead = f"[[{name}]]" if name and result.is_a_table else name
    span = Span(*sorted(result.range)) if result.range else None
    return DraftRow(described(lead, "" if description == name else description), span)


def _plain(html: str | None) -> str:
    import nh3  # Most servers never need its memory.

    spaced = BREAK.sub(r" \g<0>", html or "")
    return " ".join(unescape(nh3.clean(spaced, tags=set())).split())


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return f"That JSON is damaged or cut short ({first['ctx']['error']})."
    if len(first["loc"]) < 4:
        return "That JSON is not a Foundry RollTable: it has no list of results."
    _, _, row, field, *_ = first["loc"]
    return f"Result {int(row) + 1} has a {field} that Haint cannot read: {first['msg']}."
