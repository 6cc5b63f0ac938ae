"""A character's one action a round. They end the turn themselves, having moved or rerolled."""

from games.engine import Character, Play
from games.kit import turns
from games.old_gods.model.fight import Fight
from games.old_gods.model.sheet import Sheet

RULE = "Rounds and initiative"


def spend(play: Play, sheet: Sheet, *targets: Character) -> None:
    """Outside a fight, anyone may act at any time."""
    turns.require_turn(play, sheet, *targets)
    if play.the(Fight).is_turn_of(sheet):
        play.require(not sheet.has_acted, f"{sheet} has taken this turn's action.", rule=RULE)
        sheet.has_acted = True
