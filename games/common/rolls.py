"""The chronicle's box: rolls as people type them, and notes."""

import re
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from games.engine import (
    PLAYERS,
    Ask,
    Character,
    Dice,
    Mine,
    Phrase,
    Play,
    Prose,
    Refusal,
    Roll,
    State,
    TypedRoll,
    aside,
    bad,
    beside,
    find_rolls,
    good,
    move,
    odds,
    read_typed,
    spelling,
    total,
)

# Text with no other letter than "d" names no number, so its sheet need not be read.
MAY_NAME_A_NUMBER = re.compile(r"[^\W\ddD]")
MOST_READINGS = 3
# Whose numbers a roll may name. With none, those of the seat's newest character.
# Anyone's sheet will do. Only the party's are suggested, or each form would read every NPC's.
Whose = Annotated[
    Mine[Character] | None,
    Ask(hidden=True, options=lambda play: play.party(Character), suggests=True),
]


class RollPreview(NamedTuple):
    text: str
    odds: str = ""
    chance: Fraction | None = None


@move("Roll or note", by=PLAYERS)
def say(
    play: Play,
    text: Annotated[Prose, Ask("A roll such as 2d6+3, or a note")],
    to: Annotated[Literal["all", "secret"], Ask(hidden=True)] = "all",
    sheet: Whose = None,
) -> None:
    if to == "secret":
        play.keep_between([] if play.is_gm else [play.seat])
    with beside("text"):
        parts = read(play, text, sheet)
    rolls = [part for part in parts if isinstance(part, TypedRoll)]
    if len(rolls) < len(parts):
        play.title = play.seat.name
        play.say(*(phrase for part in parts for phrase in _in_a_note(play, part)))
    else:
        play.title = f"{play.seat.name} rolls {', '.join(map(_as_typed, rolls))}"
        roll_all(play, rolls)


def read(play: State, text: str, sheet: Character | None = None) -> list[TypedRoll | str]:
    """It may name the numbers that this seat sees on the sheet, or on its own newest."""
    numbers: dict[str, int] = {}
    if MAY_NAME_A_NUMBER.search(text):
        mine = [sheet] if sheet else [] if play.is_gm else play.mine(play.game.sheet)
        numbers = play.viewer.numbers(mine[-1]) if mine else {}
    return read_typed(text, numbers)


def roll_all(play: Play, rolls: list[TypedRoll]) -> None:
    for dice, times, remark in rolls:
        for _ in range(times):
            play.say(*shown(dice, play.roll(dice.notation, dice)), remark)


def shown(dice: Dice, roll: Roll, *, verdict: bool = True) -> list[Phrase]:
    """The dice, their arithmetic and the total, and then whether it met its target."""
    working, needed = spelling.working(dice, roll)
    phrases: list[Phrase] = [roll, aside(working), total(roll.total)]
    if dice.counts_successes:
        phrases.append(aside("success" if roll.total == 1 else "successes"))
    if needed:
        phrases.append(aside(needed))
    if needed and verdict:
        phrases.append(good("Success") if roll.passed else bad("Failure"))
    return phrases


def readings(play: State, text: str) -> list[RollPreview]:
    """What the box shows before anything is sent. It raises what sending would."""
    parts = read(play, text)
    rolls = [part for part in parts if isinstance(part, TypedRoll)]
    if not rolls:
        hint = " Put dice in [brackets] to roll them." if find_rolls(text) else ""
        return [RollPreview(f"A note.{hint}")]
    return [reading(roll, with_odds=at < MOST_READINGS) for at, roll in enumerate(rolls)]


def reading(roll: TypedRoll, *, with_odds: bool = True) -> RollPreview:
    dice, times, remark = roll
    text = f"{times} rolls of " * (times > 1) + spelling.reading(dice) + (remark and f" “{remark}”")
    if not with_odds:
        return RollPreview(text)
    if not odds.are_quick(dice):
        return RollPreview(text, "Too many results to work out the odds.")
    if dice.check:
        return RollPreview(text, chance=odds.chance_to_pass(dice))
    return RollPreview(text, spelling.prospects(dice))


def only_rolls(parts: list[TypedRoll | str]) -> list[TypedRoll]:
    rolls = [part for part in parts if isinstance(part, TypedRoll)]
    if len(rolls) < len(parts):
        raise Refusal("That is not a roll. Start with the dice, as in 2d6+1.")
    return rolls


def _as_typed(roll: TypedRoll) -> str:
    return f"{roll.times}x " * (roll.times > 1) + roll.dice.notation


def _in_a_note(play: Play, part: TypedRoll | str) -> list[Phrase]:
    if isinstance(part, str):
        return [part]
    dice, times, remark = part
    rolled = [shown(dice, play.roll(dice.notation, dice)) for _ in range(times)]
    return [aside(_as_typed(part)), *(phrase for one in rolled for phrase in one), remark]
