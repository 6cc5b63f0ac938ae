"""What every roll is made of: 3d6, plus Traits, minus Condition Penalty and age."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, NamedTuple

import icepool

from games.engine import (
    Ask,
    Phrase,
    Play,
    Prompt,
    State,
    Words,
    aside,
    bad,
    chance,
    critical,
    good,
    leading,
    signed,
    total,
    totals,
)
from games.go_gentle.model.ageing import age_penalty
from games.go_gentle.model.sheet import Sheet, Trait, Use, usual
from games.kit import conditions

ROLL = "roll"
DICE = "3d6"
TEN = 10
WORST, BEST = 3, 18


def traits_asked_for(play: State, prompt: Prompt) -> list[Trait]:
    return play.get(Sheet, prompt.owner).traits


# The inputs that every roll's form shares.
Traits = Annotated[list[Trait], Ask("Traits that apply")]
AnsweringTraits = Annotated[list[Trait], Ask("Traits that apply", options=traits_asked_for)]
Modifier = Annotated[int, Ask(low=-99, high=99)]
Ageless = Annotated[bool, Ask("Age doesn't matter here")]


def ask_for_power(use: Use) -> Ask:
    return Ask(
        "With a power",
        initial=lambda sheet: next(iter(usual(sheet.powers, use)), None),
    )


class Result(NamedTuple):
    total: int
    # The dice and the arithmetic, for the chronicle.
    working: tuple[Phrase, ...]
    # What the dice alone came to.
    natural: int

    def verdict(self, words: str, *, won: bool) -> Words:
        """Three sixes that win and three ones that lose only look like criticals."""
        toned = good(words) if won else bad(words)
        return critical(toned) if self.natural == (BEST if won else WORST) else leading(toned)


@dataclass(frozen=True)
class Check:
    sheet: Sheet
    terms: Sequence[tuple[int, str]]

    @classmethod
    def of(
        cls,
        play: State,
        sheet: Sheet,
        traits: Sequence[Trait],
        modifier: int = 0,
        ageless: bool = False,
    ) -> "Check":
        terms = [
            *((trait.rating, trait.name) for trait in traits),
            (modifier, "modifier"),
            *((by, text) for text, by in conditions.modifiers(play, sheet).items()),
            (-sheet.condition_penalty, "Condition"),
            (0 if ageless else -age_penalty(sheet, play.now), "age"),
        ]
        return cls(sheet, [(number, name) for number, name in terms if number])

    def __str__(self) -> str:
        if self.sheet.takes_ten:
            return f"a flat {total(TEN + self.bonus).text}"
        return f"{DICE}{signed(self.bonus)}" if self.bonus else DICE

    @property
    def bonus(self) -> int:
        return sum(number for number, _ in self.terms)

    @property
    def totals(self) -> icepool.Die[int]:
        return totals(str(TEN) if self.sheet.takes_ten else DICE) + self.bonus

    def chance_of(self, target_number: int) -> Fraction:
        """How likely the total is to meet or beat this."""
        return chance(self.totals, lambda reached: reached >= target_number)

    def roll(self, play: Play) -> Result:
        dice: Phrase
        if self.sheet.takes_ten:
            play.button = play.button or f"Take {TEN}"
            dice, reached = aside(f"takes {TEN}"), TEN + self.bonus
        else:
            # A player never gives the dice of someone else, though everyone may read them.
            unasked = not play.viewer.acts_for(self.sheet)
            dice = replace(play.roll(ROLL, DICE, secret=unasked, by=self.sheet), secret=False)
            reached = dice.total + self.bonus
        terms = (aside(f"{signed(number)} {name}") for number, name in self.terms)
        return Result(reached, (dice, *terms, aside("="), total(reached)), reached - self.bonus)
