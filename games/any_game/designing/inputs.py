"""The inputs that the designer's forms share."""

from collections.abc import Callable
from typing import Any

from games.any_game.model.design import Design
from games.engine import State

# Each of these starts a form's input at what the thing being changed has now, or at `new`.


def of_field(name: str, new: object) -> Callable[..., Any]:
    return lambda field: getattr(field, name) if field else new


def of_roll(name: str, new: object) -> Callable[..., Any]:
    return lambda roll: getattr(roll, name) if roll else new


def of_outcome(name: str, new: object) -> Callable[..., Any]:
    return lambda outcome: getattr(outcome, name) if outcome else new


def of_design(part: str, name: str) -> Callable[[State], Any]:
    return lambda play: getattr(getattr(play.the(Design), part), name)
