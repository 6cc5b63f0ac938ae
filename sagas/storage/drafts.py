"""What is being typed in an editor.

Each autosave overwrites that editor's one draft, and is no move. The draft is published to its
page by a single move when the writer leaves, or else when a screen is next opened.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Annotated

from django.utils import timezone
from pydantic import BaseModel, Field

from games.common import notebook, pages, writing
from games.common.writing import Version
from games.engine import (
    LONGEST_LINE,
    LONGEST_NOTE,
    Forbidden,
    Game,
    OwnNote,
    Record,
    Refusal,
    Seat,
    State,
    changes,
    digest,
)
from sagas.storage import moves, versions
from sagas.storage.store import SavedStore

# A copy is kept this often while someone writes, and before they delete this much at once.
COPY_EVERY = timedelta(minutes=10)
MUCH = 300
# After this long with no save, anyone who opens a screen has a draft published.
LEFT_AFTER = timedelta(minutes=2)
MOST_DRAFTS = 50
TRIES = 3
UTF_16 = "utf-16-le", "surrogatepass"
Count = Annotated[int, Field(ge=0, le=10**9)]


class Save(BaseModel):
    """The text is `head` units of the last one, `middle`, and its last `tail` units, in UTF-16."""

    editor: Annotated[str, Field(max_length=100)]
    number: Count
    head: Count
    middle: str
    tail: Count
    # With an editor's first save: the digest of the text that it opened, or else that text.
    was: str = ""
    base: Annotated[str | None, Field(max_length=4 * LONGEST_NOTE)] = None
    title: str = ""
    keep_copy: bool = False
    publish: bool = False


class NeedsWhole(Exception):
    """The text that a save's changes were made to is not here."""


class _Published(Exception):
    """Another request has put this draft on its page meanwhile."""


def opened(game: Game, saga: int, seat: Seat, text: str) -> tuple[Record, str] | None:
    """The record that holds a text, and how this seat's editor has it, if it may write there."""
    id, _, field = text.partition(".")
    state = State(game, SavedStore(saga), seat)
    record = state.find(Record, id)
    if record is None or not writing.may_write(state, record, field):
        return None
    return record, writing.as_edited(state, record, field)


def save(game: Game, saga: int, seat: Seat, text: str, sent: Save) -> Version:
    id, now = f"{Version.family}-{digest(seat.id, text, sent.editor)}", timezone.now()
    with moves.alone(saga):
        draft = versions.find(saga, id) or _begun(game, saga, seat, text, sent, id)
        if sent.number <= draft.saves:
            return draft
        typed = _spliced(draft.text, sent)
        if len(typed) > max(LONGEST_NOTE, len(draft.text)):
            raise Refusal(f"A page holds {LONGEST_NOTE:,} characters. Move some to another page.")
        is_cut = len(draft.text) - len(typed) > MUCH
        is_due = sent.keep_copy or is_cut or not draft.saves or now - draft.copied > COPY_EVERY
        if is_due and opened(game, saga, seat, text):
            versions.keep_copy(saga, draft, seat)
            draft.copied = now
        draft.base = draft.text if draft.base is None else draft.base
        draft.text, draft.saves, draft.saved = typed, sent.number, now
        versions.put(saga, draft)
    return draft


def publish(game: Game, saga: int, seat: Seat, draft: Version) -> None:
    """Whatever others have changed on the page meanwhile is kept too."""
    for _ in range(TRIES):
        with suppress(writing.Overtaken):
            with suppress(_Published):
                _publish(game, saga, seat, draft)
            return
    raise writing.Overtaken


def publish_left(game: Game, saga: int, looking: Seat) -> None:
    """For editors that were closed with no word, as by a flat battery."""
    for draft in versions.drafts(saga):
        if draft.seat == looking.id or timezone.now() - draft.saved > LEFT_AFTER:
            seat = State(game, SavedStore(saga), looking).find(Seat, draft.seat)
            if seat and seat.role != "removed":
                # It stays a draft, as while the Saga is archived.
                with suppress(Refusal):
                    publish(game, saga, seat, draft)
            else:
                versions.put(saga, draft.model_copy(update={"base": None}))


def _begun(game: Game, saga: int, seat: Seat, text: str, sent: Save, id: str) -> Version:
    base = sent.base
    if base is None:
        found = opened(game, saga, seat, text)
        if found is None or digest(found[1]) != sent.was:
            raise NeedsWhole
        base = found[1]
    if sum(draft.seat == seat.id for draft in versions.drafts(saga)) >= MOST_DRAFTS:
        raise Refusal("Too many editors are open. Close some.")
    now = timezone.now()
    return Version(
        id=id,
        owner=text,
        audience=[],
        seat=seat.id,
        by=seat.name,
        title=writing.cleaned(sent.title)[: LONGEST_LINE // 2],
        saved=now - timedelta(seconds=1),
        copied=now,
        text=_spliced("", sent.model_copy(update={"head": 0, "middle": base, "tail": 0})),
    )


def _spliced(old: str, sent: Save) -> str:
    units = old.encode(*UTF_16)
    if 2 * (sent.head + sent.tail) > len(units):
        raise NeedsWhole
    head, tail = units[: 2 * sent.head], units[len(units) - 2 * sent.tail :]
    return (head + sent.middle.encode(*UTF_16) + tail).decode(UTF_16[0], "replace")


def _publish(game: Game, saga: int, seat: Seat, draft: Version) -> None:
    if draft.base is None:
        return
    _unpublished(saga, draft)
    base, mine = writing.cleaned(draft.base), writing.cleaned(draft.text)
    record, theirs = opened(game, saga, seat, draft.owner) or (None, "")
    merged = changes.merged(base, mine, theirs) if record else mine
    inputs, settle = writing.inputs_for(theirs, merged), partial(_settle, saga, draft)
    if record and merged != theirs:
        _write(saga, seat, record, draft.owner.partition(".")[2], inputs, settle)
        return
    with moves.alone(saga):
        settle()
        if record is None and mine in ("", base):
            versions.drop(saga, draft.id)
        elif record is None:
            _write(saga, seat, _new_page(saga, seat, draft.title), "notes", inputs)


def _unpublished(saga: int, draft: Version) -> Version:
    latest = versions.find(saga, draft.id)
    if latest is None or latest.base != draft.base:
        raise _Published
    return latest


def _settle(saga: int, draft: Version) -> None:
    """Note that this much of it is on its page."""
    latest = _unpublished(saga, draft)
    latest.base = None if latest.saves == draft.saves else draft.text
    versions.put(saga, latest)


def _write(
    saga: int,
    seat: Seat,
    record: Record,
    field: str,
    inputs: dict[str, object],
    also: Callable[[], None] = lambda: None,
) -> None:
    if isinstance(record, OwnNote):
        tap = moves.new_tap(writing.write_own_page, record=record, **inputs)
    else:
        tap = moves.new_tap(writing.write_text, record=record, field=field, **inputs)
    moves.make(saga, seat, tap, also)


def _new_page(saga: int, seat: Seat, title: str) -> Record:
    """For words whose own page was deleted, or taken from their writer, as they typed."""
    name = f"{title or 'A page'} (rescued)"
    if seat.role == "gm":
        tap = moves.new_tap(pages.add_page, sort="note", name=name)
    elif seat.role == "player":
        tap = moves.new_tap(notebook.add_own_page, name=name)
    else:
        raise Forbidden("This seat cannot write.")
    outcome = moves.make(saga, seat, tap)
    return next(after.read() for _, before, after in outcome.changes if after and not before)
