"""The Prep tab's own sections: the GM's notes in their folders, fights, and players' notebooks."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate

from characters.screens.shelves import search_box
from games.common import filing, pages, tonight
from games.engine import (
    SCREENFUL,
    Brief,
    Named,
    Screen,
    Seat,
    ask,
    counted,
    editor_of,
    link,
    links,
    tap,
    ui,
)
from games.kit import FightRules, fight_panels
from sagas.screens import finding
from sagas.screens.tabs import shared

AT_ONCE = 200
NEWEST = 5
MOST_PASSAGES = 15
NUMBER = re.compile("[0-9]+")


@shared("prep", "Prep", gm_only=True, section=10, first_section="Notes")
@ui.panel
def prep(saga: Screen) -> ui.Content:
    folder, typed = filing.tidy(saga.query.get("folder", "")), saga.query.get("q", "").strip()
    new = ask(saga, pages.add_page, "New note", sort="note", preset={"folder": folder})
    top = ui.row(search_box(saga, "Words, a name or a tag"), ui.primary(new), css="finder")
    return top, _found(saga, typed) if typed else _folder(saga, folder)


def trail(folder: str) -> ui.Content:
    """The way down to a folder."""
    parts = folder.split("/") if folder else []
    paths = accumulate(parts, lambda outer, part: f"{outer}/{part}")
    steps = [Named(part, link("prep", folder=at)) for part, at in zip(parts, paths, strict=True)]
    return ui.row(Named("All notes", link("prep")), steps, css="trail no-print")


def _folder(saga: Screen, folder: str) -> ui.Content:
    within = [page for page in saga.pages.listed("note") if filing.is_within(page.folder, folder)]
    if not within:
        first = "No notes yet. Write one for your next session, or bring in those that you have."
        return folder and trail(folder), ui.empty("This folder is empty." if folder else first)
    depth = len(folder.split("/")) if folder else 0
    inner = Counter(page.folder.split("/")[depth] for page in within if page.folder != folder)
    here = sorted((page for page in within if page.folder == folder), key=lambda p: _order(p.name))
    rows = [_inner(folder, name, inner[name]) for name in sorted(inner, key=_order)]
    start = saga.query.get("from", "")
    skipped = int(start) if start.isdecimal() and len(start) < 9 else 0
    rows = [*rows[skipped:], *_notes(saga, here[max(0, skipped - len(rows)) :][: AT_ONCE + 1])]
    onward = Named("Next", link("prep", **{"folder": folder, "from": str(skipped + AT_ONCE)}))
    rename = ask(saga, filing.move_folder, "Rename folder", folder=folder) if folder else None
    return (
        folder and ui.line(trail(folder), ui.quiet(rename)),
        ui.card("", ui.items(rows[:AT_ONCE]), len(rows) > AT_ONCE and onward, css="files"),
        bool(inner and not folder)
        and ui.card(
            "Newest", ui.items(_notes(saga, within[:NEWEST], with_folders=True)), css="files"
        ),
    )


def _found(saga: Screen, typed: str) -> ui.Content:
    hits = saga.pages.search(typed, "note", last=SCREENFUL)
    passages = (finding.passage(saga, hit, typed) for hit in hits[:MOST_PASSAGES])
    rest = _notes(saga, hits[MOST_PASSAGES:], with_folders=True)
    return (
        trail(""),
        ui.drawing("notes/passages.html", tuple(filter(None, passages))),
        bool(rest) and ui.card("Also in", ui.items(rest), css="files"),
        not hits and ui.empty("No note has those words. Try fewer."),
    )


def _inner(folder: str, name: str, count: int) -> ui.Block:
    opener = Named(name, link("prep", folder=filing.tidy(f"{folder}/{name}")))
    return ui.item(ui.span(opener, tone="folder"), side=ui.small(counted(count, "note")))


def _notes(saga: Screen, notes: Iterable[Brief], *, with_folders: bool = False) -> list[ui.Block]:
    pinned, pin = saga.the(tonight.Tonight).note, tap(saga, tonight.pin_note)

    def pinning(page: Brief) -> ui.Content:
        if page.id == pinned:
            return ui.tag("Tonight", "good")
        return pin and ui.about(page.name, pin.given(pin.text, subject=page.id), css="link")

    return [
        ui.item(
            Named(page.name, link(*page.address)),
            page.audience != ()
            and ui.tag("revealed" if page.audience is None else "shown to some"),
            with_folders and ui.small(page.folder),
            side=(
                ui.small(" ".join(f"#{tag}" for tag in page.tags[:3])),
                pinning(page),
                Named("Edit", editor_of(page.id, "notes")),
            ),
        )
        for page in notes
    ]


def _order(name: str) -> str:
    """Session 2 comes before Session 10."""
    return NUMBER.sub(lambda number: number[0].zfill(9), links.key(name))


@shared(
    "prepared-fights",
    "Fights",
    gm_only=True,
    listed=False,
    under="prep",
    section=30,
    when=lambda saga: saga.game.using(FightRules),
)
@ui.panel
def fights(saga: Screen) -> ui.Content:
    return fight_panels.prepared_fights()


@shared("notebooks", "Players' notes", gm_only=True, listed=False, under="prep", section=80)
@ui.panel
def notebooks(saga: Screen) -> ui.Content:
    written = saga.pages.listed("notebook")

    def notebook(seat: Seat) -> ui.Content:
        rows = [
            ui.item(Named(page.name, link(*page.address)), ui.tag("shared" * (not page.audience)))
            for page in written
            if page.owner == seat.id
        ]
        return bool(rows) and ui.card(seat.name, ui.items(rows), css="files")

    if not written:
        return ui.empty("When players write in their Notes tab, you can read it here.")
    return (
        ui.text("The players are told that you can read these.", tone="muted"),
        ui.columns(map(notebook, saga.all(Seat))),
    )
