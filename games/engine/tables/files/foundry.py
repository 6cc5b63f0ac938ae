"""Foundry VTT's RollTable exports, of any version."""

import re
from html import unescape
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from games.engine.refusals import Refusal
from games.engine.tables.files.guesses import Guess, RoughRow, RoughTable, described
from games.engine.tables.files.ranges import RowSpan
from games.engine.tables.files.settling import numbers_of, spelled
from games.engine.tables.table import die_for

COMMENT = re.compile(r"^ *(//|#).*", re.MULTILINE)
BREAK = re.compile(r"<(?:/p|br|/li|/div|/h[1-6]|/td)\b", re.IGNORECASE)

End = Annotated[int, Field(gt=-1_000_000, lt=1_000_000)]


class TableResult(BaseModel):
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
    results: list[TableResult]


TABLES = TypeAdapter(list[RollTable])


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*(\[\s*)?\{\s*("|\}|/[/*]|\'|\w+\s*:)', COMMENT.sub("", text)))


def read(text: str) -> Guess:
    # Raw tabs turn up inside strings, where JSON forbids them.
    text = COMMENT.sub("", text).replace("\t", " ").strip()
    try:
        tables = TABLES.validate_json(text if text.startswith("[") else f"[{text}]")
    except ValidationError as error:
        raise Refusal(_cause(error)) from None
    guess = Guess()
    for table in tables:
        rough = RoughTable(_plain(table.name)[:300], rows=[*map(_row, table.results)])
        rough.die = _die(table.formula or "", rough.name, guess.remarks)
        guess.start(rough)
    return guess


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


def _row(result: TableResult) -> RoughRow:
    name, description = _plain(result.name or result.text), _plain(result.description)
    lead = f"[[{name}]]" if name and result.is_a_table else name
    span = RowSpan(*sorted(result.range)) if result.range else None
    return RoughRow(described(lead, "" if description == name else description), span)


def _plain(html: str | None) -> str:
    import nh3  # Most servers never need its memory.

    spaced = BREAK.sub(r" \g<0>", html or "")
    return " ".join(unescape(nh3.clean(spaced, tags=set())).split())


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return f"That JSON is damaged or cut short ({first['ctx']['error']})."
    match first["loc"]:
        case (_, "results", int(row), field, *_):
            return f"Result {row + 1} has a {field} that Haint cannot read: {first['msg']}."
        case (_, "results", int(row)):
            return f"Result {row + 1} is not one that Foundry writes."
        case (_, "name" | "formula" as field):
            return f"The table has a {field} that Haint cannot read: {first['msg']}."
    return "That JSON is not a Foundry RollTable: it has no list of results."
