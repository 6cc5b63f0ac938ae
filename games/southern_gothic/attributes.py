"""Attribute Tests: 2d6 and a Score against a Difficulty Rating."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import Annotated

from games.asking import Ask, Locked, Mine
from games.chronicle import aside, bad, good, signed, total
from games.documents import Open
from games.moves import GM, PLAYERS, move
from games.odds import chance, totals
from games.play import Play
from games.records import Prompt
from games.southern_gothic.sheet import Attribute, Sheet, is_living

SNAKE_EYES = 2
DOUBLE_SIXES = 12

DR = Annotated[int, Ask("DR", low=1, high=40)]


class Result(Enum):
    CRITICAL_FAILURE = bad("Critical Failure")
    FAILURE = bad("Failure")
    SUCCESS = good("Success")
    CRITICAL_SUCCESS = good("Critical Success")

    @property
    def passed(self) -> bool:
        return self in {Result.SUCCESS, Result.CRITICAL_SUCCESS}


@dataclass(frozen=True)
class AttributeTest:
    sheet: Sheet
    attribute: Attribute
    dr: int

    @property
    def score(self) -> int:
        return self.sheet.attributes[self.attribute]

    def judge(self, dice: int) -> Result:
        if dice == SNAKE_EYES:
            return Result.CRITICAL_FAILURE
        if dice == DOUBLE_SIXES:
            return Result.CRITICAL_SUCCESS
        return Result.SUCCESS if dice + self.score >= self.dr else Result.FAILURE

    @property
    def odds(self) -> Fraction:
        return chance(totals("2d6"), lambda dice: self.judge(dice).passed)

    def roll(self, play: Play) -> Result:
        play.foresee(f"2d6 + {self.score} against DR {self.dr}", self.odds)
        roll = play.roll(f"{self.sheet}'s {self.attribute} test", "2d6")
        result = self.judge(roll.total)
        arithmetic = aside(f"{signed(self.score)} {self.attribute} =")
        play.say(
            roll, arithmetic, total(roll.total + self.score), aside(f"vs {self.dr}"), result.value
        )
        return result


class CalledTest(Prompt):
    attribute: Open[Locked[Attribute]]
    dr: Open[Locked[int]]


@move("Roll", by=PLAYERS, when=is_living)
def attribute_test(play: Play, sheet: Mine[Sheet], attribute: Attribute, dr: DR = 10) -> None:
    play.title = f"{sheet} · {attribute} test"
    AttributeTest(sheet, attribute, dr).roll(play)


@move("Call for a test", by=GM)
def call_test(
    play: Play,
    sheets: Annotated[list[Sheet], Ask("Who", options=lambda play: play.party(Sheet))],
    attribute: Attribute,
    dr: DR = 10,
) -> None:
    play.title = f"God asks for {attribute}, DR {dr}"
    play.say(", ".join(sheet.name for sheet in sheets))
    for sheet in sheets:
        play.add(CalledTest(owner=sheet.id, title=play.title, attribute=attribute, dr=dr))


@move("Roll", by=PLAYERS)
def answer_test(play: Play, prompt: CalledTest) -> None:
    attribute_test(play, play.get(Sheet, prompt.owner), prompt.attribute, prompt.dr)
