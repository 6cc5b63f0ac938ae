"""Checks, the actions table, and the skills and keepsakes that sway them."""

import re
from typing import Annotated

from games.common.written_rolls import WrittenRoll
from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Locked,
    Mine,
    Open,
    Play,
    State,
    Table,
    TableRow,
    aside,
    is_living,
    move,
    one_of,
)
from games.frontier import wounds
from games.frontier.dice.pools import Pool, pool
from games.frontier.dice.results import Result
from games.frontier.model import fight
from games.frontier.model.belongings import Use
from games.frontier.model.sheet import Sheet, is_able, once_a_day
from games.frontier.model.traits import DEXTERITY, LUCK, Attribute, Purpose, Skill
from games.kit import CalledRoll, Who, calls

FOR_THE_RACONTEUR = {
    Result.HALF_SUCCESS: "Part of it works, or all of it at a price.",
    Result.BOTH_CRITICALS: "It goes very right and very wrong at once.",
    Result.MIRACLE: "Whatever the bind, this is the way out of it.",
}


class Action(TableRow):
    primary: Attribute = LUCK
    secondary: Attribute | None = None
    purpose: Purpose | None = None
    # Whether it takes a hand off a bleeding wound.
    hands: bool = False

    def dice(self, state: State, sheet: Sheet) -> Pool:
        return pool(state, sheet, self.primary, self.secondary, self.purpose)


ACTIONS = Table.load(__file__, "actions", Action)

Secondary = Annotated[Attribute | None, Ask("Helped by")]
For = Annotated[Purpose | None, Ask("For")]
Difficult = Annotated[bool, Ask("Difficult: needs a 6")]
Keepsake = Annotated[bool, Ask("Use a keepsake")]
Hands = Annotated[
    bool,
    Ask(
        "It takes a hand off the wound",
        initial=lambda attribute: attribute is DEXTERITY,
        when=lambda sheet: sheet.bleeding,
    ),
]
Extra = Annotated[int, Ask("Extra dice", low=-5, high=5)]


class CalledCheck(CalledRoll, kind="frontier.CalledCheck"):
    what: Open[Locked[str]] = ""
    attribute: Open[Locked[Attribute]]
    secondary: Open[Locked[Attribute | None]] = None
    purpose: Open[Locked[Purpose | None]] = None
    difficult: Open[Locked[bool]] = False
    hands: Open[Locked[bool]] = False


@move("Roll", by=PLAYERS, when=is_living)
def check(
    play: Play,
    sheet: Mine[Sheet],
    attribute: Attribute,
    secondary: Secondary = None,
    purpose: For = None,
    difficult: Difficult = False,
    keepsake: Keepsake = False,
    extra: Extra = 0,
    hands: Hands = False,
) -> None:
    play.title = play.title or f"{sheet} · {attribute} check"
    play.require(sheet.hp, f"{sheet} must cheat death first.", rule="HP and death")
    dice = pool(play, sheet, attribute, secondary, purpose).plus("extra", extra)
    dice = dice.with_keepsake(play, keepsake).foresee(play, difficult=difficult)
    if hands:
        wounds.warn_of_bleeding(play, sheet)
    result = dice.check(play, difficult=difficult)
    if result in FOR_THE_RACONTEUR:
        play.say(aside(FOR_THE_RACONTEUR[result]))
    if hands:
        wounds.use_hands(play, sheet)


@move("Try it", by=PLAYERS, when=is_able)
def attempt(
    play: Play,
    sheet: Mine[Sheet],
    action: Annotated[str, one_of(ACTIONS)],
    difficult: Difficult = False,
    keepsake: Keepsake = False,
    extra: Extra = 0,
) -> None:
    row = play.table(ACTIONS).row(action)
    play.title = f"{sheet} · {row.text}"
    fight.spend(play, sheet)
    check(
        play, sheet, row.primary, row.secondary, row.purpose, difficult, keepsake, extra, row.hands
    )


@move("Call for a check", by=GM)
def call_check(
    play: Play,
    sheets: Who[Sheet],
    attribute: Attribute,
    secondary: Secondary = None,
    purpose: For = None,
    difficult: Difficult = False,
    what: Annotated[str, Ask(hidden=True)] = "",
    hands: Annotated[bool, Ask(hidden=True)] = False,
) -> None:
    asked = f"{what or attribute}{' (difficult)' if difficult else ''}"
    roll = CalledCheck(
        title=f"Check: {asked}",
        what=what,
        attribute=attribute,
        secondary=secondary,
        purpose=purpose,
        difficult=difficult,
        hands=hands,
    )
    calls.call(play, sheets, roll)
    play.title = f"The Raconteur calls for a check: {asked}"


def _as_written(found: re.Match[str]) -> dict[str, object]:
    return found.groupdict("") | {"difficult": bool(found["difficult"])}


ANY = "|".join(Attribute)
WRITTEN_CHECK = WrittenRoll(
    call_check,
    rf"(?P<difficult>difficult )?(?P<attribute>{ANY})(?: ?\+ ?(?P<secondary>{ANY}))? check",
    example="Smarts + Luck check",
    inputs=_as_written,
)


@move("Roll", by=PLAYERS)
def answer_check(play: Play, prompt: CalledCheck, keepsake: Keepsake = False) -> None:
    sheet = play.get(Sheet, prompt.owner)
    play.title = f"{sheet} · {prompt.what}" if prompt.what else ""
    asked = prompt.attribute, prompt.secondary, prompt.purpose, prompt.difficult
    check(play, sheet, *asked, keepsake=keepsake, hands=prompt.hands)


@move("Bless", by=PLAYERS, when=lambda sheet: is_able(sheet) and sheet.carried(Use.BIBLE))
def bless(
    play: Play, sheet: Mine[Sheet], whom: Annotated[Sheet, Ask(options=fight.company)]
) -> None:
    """A verse from the bible adds one die to their next roll."""
    once_a_day(play, sheet, Use.BIBLE)
    whom.blessed = True
    play.title = f"{sheet} reads a verse over {sheet.word_for(whom)}"
    play.say("+1 die on their next roll.")


def _can_sing(sheet: Sheet) -> bool:
    knows_a_tune = Skill.SONG_BIRD in sheet.skills and bool(sheet.owner)
    return knows_a_tune and is_able(sheet) and not sheet.singing


@move("Sing a tune", by=PLAYERS, when=_can_sing)
def sing(play: Play, sheet: Mine[Sheet]) -> None:
    fight.spend(play, sheet)
    sheet.singing = True
    play.title = f"{sheet} strikes up a tune"
    play.say("NPCs roll Smarts with one die fewer until the clock moves on or a fight ends.")
