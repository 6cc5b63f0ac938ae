"""Reading random tables as people paste and save them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from games.refusals import Refusal
from games.table_files import foundry, grids, lists
from games.table_files.drafts import finish
from games.tables import OwnTable

MOST_TABLES = 100
MOST_LINES = 20_000
UNSEEN = re.compile("[\ufeff\u200b-\u200d\x1a]")
SPACES = re.compile("[\u00a0\u2007\u2009\u202f]")


class Reading(NamedTuple):
    tables: list[OwnTable]
    remarks: list[str]


def read(text: str, columns: Sequence[str] = (), die: str = "") -> Reading:
    """`columns` and `die` are those of the table being replaced, if one is."""
    text = SPACES.sub(" ", UNSEEN.sub("", text)).replace("\r\n", "\n").replace("\r", "\n")
    remarks: list[str] = []
    if foundry.is_json(text):
        drafts = foundry.read(text)
    elif text.lstrip().startswith(("<", "{\\rtf", "%PDF", "PK\x03")):
        raise Refusal("That is a web page or a document. Copy the table and paste it as text.")
    elif text.count("\n") > MOST_LINES:
        raise Refusal(f"That is over {MOST_LINES:,} lines long.")
    else:
        drafts = grids.read(text, columns, remarks) or lists.read(text, remarks)
    drafts = [draft for draft in drafts if draft.rows]
    if not drafts:
        raise Refusal("There are no rows in that. Put one entry on each line.")
    if len(drafts) > MOST_TABLES:
        raise Refusal(f"That holds {len(drafts)} tables. Bring {MOST_TABLES} at a time at most.")
    return Reading([finish(draft, die, remarks) for draft in drafts], remarks)
