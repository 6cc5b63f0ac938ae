"""Putting what was typed in the editor on its page, and the versions that are kept of it."""

from datetime import datetime
from typing import Annotated

from pydantic import TypeAdapter, ValidationError

from games.engine import (
    CONTROL_CHARACTERS,
    GM_ONLY,
    LONGEST_NOTE,
    PLAYERS,
    Ask,
    Locked,
    Mine,
    OwnNote,
    Play,
    Record,
    Refusal,
    Seen,
    State,
    changes,
    comments,
    digest,
    editable,
    markdown_fields,
    move,
)

SPLICES = TypeAdapter(list[changes.Splice])
Splices = Annotated[str, Ask(hidden=True, file=True)]
Digest = Annotated[str, Ask(hidden=True)]


class Version(Record, kind="Version"):
    """A text as one seat had it. The editor saves these with no move, and no move reads them.

    Its `owner` is the `text_id` of that text.
    """

    family = "version"

    seat: Locked[str] = ""
    by: Locked[str] = ""
    # What the text is on, in case that is gone by the time it is put there.
    title: Locked[str] = ""
    saved: Locked[datetime] = datetime.min
    text: Locked[str] = ""
    # For an editor's own version: how many saves it has had, and when a copy was last kept.
    saves: Locked[int] = 0
    copied: Locked[datetime] = datetime.min
    # While it is a draft, with changes that are not on the page yet: what they were made to.
    base: Locked[str | None] = None

    @property
    def shelf(self) -> str:
        return "kept" if self.base is None else "draft"


class Overtaken(Refusal):
    def __init__(self) -> None:
        super().__init__("Someone else has just changed this.")


def text_id(record: str, field: str) -> str:
    return f"{record}.{field}"


def may_write(state: State, record: Record, field: str) -> bool:
    if isinstance(record, OwnNote) and record.owner != state.seat.id:
        return False
    return field in markdown_fields(type(record)) and any(editable(record, state.viewer, field))


def as_edited(state: State, record: Record, field: str) -> str:
    """The text as this seat's editor has it."""
    stored: str = getattr(record, field)
    return cleaned(stored if isinstance(record, OwnNote) else state.as_read(stored))


def cleaned(text: str) -> str:
    return CONTROL_CHARACTERS.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def inputs_for(old: str, new: str) -> dict[str, object]:
    """Only what changed is sent, so only that is kept for undo."""
    return {"was": digest(old), "splices": SPLICES.dump_json(changes.between(old, new)).decode()}


@move("Write", by=PLAYERS, small=True)
def write_text(
    play: Play,
    record: Annotated[Mine[Record], Ask(hidden=True)],
    field: Annotated[str, Ask(hidden=True)],
    was: Digest,
    splices: Splices,
) -> None:
    _write(play, record, field, was, splices)
    audiences = {Seen.ALL: record.audience, Seen.OWNER: [record.owner], Seen.GM: GM_ONLY}
    play.keep_between(audiences[record.who_sees(field)])
    play.title = f"{play.seat.name} writes in {record}"


@move("Write in the notebook", by=PLAYERS, final=True)
def write_own_page(play: Play, record: Mine[OwnNote], was: Digest, splices: Splices) -> None:
    _write(play, record, "notes", was, splices)
    play.keep_between([record.owner])
    play.quiet = True


def _write(play: Play, record: Record, field: str, was: str, splices: str) -> None:
    if not may_write(play, record, field):
        raise Refusal("You cannot write there.")
    stored, old = getattr(record, field), as_edited(play, record, field)
    if digest(old) != was:
        raise Overtaken
    try:
        new = cleaned(changes.applied(old, _in_order(SPLICES.validate_json(splices))))
    except ValidationError:
        raise Refusal("Those changes cannot be read.") from None
    # Two people's versions of a full page may both have to be kept.
    if len(new) > 2 * LONGEST_NOTE:
        raise Refusal(f"A page holds {LONGEST_NOTE:,} characters.")
    if not (play.is_gm or isinstance(record, OwnNote)):
        new = comments.restored(play.pages.restored(new, stored), stored)
    setattr(record, field, new)
    play.edited(record, field, stored)


def _in_order(splices: list[changes.Splice]) -> list[changes.Splice]:
    bounds = [0, *(bound for splice in splices for bound in splice[:2])]
    if bounds != sorted(bounds):
        raise Refusal("Those changes cannot be read.")
    return splices
