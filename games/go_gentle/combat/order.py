"""The GM sets the order. The kit's "Act now" is the other way to change it."""

from games.engine import GM, Play, State, move
from games.go_gentle.model.fight import Fight
from games.go_gentle.model.sheet import Sheet
from games.kit import turns


def _order(play: State) -> list[str]:
    return [one.id for one in play.the(Fight).fighters if not one.out]


@move("Act earlier", by=GM, when=lambda play, sheet: sheet.id in _order(play)[1:], small=True)
def act_earlier(play: Play, sheet: Sheet) -> None:
    """They swap with the one before. Nobody gains or loses a turn by it."""
    fight, order = play.get(Fight), _order(play)
    at = order.index(sheet.id)
    *ahead, passed = (play.get(Sheet, id) for id in order[:at])
    turns.put_first(fight, [*ahead, sheet])
    if fight.is_turn_of(passed) and any(turns.waiting(play, fight, sheet.id)):
        turns.give(play, fight, sheet.id)
    play.title = f"{sheet} acts before {passed}"
