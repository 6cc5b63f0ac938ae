"""Attribute Tests: 2d6 and a Score against a Difficulty Rating."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from games.common.written_rolls import WrittenRoll
from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Locked,
    Mine,
    Open,
    Phrase,
    Play,
    Roll,
    State,
    Table,
    TableRow,
    aside,
    bad,
    chance,
    critical,
    good,
    move,
    percent,
    signed,
    total,
)
from games.kit import CalledRoll, calls, conditions
from games.southern_gothic.checks import vibes
from games.southern_gothic.model.sheet import Sheet, is_in_play
from games.southern_gothic.model.traits import Attribute, Vibe

SNAKE_EYES = 2
DOUBLE_SIXES = 12
HIGHEST_DR = 40
MOST_NAMED_DRS = 10
PILLS = {Attribute.BOUNCE: 1, Attribute.BRAINS: -1}
PILLBILLY_PILLS = {Attribute.BOUNCE: 2, Attribute.BRAINS: -2, Attribute.BRAWN: 1}

DR = Annotated[int, Ask("DR", low=1, high=HIGHEST_DR)]
Boosted = Annotated[bool, Ask("Use your vibe")]


class Difficulty(TableRow):
    dr: Annotated[int, Field(ge=1, le=HIGHEST_DR)] | None = None


DIFFICULTIES = Table.load(__file__, "difficulty_rating", Difficulty)


def named_difficulties(state: State) -> dict[int, str]:
    """In a pasted table with no DR column, a row's number is its DR."""
    return {row.dr or row.low: row.text for row in state.table(DIFFICULTIES).rows[:MOST_NAMED_DRS]}


class Result(Enum):
    CRITICAL_FAILURE = auto()
    FAILURE = auto()
    SUCCESS = auto()
    CRITICAL_SUCCESS = auto()

    @property
    def passed(self) -> bool:
        return self in {Result.SUCCESS, Result.CRITICAL_SUCCESS}


CRITICALS = {
    Result.CRITICAL_FAILURE: critical(bad("Critical Failure")),
    Result.CRITICAL_SUCCESS: critical(good("Critical Success")),
}


def standing_modifiers(sheet: Sheet, attribute: Attribute) -> dict[str, int]:
    """Those on every test of it, by their reasons."""
    pills = PILLBILLY_PILLS if sheet.vibe is Vibe.PILLBILLY else PILLS
    return {
        "load": -sheet.load_penalty,
        "pills": pills.get(attribute, 0) * sheet.high,
        "the blues": -sheet.blue,
    }


@dataclass(frozen=True)
class AttributeTest:
    play: Play
    sheet: Sheet
    attribute: Attribute
    dr: int = 0
    boosted: bool = False
    verse: str = ""

    @property
    def boost(self) -> vibes.Boost | None:
        return vibes.boost_for(self.sheet, self.attribute) if self.boosted else None

    @property
    def modifiers(self) -> dict[str, int]:
        sheet, others = self.sheet, standing_modifiers(self.sheet, self.attribute)
        for name, amount in conditions.modifiers(self.play, sheet).items():
            others[name] = others.get(name, 0) + amount
        if self.boost:
            others[self.boost.name.lower()] = self.boost.bonus
        score = sheet.score(self.attribute) + others.pop(self.attribute, 0)
        return {self.attribute.value: score} | {name: n for name, n in others.items() if n}

    @property
    def bonus(self) -> int:
        return sum(self.modifiers.values())

    @property
    def arithmetic(self) -> str:
        return " ".join(f"{signed(amount)} {name}" for name, amount in self.modifiers.items())

    def judge(self, dice: int) -> Result:
        if dice == SNAKE_EYES:
            return Result.CRITICAL_FAILURE
        if dice == DOUBLE_SIXES:
            return Result.CRITICAL_SUCCESS
        return Result.SUCCESS if dice + self.bonus >= self.dr else Result.FAILURE

    @property
    def odds(self) -> Fraction:
        return chance("2d6", lambda dice: self.judge(dice).passed)

    def throw(self) -> Roll:
        if self.boost:
            self.boost.indulge(self.play, self.sheet, self.verse)
        return self.play.roll(f"{self.attribute} test", "2d6", by=self.sheet)

    def shown(self, roll: Roll) -> list[Phrase]:
        return [roll, aside(f"{self.arithmetic} ="), total(roll.total + self.bonus)]

    def roll(self, success: str = "Success", failure: str = "Failure") -> Result:
        play = self.play
        play.foresee(f"2d6 {self.arithmetic} against DR {self.dr}", self.odds)
        roll = self.throw()
        result = self.judge(roll.total)
        outcome = CRITICALS.get(result) or (good(success) if result.passed else bad(failure))
        play.say(*self.shown(roll), aside(f"vs {self.dr}"), outcome)
        if result in CRITICALS:
            why = "Double sixes succeed" if result.passed else "Snake eyes fail"
            play.say(aside(f"{why}, whatever the odds."))
        if self.boost:
            self.boost.wear_off(play, self.sheet, passed=result.passed)
        return result


class CalledTest(CalledRoll, kind="southern_gothic.CalledTest"):
    attribute: Open[Locked[Attribute]]
    dr: Open[Locked[int]]


@move("Attribute Test", by=PLAYERS, when=is_in_play)
def attribute_test(
    play: Play,
    sheet: Mine[Sheet],
    attribute: Attribute,
    dr: DR = 10,
    boosted: Boosted = False,
    verse: str = "",
) -> None:
    play.title, play.button = f"{sheet} · {attribute} test", "Roll"
    AttributeTest(play, sheet, attribute, dr, boosted, verse).roll()


def party(play: State) -> list[Sheet]:
    return list(filter(is_in_play, play.party(Sheet)))


def _present(play: State) -> list[Sheet]:
    return [sheet for sheet in party(play) if not play.is_absent(sheet)]


@move("Call for a test", by=GM)
def call_test(
    play: Play,
    sheets: Annotated[list[Sheet], Ask("Who", options=party, initial=_present)],
    attribute: Attribute,
    dr: DR = 10,
) -> None:
    odds = [f"{one} {percent(AttributeTest(play, one, attribute, dr).odds)}" for one in sheets]
    play.foresee(" · ".join(odds))
    title = f"God asks for {attribute}, DR {dr}"
    calls.call(play, sheets, CalledTest(title=title, attribute=attribute, dr=dr))


ATTRIBUTE = f"(?P<attribute>{'|'.join(Attribute)})"
WRITTEN = WrittenRoll(
    call_test,
    rf"{ATTRIBUTE}(?: test| check| roll)?[,:]? (?:at |vs\.? )?(\()?DR ?(?P<dr>\d+)(?(2)\))",
    example="Bounce, DR 10",
)
WRITTEN_DR_FIRST = WrittenRoll(call_test, rf"DR ?(?P<dr>\d+) {ATTRIBUTE}", example="DR 10 Bounce")


@move("Roll", by=PLAYERS)
def answer_test(play: Play, prompt: CalledTest, boosted: Boosted = False, verse: str = "") -> None:
    sheet = play.get(Sheet, prompt.owner)
    attribute_test(play, sheet, prompt.attribute, prompt.dr, boosted, verse)
