"""The GM's side of an entry: how to make its move again, and how to take it back."""

import json
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, model_validator
from pydantic_core import from_json

from games.engine.dice.cup import Throw
from games.engine.records import differences
from games.engine.records.differences import ABSENT, Path
from games.engine.records.documents import UNCACHED, Row
from games.engine.text.changes import Splice, applied, between

# How many entries keep their traces.
REACH = 500
# Of a text this long, a trace keeps only the lines that changed.
LONG_TEXT = 1000


class Change(NamedTuple):
    id: str
    before: Row | None
    after: Row | None


class Reversal(BaseModel):
    """What turns a record back into what it was.

    It fits the document as that was stored, so only a move may write a row's upgraded form.
    """

    id: str
    # Each field that changed, with its old value, or with no value if it was not there.
    fields: list[tuple[Path, list[Any]]] | None = None
    texts: list[tuple[Path, list[Splice]]] = []
    # With no `fields`: the whole record if it was removed, or None if it was new.
    row: Row | None = None

    @classmethod
    def of(cls, change: Change) -> Self:
        id, before, after = change
        old, new = _parsed(before), _parsed(after)
        if not (before and after and old and new and before.kind == after.kind):
            return cls(id=id, row=before)
        fields, texts = [], []
        for path, was, now in differences.between(old, new):
            if isinstance(was, str) and isinstance(now, str) and len(was) > LONG_TEXT:
                texts.append((path, between(now, was)))
            else:
                fields.append((path, [] if was is ABSENT else [was]))
        return cls(id=id, fields=fields, texts=texts)

    def applied_to(self, row: Row | None) -> Row | None:
        """Only the row's kind and document can be relied on."""
        if self.fields is None:
            return self.row
        document = _parsed(row)
        for path, was in self.fields:
            document = differences.with_value(document, path, was[0] if was else ABSENT)
        for path, splices in self.texts:
            if isinstance(text := differences.value_at(document, path), str):
                document = differences.with_value(document, path, applied(text, splices))
        return row._replace(document=json.dumps(document)) if row and document else row


class Attempt(BaseModel):
    """All that is needed to make a move again."""

    move: str
    seat: str
    inputs: dict[str, list[str]]
    dice: dict[str, list[int]] = {}
    # The rolls among `dice` that were some character's own.
    throws: dict[str, Throw] = {}
    waive: bool = False


class Rerun(BaseModel):
    """What a reroll ran again."""

    attempt: Attempt
    # These lead from how the records ended, back to how they stood once the reroll was paid for.
    reversals: list[Reversal] = []


class Trace(BaseModel):
    model_config = UNCACHED

    attempt: Attempt
    rerun: Rerun | None = None
    reversals: list[Reversal] = []
    # The ids of the records that the move looked at, and the families that it listed.
    read: list[str] = []
    # The entries that it struck out, and those that it let stand again.
    struck: list[str] = []
    restored: list[str] = []

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        """That format kept each changed record whole, before and after."""
        if not (isinstance(stored, dict) and stored.get("format") == 1):
            return stored
        changes = {
            id: Change(id, before and Row(*before), after and Row(*after))
            for id, before, after in stored["changes"]
        }
        paid = [
            Change(id, row and Row(*row), changes[id].after if id in changes else None)
            for id, row in stored["attempt"]["start"].items()
        ]
        rerun = Rerun(attempt=stored["attempt"], reversals=[*map(Reversal.of, paid)])
        return {
            "attempt": stored["attempt"],
            "rerun": rerun if stored["undoes"] else None,
            "reversals": [*map(Reversal.of, changes.values())],
            "read": stored["refers_to"],
            "struck": stored["undoes"],
        }

    @property
    def repeats(self) -> Attempt:
        """What a reroll of this entry runs again."""
        return self.rerun.attempt if self.rerun else self.attempt


def _parsed(row: Row | None) -> Any:
    """None too for a document that is damaged."""
    try:
        return row and from_json(row.document, cache_strings="keys")
    except ValueError:
        return None
