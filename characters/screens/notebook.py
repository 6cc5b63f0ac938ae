"""A player's Notes tab: their notebook, their handouts, and the pages that they know."""

from characters.screens.shelves import EXTRAS, PEOPLE, PLACES, download, search_box, shelves
from games.common import notebook
from games.engine import Named, OwnNote, Screen, Subject, ask, editor_of, link, notes, tap, ui
from sagas.screens.tabs import shared


@shared("notes", "Notes", when=lambda saga: not saga.is_gm)
@ui.panel
def notes_tab(saga: Screen) -> ui.Content:
    empty = "Handouts, and the people and places that you meet, will appear here."
    return (
        EXTRAS,
        search_box(saga, "Find in your notes"),
        own_pages(),
        shelves(saga, {"note": "Handouts"} | PEOPLE | PLACES, empty),
        ui.row(download("Take it home", link("take-home"))),
    )


@ui.panel
def own_pages(saga: Screen) -> ui.Content:
    typed = saga.query.get("q", "").strip()
    found = saga.pages.search(typed, "notebook") if typed else saga.pages.listed("notebook")
    writers = {seat.id: seat.name for seat in saga.players}
    mine = [
        ui.item(
            Named(page.name, link(*page.address)),
            ui.tag("shared" * (page.audience is None)),
            side=Named("Write", editor_of(page.id, "notes")),
        )
        for page in found
        if page.owner == saga.seat.id
    ]
    others = [
        ui.item(Named(page.name, link(*page.address)), side=ui.small(writers.get(page.owner)))
        for page in found
        if page.owner != saga.seat.id
    ]
    empty = "Nothing here yet. Write a page, or open anyone's page and write a note on them."
    return (
        ui.card(
            "Your notebook",
            ui.text(notebook.who_reads(saga), "You can share a page.", tone="muted"),
            ui.items(mine, empty="No page of yours has those words." if typed else empty),
            ui.row(ui.primary(ask(saga, notebook.add_own_page))),
            css="files",
        ),
        bool(others) and ui.card("Shared by the others", ui.items(others), css="files"),
    )


@ui.panel
def own_note(saga: Screen, subject: Subject) -> ui.Content:
    """What this player has written about a page."""
    start = tap(saga, notebook.add_note_about, "Write a note", subject=subject)
    if not start or isinstance(subject, OwnNote):
        return None
    page = notebook.about(saga, subject)
    return ui.card(
        "Your note",
        page and notes(saga, page.notes, page),
        ui.small(notebook.who_reads(saga, page)),
        ui.row(ui.go("Edit your note", editor_of(page, "notes")) if page else start),
    )
