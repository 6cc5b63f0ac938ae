"""What a roll is made against."""

from typing import NamedTuple

# By difficulty, from 0.
DIFFICULTIES = (
    "Routine",
    "Simple",
    "Standard",
    "Demanding",
    "Difficult",
    "Challenging",
    "Intimidating",
    "Formidable",
    "Heroic",
    "Immortal",
    "Impossible",
)


class Obstacle(NamedTuple):
    """On a player's copy, a secret difficulty reads as None."""

    difficulty: int | None
    secret: bool = False
    name: str = ""
