"""Ties that the GM draws between people."""

from typing import Annotated

from games.common import choosing
from games.engine import GM, GM_ONLY, Ask, Bond, Character, Hidden, Kin, Play, Refusal, State, move

PEOPLE = "party", "npcs", "gone"
KIN = {
    "none": "No kin",
    "parent": "The first is the parent",
    "spouse": "Married",
    "sibling": "Siblings",
    "other kin": "Other kin",
}


class Tie(Bond, kind="Tie"):
    """A Bond that the GM drew, which no game's rules read."""


def _anyone(play: State, look_for: str) -> dict[str, str]:
    return choosing.options(play, PEOPLE, look_for)


def _anyone_else(play: State, first: Character, look_for: str) -> dict[str, str]:
    found = choosing.options(play, PEOPLE, look_for)
    return {id: name for id, name in found.items() if id != first.id}


@move("Add a tie", by=GM)
def add_tie(
    play: Play,
    first: Annotated[Character, Ask("Between", options=_anyone, suggests=True)],
    second: Annotated[Character, Ask("And", options=_anyone_else, suggests=True)],
    text: Annotated[str, Ask("What they are to each other")],
    kin: Annotated[Kin, Ask(options=KIN)] = "none",
    secret: Hidden = False,
) -> None:
    """It shows under Ties, and if they are kin on the family tree. No rule reads it."""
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


def _is_all_that_hides_it(play: State, tie: Bond) -> bool:
    people = (play.find(Character, id) for id in tie.ends)
    return tie.audience is not None and all(one and one.audience is None for one in people)


@move("Reveal", by=GM, when=_is_all_that_hides_it)
def reveal_tie(play: Play, tie: Bond) -> None:
    play.show(tie, None)
    first, second = (play.get(Character, id) for id in tie.ends)
    play.title = "A secret comes out"
    play.say(f"{first} and {second}: {tie.text}", milestone=True)


@move("Make it secret", by=GM, when=lambda tie: tie.audience is None)
def hide_tie(play: Play, tie: Tie) -> None:
    play.show(tie, [])
    play.keep_between(GM_ONLY)
    play.say(tie.text)
