"""Reading random tables as people paste and save them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from games.engine.refusals import Refusal
from games.engine.tables.files import cells as cells
from games.engine.tables.files import foundry, grids, lists
from games.engine.tables.files.drafts import UNTITLED as UNTITLED
from games.engine.tables.files.drafts import Drafts, finish
from games.engine.tables.table import OwnTable

MOST_TABLES = 100
MOST_LINES = 20_000
UNSEEN = re.compile(r"[\ufeff\u200b\x00-\x08\x0e-\x1f]|^ *```\w* *$", re.MULTILINE)
DOCUMENT = re.compile(r"\s*(<(!doctype|\?xml|html|table)|\{\\rtf|%PDF)", re.IGNORECASE)
SPACES = re.compile("[\u00a0\u2007\u2009\u202f]")


class Reading(NamedTuple):
    tables: list[OwnTable]
    remarks: list[str]


def read(text: str, columns: Sequence[str] | None = None, die: str = "") -> Reading:
    """`columns` and `die` are those of the table being replaced, if one is."""
    text = SPACES.sub(" ", UNSEEN.sub("", text.replace("\r\n", "\n").replace("\r", "\n")))
    drafts = Drafts()
    if foundry.is_json(text):
        drafts.tables = foundry.read(text)
    elif DOCUMENT.match(text):
        raise Refusal("That is a web page or a document. Copy the table and paste it as text.")
    elif text.count("\n") > MOST_LINES:
        raise Refusal(f"That is over {MOST_LINES:,} lines long.")
    elif rows := cells.split(text, columns or ()):
        grids.read(rows, columns, drafts)
    else:
        lists.read(text, drafts)
    found = [draft for draft in drafts.tables if draft.rows]
    if not found:
        raise Refusal("There are no rows in that. Put one entry on each line.")
    if len(found) > MOST_TABLES:
        raise Refusal(f"That holds {len(found)} tables. Bring {MOST_TABLES} at a time at most.")
    return Reading([finish(draft, die, drafts.remarks) for draft in found], drafts.remarks)
