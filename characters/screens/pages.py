"""The page about a person, a place, a faction or a note. Each part of it is a panel."""

from characters.screens import fortunes, linking, prep
from characters.screens.notebook import own_note
from characters.screens.shelves import EXTRAS, download, secrecy
from characters.screens.ties import ties_of
from games.common import (
    editing,
    filing,
    notebook,
    pages,
    person_panels,
    picture_panels,
    tonight,
    writing,
)
from games.engine import (
    Character,
    LedgerLine,
    Named,
    Note,
    OwnNote,
    Screen,
    Seat,
    Subject,
    ask,
    calendar,
    editor_of,
    link,
    notes,
    page_of,
    tap,
    ui,
)
from sagas.screens.screen import SeatScreen
from sagas.screens.tabs import shared


def home_of(saga: Screen) -> str:
    """The tab that the open page is listed on."""
    if not saga.is_gm:
        return "notes"
    return "prep" if isinstance(saga.subject, Note) else "people"


@shared("about", "About", listed=False, under=home_of)
@ui.panel
def page(saga: SeatScreen) -> ui.Content:
    subject = saga.subject
    if not isinstance(subject, Subject):
        return ui.empty("There is no such page.", Named("See all pages", link("pages")))
    person = subject if isinstance(subject, Character) else None
    main = (
        person and person_panels.person(person),
        page_text(subject),
        gm_text(subject),
        own_note(subject),
    )
    beside = (
        picture_panels.picture(subject),
        (panel(subject) for panel in saga.game.on_a_page),
        person and (ties_of(person), page_plots(person)),
        linking.backlinks(subject),
    )
    return (
        EXTRAS,
        _way_here(saga, subject),
        page_head(subject),
        ui.row(ui.stack(main), ui.stack(beside), css="page-parts"),
    )


def _way_here(saga: Screen, subject: Subject) -> ui.Content:
    if not saga.is_gm:
        back = Named("Notes", link("notes"))
    elif isinstance(subject, OwnNote):
        back = Named("Players' notes", link("notebooks"))
    elif isinstance(subject, Note):
        return prep.trail(subject.folder)
    elif isinstance(subject, Character):
        back = Named("All people", link("people"))
    else:
        back = Named("All places and factions", link("places-and-factions"))
    return ui.row(back, css="trail no-print")


@ui.panel
def page_head(saga: Screen, subject: Subject) -> ui.Content:
    if isinstance(subject, OwnNote):
        return _own_head(saga, subject)
    person = subject if isinstance(subject, Character) else None
    born = f"born {calendar.spell_date(person.born)}" if person and person.born else ""
    aliases = f"also {', '.join(subject.aliases)}" if subject.aliases else ""
    facts = filter(None, [subject.summary, aliases, born, person.fate if person else ""])
    refile = ask(saga, filing.file_page, subject=subject)
    rename = refile or editing.opener(saga, subject, "name")
    is_mine, sheet = saga.viewer.acts_for(subject), page_of(saga, subject)
    has_ledger = is_mine and person and saga.all(LedgerLine, owner=subject.id, last=1)
    more = (
        refile,
        ask(saga, pages.recast_note, subject=subject),
        person and ui.go("In the chronicle", link("search", person=person.id)),
        has_ledger and download("Ledger as CSV", link("ledger", subject)),
        is_mine and ui.go("Edit everything", link("edit", subject)),
        ui.danger(tap(saga, pages.delete_page, "Delete", subject=subject)),
    )
    return ui.stack(
        ui.heading(ui.editable(rename, subject.name), ui.tag(secrecy(subject), "odd")),
        ui.text(
            " · ".join(facts),
            (Named(f"#{tag}", link("pages", q=tag)) for tag in subject.tags),
            tone="muted",
        ),
        ui.row(
            ui.primary(tap(saga, pages.reveal_page, subject=subject)),
            picture_panels.handing_out(saga, subject),
            tap(saga, pages.hide_page, subject=subject),
            tap(saga, tonight.pin_note, subject=subject),
            sheet != link("about", subject) and ui.go("Sheet", sheet),
            ui.menu("More", more),
            css="no-print",
        ),
        css="page-head",
    )


def _own_head(saga: Screen, page: OwnNote) -> ui.Content:
    writer, about = saga.find(Seat, page.owner), saga.find(Subject, page.about)
    is_mine = page.owner == saga.seat.id
    return ui.stack(
        ui.heading(ui.editable(ask(saga, notebook.rename_own_page, page=page), page.name)),
        ui.text(
            notebook.who_reads(saga, page) if is_mine else f"By {writer}.",
            about and Named(f"Open {about}", link("about", about)),
            tone="muted",
        ),
        ui.row(
            tap(saga, notebook.share_page, page=page),
            tap(saga, notebook.unshare_page, page=page),
            ui.danger(tap(saga, notebook.delete_own_page, page=page)),
            css="no-print",
        ),
        css="page-head",
    )


@ui.panel
def page_text(saga: Screen, subject: Subject) -> ui.Content:
    title = "Notes, for all who know this page" if saga.is_gm else "Notes"
    is_note = isinstance(subject, Note)
    return _text(saga, subject, "notes", "Text" if is_note else title, "Edit")


@ui.panel
def gm_text(saga: Screen, subject: Subject) -> ui.Content:
    if not saga.is_gm or isinstance(subject, OwnNote):
        return None
    return _text(saga, subject, "gm_notes", f"For {saga.wording.gm} only", "Edit secrets")


def _text(saga: Screen, subject: Subject, field: str, title: str, edit: str) -> ui.Content:
    editor = writing.may_write(saga, subject, field) and ui.go(edit, editor_of(subject, field))
    empty = editor and ui.text("Nothing yet. It takes Markdown, and [[links]].", tone="muted")
    return ui.card(title, notes(saga, getattr(subject, field), subject) or empty, side=editor)


@ui.panel
def page_plots(saga: Screen, person: Character) -> ui.Content:
    return [ui.drawing("notes/plot.html", plot) for plot in fortunes.plots(saga, person)]
