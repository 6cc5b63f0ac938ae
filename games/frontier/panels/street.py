"""The street: where everyone in a fight stands."""

from collections import Counter
from math import ceil, isqrt
from typing import NamedTuple

from games.engine import Screen, Slot, panel, view
from games.frontier.model.fight import FEET_IN_A_STRIDE, Combatant
from games.frontier.model.sheet import is_able
from games.kit import fight_panels

MOST_MARKS = 50
TALLEST = 6
HEIGHT_OF_ONE = 23


class Figure(NamedTuple):
    name: str
    side: str
    feet: int
    is_down: bool
    is_unseen: bool
    cover: bool


@view
class Token:
    figure: Figure
    initials: str
    # In percent of the width, and pixels.
    x: float
    y: int
    aside: int


@view
class Street:
    strides: int
    ground: int
    marks: tuple[float, ...]
    tokens: tuple[Token, ...]


def of(here: list[Combatant], *, for_the_gm: bool) -> Slot | None:
    """The players are not shown the foes whom the posse has lost sight of."""
    figures = tuple(
        Figure(
            sheet.name,
            one.side,
            one.feet,
            not is_able(sheet),
            one.sneaking or one.is_hidden,
            one.cover,
        )
        for sheet, one in here
        if for_the_gm or one.side == "party" or not one.sneaking
    )
    return street(for_the_gm, figures) if figures else None


@panel("frontier/street.html")
def street(saga: Screen, is_wide: bool, figures: tuple[Figure, ...]) -> Street:
    crowds = Counter(one.feet for one in figures)
    left, span = min(crowds), max(max(crowds) - min(crowds), FEET_IN_A_STRIDE)
    # A crowd in one spot stands in columns. The Table has width to spare, and a phone has height.
    crowd = max(crowds.values())
    tallest = min(crowd, max(2, isqrt(crowd)) if is_wide else TALLEST)
    ground = tallest * HEIGHT_OF_ONE + 2

    def along(feet: int) -> float:
        return round(6 + 88 * feet / span, 1)

    tokens, placed = [], Counter[int]()
    for one in figures:
        column, height = divmod(placed[one.feet], tallest)
        placed[one.feet] += 1
        y = ground + 11 - (height + 1) * HEIGHT_OF_ONE
        aside = column * HEIGHT_OF_ONE * (1 if 2 * (one.feet - left) < span else -1)
        initials = fight_panels.initials_of(one.name)
        tokens.append(Token(one, initials, along(one.feet - left), y, aside))
    strides = ceil(span / FEET_IN_A_STRIDE)
    marks = range(0, span + 1, FEET_IN_A_STRIDE) if strides <= MOST_MARKS else ()
    return Street(strides, ground, tuple(map(along, marks)), tuple(tokens))
