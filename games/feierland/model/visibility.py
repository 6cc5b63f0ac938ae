"""Who hears of a character's dice, and of what befalls them."""

from games.engine import Phrase, Play, Roll
from games.feierland.model.sheet import Sheet


def known_as(sheet: Sheet) -> str:
    return sheet.name if sheet.audience is None else "something unseen"


def roll_for(play: Play, sheet: Sheet, what: str, notation: str) -> Roll:
    return play.roll(what, notation, by=sheet, secret=sheet.audience is not None)


def tell(play: Play, sheet: Sheet, *phrases: Phrase, milestone: bool = False) -> None:
    play.say(*phrases, to=sheet.audience, milestone=milestone)


def announce(play: Play, sheet: Sheet, *phrases: Phrase, milestone: bool = False) -> None:
    """For harm that anyone who sees them would notice, even if its cause is a secret."""
    play.announce("Harm is done", sheet, *phrases, milestone=milestone)
