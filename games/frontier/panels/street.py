"""The street: where everyone in a fight stands."""

from collections import Counter
from math import ceil, isqrt

from games.engine import Screen, ui, view
from games.frontier.model.fight import FEET_IN_A_STRIDE, Fight
from games.frontier.model.sheet import Sheet, is_able
from games.kit import fight_panels

MOST_MARKS = 50
TALLEST = 6
HEIGHT_OF_ONE = 23


@view
class Token:
    # In percent of the width, and pixels.
    x: float
    y: int
    aside: int
    initials: str
    side: str
    is_down: bool
    is_unseen: bool
    cover: bool


@view
class Street:
    strides: int
    ground: int
    marks: tuple[float, ...]
    tokens: tuple[Token, ...]


def street(saga: Screen, fight: Fight) -> ui.Content:
    """Everyone along one line, but for the foes whom the posse has lost sight of."""
    shown = [
        (sheet, one)
        for one in fight.fighters
        if not one.out and (saga.is_gm or one.side == "party" or not one.sneaking)
        if (sheet := saga.find(Sheet, one.id))
    ]
    if not shown:
        return None
    crowds = Counter(one.feet for _, one in shown)
    left, span = min(crowds), max(max(crowds) - min(crowds), FEET_IN_A_STRIDE)
    # A crowd in one spot stands in columns. The Table has width to spare, and a phone has height.
    crowd = max(crowds.values())
    tallest = min(crowd, max(2, isqrt(crowd)) if saga.is_gm else TALLEST)
    ground = tallest * HEIGHT_OF_ONE + 2

    def along(feet: int) -> float:
        return round(6 + 88 * feet / span, 1)

    tokens, placed = [], Counter[int]()
    for sheet, one in shown:
        column, height = divmod(placed[one.feet], tallest)
        placed[one.feet] += 1
        token = Token(
            x=along(one.feet - left),
            y=ground + 11 - (height + 1) * HEIGHT_OF_ONE,
            aside=column * HEIGHT_OF_ONE * (1 if 2 * (one.feet - left) < span else -1),
            initials=fight_panels.initials_of(sheet.name),
            side=one.side,
            is_down=not is_able(sheet),
            is_unseen=one.sneaking or one.is_hidden,
            cover=one.cover,
        )
        tokens.append(token)
    strides = ceil(span / FEET_IN_A_STRIDE)
    marks = range(0, span + 1, FEET_IN_A_STRIDE) if strides <= MOST_MARKS else ()
    drawn = Street(strides, ground, tuple(map(along, marks)), tuple(tokens))
    return ui.drawing("frontier/street.html", drawn)
