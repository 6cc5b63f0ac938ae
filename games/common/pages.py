"""Pages for people, places, factions and notes, and showing them to the players."""

from typing import Annotated, Literal

from games.common import filing, handouts, memories
from games.common.pictures import AnyPage, MapPin
from games.common.ticks import Tick
from games.common.tonight import Tonight
from games.engine import (
    GM,
    GM_ONLY,
    Ask,
    Character,
    Faction,
    Hidden,
    Note,
    Person,
    Place,
    Play,
    Record,
    Subject,
    move,
)

Sort = Literal["person", "place", "faction", "note"]
SORTS: dict[Sort, type[Subject]] = {
    "person": Person,
    "place": Place,
    "faction": Faction,
    "note": Note,
}


def _is_the_gms(subject: Subject) -> bool:
    return not subject.owner


@move("Add a page", by=GM)
def add_page(
    play: Play,
    sort: Annotated[Sort, Ask("For a")],
    name: str,
    folder: filing.Folder = "",
    secret: Hidden = True,
) -> None:
    play.keep_between(GM_ONLY if secret else None)
    page = play.add(SORTS[sort](name=name, folder=filing.tidy(folder), audience=play.audience))
    play.turn_to("write" if sort == "note" else "about", page)
    play.title = f"A new {sort}: {name}"


def _is_a_hidden_note(subject: Subject) -> bool:
    return type(subject) is Note and subject.audience == []


@move("Make it a person or place", by=GM, when=_is_a_hidden_note)
def recast_note(
    play: Play,
    subject: AnyPage,
    sort: Annotated[Literal["person", "place", "faction"], Ask("It is about a")] = "person",
) -> None:
    """It moves to People with its words, picture and links. Its earlier versions stay behind."""
    kept = subject.model_dump(include=set(Subject.model_fields) - set(Record.model_fields))
    page = play.add(SORTS[sort](**kept, audience=[]))
    for pin in play.all(MapPin):
        if pin.owner == subject.id:
            pin.owner = page.id
        if pin.page == subject.id:
            pin.page = page.id
    for tick in play.all(Tick, owner=subject.id):
        tick.owner = page.id
    if play.the(Tonight).note == subject.id:
        play.keep(Tonight).note = page.id
    play.remove(subject)
    play.keep_between(GM_ONLY)
    play.title, play.button = f"{page} is now a {sort}", "Move it to People"
    play.turn_to("about", page)


@move("Reveal", by=GM, when=lambda subject: subject.audience is not None)
def reveal_page(
    play: Play, subject: AnyPage, from_afar: Annotated[bool, Ask(hidden=True)] = False
) -> None:
    play.show(subject, None)
    if from_afar:
        memories.hear_of(play, subject)
    else:
        memories.meet(play, subject)


@move("Hide", by=GM, when=lambda subject: subject.audience != [] and _is_the_gms(subject))
def hide_page(play: Play, subject: AnyPage) -> None:
    play.show(subject, [])
    handouts.withdraw(play, subject)
    play.keep_between(GM_ONLY)
    play.title = f"{subject} is hidden"


@move("Delete a page", by=GM, when=lambda subject: type(subject) in SORTS.values())
def delete_page(play: Play, subject: AnyPage) -> None:
    """Undo brings it back."""
    for bond in play.bonds_of(subject) if isinstance(subject, Character) else ():
        play.remove(bond)
    handouts.withdraw(play, subject)
    play.remove(subject)
    play.keep_between(GM_ONLY)
    play.title = f"{subject} is deleted"
    play.turn_to("prep" if isinstance(subject, Note) else "people")
