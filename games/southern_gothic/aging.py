"""God's rolled time jump, and dying of old age at the end of it."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from fractions import Fraction
from functools import cache
from itertools import islice, takewhile
from typing import Annotated, ClassVar, Literal

from games.common.timekeeping import is_running, jump_to
from games.engine import (
    GM,
    GM_ONLY,
    PLAYERS,
    Ask,
    Jump,
    Locked,
    Open,
    Phrase,
    Play,
    Prompt,
    Roll,
    Scene,
    State,
    aside,
    bad,
    calendar,
    chance,
    good,
    move,
    percent,
    total,
)
from games.southern_gothic import days
from games.southern_gothic.checks import vibes
from games.southern_gothic.model import death
from games.southern_gothic.model.sheet import Sheet, is_human
from games.southern_gothic.model.traits import Vibe

DEATH_INDEX = 76
MOST_NAMED = 10

Unit = Literal["hours", "days", "weeks", "months", "years"]


class TimeRoll(Scene, kind="southern_gothic.TimeRoll"):
    """The dice are down, and the group is settling on a unit."""

    faces: Open[Locked[list[int]]] = []


class OldAge(Prompt, kind="southern_gothic.OldAge"):
    age: Open[Locked[int]]

    holds_time: ClassVar[bool] = True

    def applies(self, play: Play) -> bool:
        sheet = play.find(Sheet, self.owner)
        return bool(sheet and is_human(sheet))


def _is_rolled(play: State) -> bool:
    return bool(play.find(TimeRoll))


@move("Roll a time jump", by=GM, when=lambda play: is_running(play) and not _is_rolled(play))
def roll_time_jump(play: Play) -> None:
    roll = play.roll("How much time passes", "2d6")
    play.begin(TimeRoll(faces=roll.faces))
    play.title = "God reaches for the calendar"
    play.say(roll, total(roll.total), aside("hours, days, weeks, months or years?"))
    play.turn_to("table")


@move("Jump", by=GM, when=lambda play: is_running(play) and _is_rolled(play))
def take_time_jump(play: Play, unit: Annotated[Unit, Ask("Unit")] = "days") -> None:
    rolled = play.get(TimeRoll)
    play.remove(rolled)
    arrived = jump_to(play, calendar.later(play.now, sum(rolled.faces), unit), unit)
    play.title = f"{sum(rolled.faces)} {unit} pass" if arrived else "Time passes"


@move("Never mind", by=GM, when=_is_rolled)
def drop_time_jump(play: Play) -> None:
    play.remove(play.get(TimeRoll))
    play.title = "Time stays put"


def is_fatal(age: int, roll: int) -> bool:
    return age - roll >= DEATH_INDEX


def dice_of(sheet: Sheet) -> str:
    return "5d20" if sheet.vibe is Vibe.METHUSELAH else "d20"


@cache
def odds_of_dying(age: int, dice: str) -> Fraction:
    return chance(dice, lambda roll: is_fatal(age, roll))


def at_risk(sheets: Iterable[Sheet], moment: datetime) -> Iterator[tuple[Sheet, int]]:
    mortal = (s for s in sheets if is_human(s) and not s.aging_stopped)
    return ((s, age) for s in mortal if (age := s.age_on(moment)) and vibes.is_old(age))


def time_ahead(play: Play, jump: Jump) -> None:
    party = [*at_risk(play.party(Sheet), jump.target)] if jump.is_long else []
    townsfolk = _eldest_at_risk(play, jump.target) if jump.is_long else []
    for sheet, age in party:
        odds = odds_of_dying(age, dice_of(sheet))
        play.foresee(f"{sheet} will be {age} and must roll against old age. To die:", odds)
    if townsfolk:
        named = ", ".join(
            f"{sheet} ({age}, {percent(odds_of_dying(age, dice_of(sheet)))})"
            for sheet, age in townsfolk[:MOST_NAMED]
        )
        more = ", and others who are no older" if townsfolk[MOST_NAMED:] else ""
        play.foresee(f"Townsfolk who may die of old age: {named}{more}.")
    if not (party or townsfolk):
        play.foresee("Nobody risks old age.")


def _eldest_at_risk(state: State, moment: datetime) -> list[tuple[Sheet, int]]:
    """One more than a form names, which tells whether there are others."""

    def was_born_long_ago(sheet: Sheet) -> bool:
        return sheet.born is not None and vibes.is_old(calendar.age(sheet.born, moment))

    old = takewhile(was_born_long_ago, state.eldest_npcs(Sheet))
    return [*islice(at_risk(old, moment), MOST_NAMED + 1)]


def time_arrives(play: Play, jump: Jump) -> None:
    if not jump.is_long or play.now == jump.origin:
        return
    for sheet in days.everyone(play):
        days.make_daily_rolls(play, sheet, nights=1, dawns=1)
    for sheet, age in [*at_risk(days.everyone(play), play.now)]:
        if sheet.is_npc:
            roll = play.roll(f"Old age for {sheet}", dice_of(sheet), secret=True)
            play.say(sheet.name, *_death_index(age, roll), to=GM_ONLY)
            if is_fatal(age, roll.total):
                death.die(play, sheet, f"died of old age at {age}")
        else:
            play.add(OldAge(owner=sheet.id, title=f"{sheet} is {age}, and feeling it", age=age))
            play.say(f"{sheet} is {age}, and must roll against old age.")


@move("Roll against old age", by=PLAYERS)
def roll_old_age(play: Play, prompt: OldAge) -> None:
    sheet = play.get(Sheet, prompt.owner)
    # God may have set the clock forward, or changed the birthday, while this waited.
    age = max(prompt.age, sheet.age_on(play.now) or 0)
    play.title = f"{sheet} rolls against old age"
    needed = f"{age - DEATH_INDEX + 1} or more on {dice_of(sheet)} to live"
    play.foresee(needed, 1 - odds_of_dying(age, dice_of(sheet)))
    roll = play.roll("old age", dice_of(sheet), by=sheet)
    play.say(*_death_index(age, roll))
    if is_fatal(age, roll.total):
        death.die(play, sheet, f"died of old age at {age}")


def _death_index(age: int, roll: Roll) -> list[Phrase]:
    verdict = bad("Dead") if is_fatal(age, roll.total) else good("Still kicking")
    return [roll, aside(f"from {age}: Death Index"), total(age - roll.total), verdict]
