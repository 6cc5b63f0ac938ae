"""Sentences: prison, death row, and the Governor's telephone."""

from datetime import datetime
from typing import Annotated, ClassVar

from games.engine import (
    GM,
    PLAYERS,
    SCREENFUL,
    Ask,
    Mine,
    Play,
    Prompt,
    State,
    aside,
    bad,
    calendar,
    chance,
    good,
    is_living,
    move,
    odd,
)
from games.southern_gothic.model import death, events
from games.southern_gothic.model.sheet import Sheet, is_undying
from games.southern_gothic.model.traits import Custody
from games.southern_gothic.town import places

YEARS_PER_MURDER = 5
STAY = 9
PARDON = 10


class Sentence(events.Fated, kind="southern_gothic.Sentence"):
    """The day on which a sentence ends, one way or the other."""

    def spare(self, play: Play, sheet: Sheet) -> None:
        _commute(play, sheet)


def in_custody(state: State) -> list[Sheet]:
    """Those outside the party are found by their summaries, since a town may have thousands."""
    held = [custody for custody in Custody if custody is not Custody.FREE]
    pages = (one for words in held for one in state.pages.search(words, "npcs", last=SCREENFUL))
    others = (state.find(Sheet, id) for id in dict.fromkeys(page.id for page in pages))
    return [sheet for sheet in (*state.party(Sheet), *others) if sheet and sheet.custody in held]


def _commute(play: Play, sheet: Sheet) -> None:
    sheet.custody = Custody.LIFE
    play.say(f"{sheet} is in prison for life, unless God sets them free.", milestone=True)


class Release(Sentence, kind="southern_gothic.Release"):
    def befall(self, play: Play, sheet: Sheet) -> None:
        _set_free(sheet)
        play.say(good(f"{sheet} walks out of prison."), to=sheet.audience, milestone=True)


class ExecutionDay(Prompt, kind="southern_gothic.LastMile"):
    holds_time: ClassVar[bool] = True

    def dismissed(self, play: Play) -> None:
        _commute(play, play.get(Sheet, self.owner))


class Execution(Sentence, kind="southern_gothic.Execution"):
    def befall(self, play: Play, sheet: Sheet) -> None:
        play.say(bad(f"They come for {sheet}."), to=sheet.audience)
        play.add(ExecutionDay(owner=sheet.id, title=f"The day of {sheet}'s execution"))


def sentence(play: Play, sheet: Sheet, murders: int) -> str:
    """Gives the sentence in words. One that is lighter than they are serving changes nothing."""
    roll = play.roll("The sentence", "d6")
    if sheet.custody is Custody.DEATH_ROW:
        words = f"{sheet} is on death row already."
    elif roll.total % 2 and places.has_death_penalty(play):
        months = play.roll("Months to the execution", "2d6")
        due = _condemn(play, sheet, calendar.later(play.now, months.total, "months"))
        play.say(months, aside("months"))
        words = f"{sheet} is sentenced to die on {calendar.spell_date(due)}."
    elif roll.total % 2 or sheet.custody is Custody.LIFE:
        events.call_off(play, sheet, Sentence)
        sheet.custody = Custody.LIFE
        words = f"{sheet} gets life in prison."
    else:
        words = f"{sheet} gets {_imprison(play, sheet, murders)} years in prison."
    play.say(roll, bad(words), milestone=True)
    return words


def _imprison(play: Play, sheet: Sheet, murders: int) -> int:
    roll = play.roll("Years in prison", "10d6")
    years = roll.total + YEARS_PER_MURDER * murders
    play.say(roll, aside(f"+{YEARS_PER_MURDER * murders} for the counts"))
    start = max([play.now, *(one.due for one in play.all(Release) if one.who == sheet.id)])
    events.call_off(play, sheet, Sentence)
    due = calendar.later(start, years, "years")
    play.add(Release(title=f"Release of {sheet}", due=due, who=sheet.id, audience=sheet.audience))
    sheet.custody = Custody.PRISON
    return years


def _condemn(play: Play, sheet: Sheet, due: datetime) -> datetime:
    events.call_off(play, sheet, Sentence)
    play.add(
        Execution(title=f"Execution of {sheet}", due=due, who=sheet.id, audience=sheet.audience)
    )
    sheet.custody = Custody.DEATH_ROW
    return due


@move("Roll for a pardon", by=PLAYERS)
def roll_for_pardon(
    play: Play,
    prompt: ExecutionDay,
    method: Annotated[str, Ask("If it comes to it, by", low=1)] = "the electric chair",
) -> None:
    sheet = play.get(Sheet, prompt.owner)
    play.keep_between(sheet.audience)
    play.title = f"{sheet} waits on the Governor"
    play.foresee("A 9 is a stay, and a 10 is life", chance("d10", lambda n: n >= STAY))
    roll = play.roll("pardon", "d10", by=sheet)
    if roll.total == PARDON:
        sheet.custody = Custody.LIFE
        play.say(roll, good(f"The Governor calls, and {sheet} gets life instead."), milestone=True)
    elif roll.total == STAY:
        weeks = play.roll("Weeks of the stay", "2d6")
        _condemn(play, sheet, calendar.later(play.now, weeks.total, "weeks"))
        play.say(roll, odd(f"{sheet} gets a stay of {weeks.total} weeks."), weeks, milestone=True)
    elif is_undying(sheet):
        sheet.custody = Custody.LIFE
        play.say(roll, odd(f"{sheet} lives through {method}, and gets life."), milestone=True)
    else:
        play.say(roll, "The telephone does not ring.")
        death.die(play, sheet, f"was executed by {method}")


def follow_custody(play: Play, sheet: Sheet) -> None:
    """After God sets it by hand: the old sentence's dates go, and the new one gets its own."""
    _clear_dates(play, sheet)
    sheet.benched &= sheet.is_locked_up
    if sheet.custody is Custody.DEATH_ROW:
        months = play.roll("Months to the execution", "2d6")
        due = _condemn(play, sheet, calendar.later(play.now, months.total, "months"))
        play.say(months, f"The execution is on {calendar.spell_date(due)}.")
    elif sheet.custody is Custody.PRISON:
        play.say(f"{sheet} gets {_imprison(play, sheet, murders=1)} years in prison.")


def _clear_dates(play: Play, sheet: Sheet) -> None:
    events.call_off(play, sheet, Sentence)
    play.remove_all(ExecutionDay, owner=sheet.id)


def _set_free(sheet: Sheet) -> None:
    sheet.custody, sheet.benched = Custody.FREE, False


@move("Set free", by=GM, when=lambda sheet: is_living(sheet) and sheet.is_locked_up)
def set_free(play: Play, sheet: Sheet) -> None:
    """By parole, a pardon or a tunnel."""
    _clear_dates(play, sheet)
    _set_free(sheet)
    play.keep_between(sheet.audience)
    play.title = "The gate opens"
    play.say(good(f"{sheet} is free."), milestone=True)


@move(
    "Bench them",
    by=PLAYERS,
    when=lambda sheet: sheet.owner and sheet.is_locked_up and not (sheet.benched or sheet.fate),
)
def bench(play: Play, sheet: Mine[Sheet]) -> None:
    """Make another character while this one does their time. They come back on release."""
    sheet.benched = True
    play.title = f"{sheet} does their time offstage"


@move("Play them again", by=PLAYERS, when=lambda sheet: sheet.benched)
def unbench(play: Play, sheet: Mine[Sheet]) -> None:
    sheet.benched = False
    play.title = f"{sheet} is back in the story"
