"""Pages for people, places, factions and notes, and showing them to the players."""

from typing import Annotated, Literal

from games.engine import (
    GM,
    GM_ONLY,
    PLAYERS,
    Ask,
    Bond,
    Character,
    Faction,
    Hidden,
    Kin,
    Locked,
    Mine,
    Note,
    Open,
    Person,
    Place,
    Play,
    Prompt,
    Refusal,
    Seat,
    State,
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
KIN = {
    "none": "No kin",
    "parent": "The first is the parent",
    "spouse": "Married",
    "sibling": "Siblings",
    "other kin": "Other kin",
}


class Tie(Bond, kind="Tie"):
    """A Bond that the GM drew, which no game's rules read."""


class Handout(Prompt, kind="Handout"):
    subject: Open[Locked[str]]


def _is_the_gms(subject: Subject) -> bool:
    return not subject.owner


def _take_back(play: Play, subject: Subject, seats: set[str] | None = None) -> None:
    for handout in play.all(Handout):
        if handout.subject == subject.id and (seats is None or handout.owner in seats):
            play.remove(handout)


AnySubject = Annotated[Subject, Ask("Page")]


@move("Add a page", by=GM)
def add_page(
    play: Play,
    sort: Annotated[Sort, Ask("For a")],
    name: str,
    secret: Hidden = True,
) -> None:
    play.keep_between(GM_ONLY if secret else None)
    play.turn_to("about", play.add(SORTS[sort](name=name, audience=play.audience)))
    play.title = f"A new {sort}: {name}"


@move("Reveal", by=GM, when=lambda subject: subject.audience is not None)
def reveal_page(play: Play, subject: AnySubject) -> None:
    play.show(subject, None)
    play.title = f"{subject} is revealed"


@move("Hide", by=GM, when=lambda subject: subject.audience != [] and _is_the_gms(subject))
def hide_page(play: Play, subject: AnySubject) -> None:
    play.show(subject, [])
    _take_back(play, subject)
    play.keep_between(GM_ONLY)
    play.title = f"{subject} is hidden"


@move("Hand out", by=GM)
def hand_out_page(
    play: Play,
    subject: AnySubject,
    to: Annotated[list[Seat], Ask(low=1, initial=lambda play: play.players)] = [],
) -> None:
    """It opens on their phones, and they can find it again among the pages."""
    if not to:
        raise Refusal("Nobody has a seat yet.")
    everyone = len(to) == len(play.players)
    if subject.audience is not None:
        play.show(subject, None if everyone else sorted({*subject.audience, *(s.id for s in to)}))
    play.keep_between(None if everyone else to)
    play.title = f"A handout: {subject}"
    _take_back(play, subject, {seat.id for seat in to})
    for seat in to:
        play.add(Handout(owner=seat.id, title=play.title, subject=subject.id))


@move("Got it", by=PLAYERS)
def read_handout(play: Play, prompt: Handout) -> None:
    play.keep_between([prompt.owner])
    play.title = "Handout read"


@move("Delete a page", by=GM, when=lambda subject: type(subject) in SORTS.values())
def delete_page(play: Play, subject: AnySubject) -> None:
    """Undo brings it back."""
    for bond in play.bonds_of(subject) if isinstance(subject, Character) else ():
        play.remove(bond)
    _take_back(play, subject)
    play.remove(subject)
    play.keep_between(GM_ONLY)
    play.title = f"{subject} is deleted"
    play.turn_to("pages")


@move("Set a portrait", by=PLAYERS)
def set_portrait(
    play: Play, subject: Mine[AnySubject], portrait: Annotated[str, Ask(hidden=True)] = ""
) -> None:
    subject.portrait = portrait
    play.keep_between(subject.audience)
    play.title = f"{subject} has {'a new' if portrait else 'no'} portrait"


def _anyone(play: State) -> list[Character]:
    return play.all(Character)


@move("Add a tie", by=GM)
def add_tie(
    play: Play,
    first: Annotated[Character, Ask("Between", options=_anyone, suggests=True)],
    second: Annotated[Character, Ask("And", options=_anyone, suggests=True)],
    text: Annotated[str, Ask("What they are to each other")],
    kin: Annotated[Kin, Ask(options=KIN)] = "none",
    secret: Hidden = False,
) -> None:
    """It shows on the map, and if they are kin on the family tree. No rule reads it."""
    if first is second:
        raise Refusal("Choose two different people.", field="second")
    play.add(
        Tie(first=first.id, second=second.id, text=text, kin=kin, audience=[] if secret else None)
    )
    known = not secret and first.audience is None and second.audience is None
    play.keep_between(None if known else GM_ONLY)
    play.title = f"{first} and {second}"
    play.say(text)


@move("Cut a tie", by=GM)
def cut_tie(play: Play, tie: Tie) -> None:
    play.remove(tie)
    play.keep_between(GM_ONLY)
    play.say(tie.text)
