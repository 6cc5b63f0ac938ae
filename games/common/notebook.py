"""Each player's own pages. The GM can read them, and the other players only those shared."""

from typing import Annotated

from games.engine import (
    LONGEST_NOTE,
    PLAYERS,
    Ask,
    Mine,
    OwnNote,
    Play,
    Refusal,
    State,
    Subject,
    digest,
    move,
)

MOST_PAGES = 500
KEPT = "Kept"


def _is_a_player(play: State) -> bool:
    return not play.is_gm


def _is_its_writer(play: State, page: OwnNote) -> bool:
    return page.owner == play.seat.id


def who_reads(state: State, page: OwnNote | None = None) -> str:
    if page and page.audience is None:
        return "Everyone at the table can read this."
    return f"{state.wording.gm_title} can read your notes. The other players cannot."


def about(state: State, subject: Subject) -> OwnNote | None:
    return state.find(OwnNote, _id_for(state, subject.id))


def keep(play: Play, text: str) -> OwnNote:
    """Add to the seat's page of things kept, or to the next such page once that is full."""
    number = 1
    while (page := play.find(OwnNote, _id_for(play, f"{KEPT} {number}"))) and (
        len(page.notes) + len(text) > LONGEST_NOTE
    ):
        number += 1
    name = KEPT if number == 1 else f"{KEPT} {number}"
    page = page or _new(play, name, _id_for(play, f"{KEPT} {number}"))
    page.notes = f"{page.notes}\n\n{text}".strip()
    return page


@move("Write a page", by=PLAYERS, when=_is_a_player, final=True)
def add_own_page(play: Play, name: Annotated[str, Ask("Its title")]) -> None:
    _open(play, _new(play, name))


@move("Write a note on", by=PLAYERS, when=_is_a_player, final=True)
def add_note_about(play: Play, subject: Annotated[Subject, Ask("Page")]) -> None:
    page = about(play, subject) or _new(play, f"About {subject}", _id_for(play, subject.id))
    page.about = subject.id
    _open(play, page)


@move("Rename", by=PLAYERS, when=_is_its_writer, small=True)
def rename_own_page(
    play: Play,
    page: Mine[OwnNote],
    name: Annotated[str, Ask("Its title", low=1, initial=lambda page: page.name)],
) -> None:
    play.keep_between(page.audience)
    play.title, page.name = f"{page} is now called {name}", name


@move(
    "Share with the table",
    by=PLAYERS,
    when=lambda play, page: _is_its_writer(play, page) and page.audience is not None,
)
def share_page(play: Play, page: Mine[OwnNote]) -> None:
    play.show(page, None)
    play.title = f"{play.seat.name} shares a page: {page}"


@move("Stop sharing", by=PLAYERS, when=lambda page: page.audience is None)
def unshare_page(play: Play, page: Mine[OwnNote]) -> None:
    play.show(page, [page.owner])
    play.keep_between(page.audience)
    play.title = f"{page} is no longer shared"


@move("Delete", by=PLAYERS, when=_is_its_writer)
def delete_own_page(play: Play, page: Mine[OwnNote]) -> None:
    """Undo brings it back."""
    play.remove(page)
    play.keep_between([page.owner])
    play.title = f"{page} is deleted"
    play.turn_to("notes")


def _id_for(state: State, what: str) -> str:
    return f"{OwnNote.family}-{digest(state.seat.id, what)}"


def _new(play: Play, name: str, id: str = "") -> OwnNote:
    if sum(page.owner == play.seat.id for page in play.pages.listed("notebook")) >= MOST_PAGES:
        raise Refusal(f"A notebook holds {MOST_PAGES} pages. Delete one first.")
    return play.add(OwnNote(id=id, name=name, owner=play.seat.id))


def _open(play: Play, page: OwnNote) -> None:
    play.keep_between([play.seat])
    play.quiet, play.button = True, "Write"
    play.turn_to("write", page)
