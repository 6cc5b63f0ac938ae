"""Small habits that every chapter shares: whose dice these are, who may hear, and how often."""

import re

from games.engine import GM_ONLY, Play, Roll
from games.southern_gothic.sheet import Sheet

OWN_ROLL = re.compile(r"(?P<what>.+) \((?P<notation>[^()]+)\)( #\d+)?")


def roll_for(play: Play, sheet: Sheet | str, what: str, notation: str) -> Roll:
    """A roll that is this character's and not God's. Its name is how a complaint finds it."""
    return play.roll(f"{sheet}'s {what} ({notation})", notation)


def mind_the_hidden(play: Play, *sheets: Sheet | None) -> None:
    """An entry that names someone whom the players have not met is God's alone."""
    if any(sheet and sheet.audience is not None for sheet in sheets):
        play.keep_between(GM_ONLY)


def meet(play: Play, sheet: Sheet) -> None:
    if sheet.audience is not None:
        play.show(sheet, None)


def confront(play: Play, one: Sheet, other: Sheet) -> None:
    """Whoever comes up against a player's character has been met."""
    if not (one.is_npc and other.is_npc):
        meet(play, one)
        meet(play, other)


def known_as(sheet: Sheet) -> str:
    return sheet.name if sheet.audience is None else "a stranger"


def once_a_day(play: Play, sheet: Sheet, what: str, *, rule: str, times: int = 1) -> None:
    often = "once" if times == 1 else "twice"
    reason = f"{what} is {often} a day, and {sheet} must wait for midnight."
    play.require(sheet.today.count(what) < times, reason, rule=rule)
    sheet.today.append(what)


def once_a_gothic(play: Play, sheet: Sheet, what: str, *, rule: str) -> None:
    play.require(what not in sheet.this_gothic, f"{what} is once a Gothic.", rule=rule)
    sheet.this_gothic.append(what)
