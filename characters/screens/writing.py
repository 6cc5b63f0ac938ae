"""The editor's tab. Its script fetches the text, so no stream ever draws over what is typed."""

from characters.screens.pages import home_of
from games.common import notebook, tonight, writing
from games.common.sessions import Session
from games.engine import (
    OwnNote,
    Record,
    Screen,
    Seen,
    Slot,
    Subject,
    link,
    markdown_fields,
    panel,
    tap,
    ui,
    view,
)
from sagas.screens.tabs import shared

WAYS_BACK = {"table", "tonight"}


@view
class Editor:
    title: str
    who_reads: str
    is_gm: bool
    back: str
    pinning: Slot | None
    # What the script asks the server for.
    text: str
    versions: str
    preview: str
    complete: str
    upload: str


@shared("write", "Write", listed=False, under=home_of)
@ui.panel
def write(saga: Screen) -> ui.Content:
    record = saga.subject
    fields = markdown_fields(type(record)) if record else ()
    field = saga.query.get("field") or next(iter(fields), "")
    if record is None or not writing.may_write(saga, record, field):
        return ui.empty(
            "There is no such page to write in.",
            "If it went while you were writing, your words are in a new page marked “rescued”.",
        )
    return editing(record, field)


@panel("notes/editor.html")
def editing(saga: Screen, record: Record, field: str) -> Editor:
    text, versions, preview = (
        f"{link(what, record)}/{field}" for what in ("text", "versions", "preview")
    )
    return Editor(
        title=str(record),
        who_reads=_who_reads(saga, record, field),
        is_gm=saga.is_gm,
        back=_way_back(saga, record),
        pinning=pinning(record) if saga.is_gm and isinstance(record, Subject) else None,
        text=text,
        versions=versions,
        preview=preview,
        complete=link("complete"),
        upload=link("picture"),
    )


@ui.panel
def pinning(saga: Screen, page: Subject) -> ui.Content:
    """A panel of its own, since the rest of the editor is never drawn again."""
    is_pinned = saga.the(tonight.Tonight).note == page.id
    return ui.tag("Tonight", "good") if is_pinned else tap(saga, tonight.pin_note, subject=page)


def _way_back(saga: Screen, record: Record) -> str:
    came_from = saga.query.get("back", "")
    if came_from in WAYS_BACK:
        return link(came_from)
    if isinstance(record, OwnNote) and saga.find(Record, record.about):
        return link("about", record.about)
    if isinstance(record, Session) and record.number == saga.session and not record.wrapped:
        return link("wrap-up")
    return link(*record.address)


def _who_reads(saga: Screen, record: Record, field: str) -> str:
    if isinstance(record, OwnNote):
        return notebook.who_reads(saga, record)
    if record.who_sees(field) is Seen.GM:
        return f"For {saga.wording.gm} only, even once the page is revealed."
    if record.who_sees(field) is Seen.OWNER:
        return f"For its player and {saga.wording.gm}."
    if not saga.is_gm:
        return "Everyone at the table can read this."
    if record.audience == []:
        return "Hidden. Once it is revealed, the players read all but its %% secrets %%."
    readers = "The players" if record.audience is None else "Some players"
    return f"{readers} can read this, all but its %% secrets %%."
