"""God's rolled time jump, and dying of old age at the end of it."""

from datetime import datetime
from fractions import Fraction
from functools import cache
from typing import Annotated, Literal

from games.common.timekeeping import is_running, jump_to
from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Jump,
    Locked,
    Open,
    Play,
    Prompt,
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
    totals,
)
from games.southern_gothic import days, death, vibes
from games.southern_gothic.manners import roll_for
from games.southern_gothic.sheet import Sheet, is_human
from games.southern_gothic.traits import Vibe

DEATH_INDEX = 76
MOST_NPCS_NAMED = 3

Unit = Literal["hours", "days", "weeks", "months", "years"]


class TimeRoll(Scene, kind="southern_gothic.TimeRoll"):
    """The dice are down, and the group is settling on a unit."""

    faces: Open[Locked[list[int]]] = []


class OldAge(Prompt, kind="southern_gothic.OldAge"):
    age: Open[Locked[int]]


def _is_rolled(play: State) -> bool:
    return bool(play.find(TimeRoll))


@move("Time jump", by=GM, when=lambda play: is_running(play) and not _is_rolled(play))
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
    play.title = f"{sum(rolled.faces)} {unit} pass"
    jump_to(play, calendar.later(play.now, sum(rolled.faces), unit), unit)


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
    return chance(totals(dice), lambda roll: is_fatal(age, roll))


def at_risk(state: State, moment: datetime) -> list[tuple[Sheet, int]]:
    mortal = (s for s in days.everyone(state) if is_human(s) and not s.aging_stopped)
    return [(s, age) for s in mortal if (age := s.age_on(moment)) and vibes.is_old(age)]


def time_ahead(play: Play, jump: Jump) -> None:
    old = at_risk(play, jump.target) if jump.is_long else []
    npcs = []
    for sheet, age in old:
        odds = odds_of_dying(age, dice_of(sheet))
        if sheet.is_npc:
            npcs.append((odds, f"{sheet} ({age}, {percent(odds)})"))
        else:
            play.foresee(f"{sheet} will be {age} and must roll against old age. To die:", odds)
    if npcs:
        named = [words for _, words in sorted(npcs, reverse=True)[:MOST_NPCS_NAMED]]
        more = f" and {len(npcs) - len(named)} more" if npcs[MOST_NPCS_NAMED:] else ""
        play.foresee(f"Townsfolk who may die of old age: {', '.join(named)}{more}.")
    if not old:
        play.foresee("Nobody risks old age.")


def time_arrives(play: Play, jump: Jump) -> None:
    if not jump.is_long or play.now == jump.origin:
        return
    for sheet in days.everyone(play):
        days.make_daily_rolls(play, sheet, nights=1, dawns=1)
    for sheet, age in at_risk(play, play.now):
        if sheet.is_npc:
            if is_fatal(age, play.roll(f"Old age for {sheet}", dice_of(sheet), secret=True).total):
                death.die(play, sheet, f"died of old age at {age}")
        else:
            play.add(OldAge(owner=sheet.id, title=f"{sheet} is {age}, and feeling it", age=age))
            play.say(f"{sheet} is {age}, and must roll against old age.")


@move("Roll against old age", by=PLAYERS)
def roll_old_age(play: Play, prompt: OldAge) -> None:
    sheet, age = play.get(Sheet, prompt.owner), prompt.age
    play.title = f"{sheet} rolls against old age"
    needed = f"{age - DEATH_INDEX + 1} or more on {dice_of(sheet)} to live"
    play.foresee(needed, 1 - odds_of_dying(age, dice_of(sheet)))
    roll = roll_for(play, sheet, "old age", dice_of(sheet))
    fatal = is_fatal(age, roll.total)
    index = aside(f"from {age}: Death Index"), total(age - roll.total)
    play.say(roll, *index, bad("Dead") if fatal else good("Still kicking"))
    if fatal:
        death.die(play, sheet, f"died of old age at {age}")
