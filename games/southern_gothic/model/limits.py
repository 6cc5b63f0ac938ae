"""What can be done only once a day, or once a Gothic."""

from games.engine import Play
from games.southern_gothic.model.sheet import Sheet


def once_a_day(play: Play, sheet: Sheet, what: str, *, rule: str, times: int = 1) -> None:
    often = "once" if times == 1 else "twice"
    reason = f"{what} is {often} a day, and {sheet} must wait for midnight."
    play.require(sheet.today.count(what) < times, reason, rule=rule)
    sheet.today.append(what)


def once_a_gothic(play: Play, sheet: Sheet, what: str, *, rule: str) -> None:
    play.require(what not in sheet.this_gothic, f"{what} is once a Gothic.", rule=rule)
    sheet.this_gothic.append(what)
