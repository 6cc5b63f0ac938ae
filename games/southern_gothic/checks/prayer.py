"""Prayer, the monkey's paw and Plagues."""

from typing import Annotated

from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Mine,
    Play,
    Table,
    TableRow,
    aside,
    bad,
    chance,
    good,
    move,
    odd,
    percent,
    quote,
)
from games.kit import CalledRoll
from games.southern_gothic.checks.attribute_tests import AttributeTest, Result
from games.southern_gothic.model.limits import once_a_day
from games.southern_gothic.model.sheet import Sheet, is_in_play
from games.southern_gothic.model.traits import Attribute, Grace, Vibe

PLAGUES = Table.load(__file__, "plague", TableRow)
PRAYER_DR = 16
HOLY_ROLLER_DR = 14
PRAYER = "Prayer"
ANSWERED = "An answered Prayer"


class Prayer(CalledRoll, kind="southern_gothic.Prayer"):
    """Spoken, and not yet rolled. This is God's moment to veto it."""


@move("Pray", by=PLAYERS, when=is_in_play)
def pray(play: Play, sheet: Mine[Sheet], words: Annotated[str, Ask("Dear Lord…")] = "") -> None:
    """Say it aloud, and write it down if it should go in the chronicle."""
    once_a_day(play, sheet, PRAYER, rule="Prayer")
    play.title = f"{sheet} prays"
    _foresee(play, _test(play, sheet))
    how = "Aloud, for all to hear." if play.secret_among is None else "Under their breath."
    play.say(quote(words) if words else aside(how))
    play.add(Prayer(owner=sheet.id, title=f"“{words}”" if words else f"{sheet} is praying"))


@move("Amen", by=PLAYERS)
def roll_prayer(play: Play, prompt: Prayer) -> None:
    sheet = play.get(Sheet, prompt.owner)
    play.title = f"{sheet} says Amen"
    test = _test(play, sheet)
    _foresee(play, test)
    roll = test.throw()
    result = test.judge(roll.total)
    shown = *test.shown(roll), aside(f"vs {test.dr}")
    if _is_plagued(sheet, result):
        play.say(*shown, bad("Smitten"))
        plague(play, sheet)
    elif not _is_answered(sheet, result):
        play.say(*shown, bad("In vain"))
    else:
        play.say(*shown, good("Answered"))
        _answer(play, sheet, result)


@move("Veto", by=GM)
def veto_prayer(play: Play, prompt: Prayer) -> None:
    sheet = play.get(Sheet, prompt.owner)
    play.keep_between(sheet.audience)
    play.title = f"God says no to {sheet}"


def plague(play: Play, sheet: Sheet) -> None:
    roll, row = play.draw(PLAGUES)
    play.say(roll, f"A Plague falls on {sheet}.", row.text, milestone=True)


def _test(play: Play, sheet: Sheet) -> AttributeTest:
    dr = HOLY_ROLLER_DR if sheet.vibe is Vibe.HOLY_ROLLER else PRAYER_DR
    return AttributeTest(play, sheet, Attribute.BIBLE, dr)


def _is_godless(sheet: Sheet) -> bool:
    return sheet.grace in {Grace.LIBERAL, Grace.ANTI_CHRIST}


def _is_plagued(sheet: Sheet, result: Result) -> bool:
    if _is_godless(sheet):
        return result is not Result.CRITICAL_SUCCESS
    return result is Result.CRITICAL_FAILURE


def _is_answered(sheet: Sheet, result: Result) -> bool:
    return result.passed and not _is_godless(sheet) and ANSWERED not in sheet.this_gothic


def _foresee(play: Play, test: AttributeTest) -> None:
    sheet = test.sheet
    plagued = chance("2d6", lambda roll: _is_plagued(sheet, test.judge(roll)))
    answered = chance("2d6", lambda roll: _is_answered(sheet, test.judge(roll)))
    play.foresee(f"2d6 {test.arithmetic} against DR {test.dr}", answered)
    play.foresee(f"Chance of a Plague: {percent(plagued)}.")


def _answer(play: Play, sheet: Sheet, result: Result) -> None:
    sheet.this_gothic.append(ANSWERED)
    if result is Result.CRITICAL_SUCCESS:
        play.say(good(f"God answers {sheet}, with blessings on top."), milestone=True)
        return
    roll = play.roll("God's answer", "d6")
    kindly = good(f"God answers {sheet} kindly.")
    twisted = odd(f"God answers {sheet} with a monkey's paw.")
    play.say(roll, twisted if roll.total % 2 else kindly, milestone=True)
