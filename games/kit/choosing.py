"""Inputs that choose among the players' characters."""

from typing import Annotated, TypeVar

from games.engine import Ask, Character, State

C = TypeVar("C", bound=Character)


def the_party(play: State) -> list[Character]:
    return play.party(play.game.sheet)


def companions(play: State, sheet: C) -> list[C]:
    return [other for other in play.party(type(sheet)) if other.id != sheet.id]


# Some of the party, starting as all who are here.
Who = Annotated[
    list[C], Ask(low=1, options=the_party, initial=lambda play: play.present(play.game.sheet))
]
