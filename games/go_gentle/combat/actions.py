"""Who may act, and what uses up a turn."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.engine import Play
from games.go_gentle.model.fight import Fight
from games.go_gentle.model.sheet import Sheet
from games.kit import turns


def require_in_action(play: Play, sheet: Sheet) -> None:
    play.require(not sheet.out_of_action, f"{sheet} is out of action.", rule="Out of action")


@contextmanager
def taking_the_turn(play: Play, sheet: Sheet, target: Sheet) -> Iterator[None]:
    """Even outside a fight, they must be in action and have answered any blow on its way."""
    require_in_action(play, sheet)
    turns.require_answered(play, sheet)
    fight = play.the(Fight)
    if fight.of(sheet) and not fight.in_turns:
        play.require(False, "The GM has yet to end the round.", rule="The end of a round")
    else:
        turns.require_turn(play, sheet, target)
    yield
    turns.finish(play, sheet)


def note_exertion(play: Play, sheet: Sheet) -> None:
    if fighter := play.the(Fight).of(sheet):
        fighter.effort = "exerted"
