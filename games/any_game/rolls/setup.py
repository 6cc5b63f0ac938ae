"""One of the design's rolls with all of its choices made: its dice, and its odds."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, partial
from typing import Literal

from games.any_game.model import bands
from games.any_game.model.design import DIFFICULTY, Design, GameRoll, SheetField, Vocabulary
from games.any_game.model.sheet import Sheet
from games.engine import Dice, Play, Refusal, formulas, odds, parse_roll, spelling

Edge = Literal["neither", "advantage", "disadvantage"]
MOST_CHOICES = 2


def best(sheet: Sheet, choices: Sequence[SheetField]) -> SheetField | None:
    numbers = sheet.numbers()
    return max(choices, key=lambda one: numbers.get(one.name, 0), default=None)


@dataclass(frozen=True)
class Setup:
    design: Design
    sheet: Sheet
    roll: GameRoll
    # For each section that it names. With none, the sheet's highest is used.
    chosen: Sequence[SheetField | None] = (None, None)
    difficulty: int = 0
    bonus: int = 0
    edge: Edge = "neither"
    # By each condition's words.
    conditions: dict[str, int] = field(default_factory=dict)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return self.design.vocabulary()

    @cached_property
    def picks(self) -> dict[str, str]:
        """The name of the number that stands for each section."""
        choices, sections = self.vocabulary.choices, self.vocabulary.sections_of(self.roll)
        return {
            section: str(chosen or best(self.sheet, choices[section]))
            for section, chosen in zip(sections, self.chosen, strict=False)
        }

    @property
    def name(self) -> str:
        picks = " and ".join(self.picks.values())
        return f"{self.roll} with {picks}" if picks else self.roll.name

    @cached_property
    def dice(self) -> Dice:
        edge = "" if self.edge == "neither" else f" {self.edge[:3]}"
        bonus = self.bonus + sum(self.conditions.values())
        return self.parsed(self.roll.formula + edge, bonus=bonus)

    @property
    def takes_an_edge(self) -> bool:
        try:
            self.parsed(f"{self.roll.formula} adv")
        except Refusal:
            return False
        return True

    def parsed(self, formula: str, *, bonus: int = 0, **more: int) -> Dice:
        numbers = self.sheet.numbers() | more
        names = *self.vocabulary.names, *more
        text = formulas.replaced(formula, names, self.picks) if self.picks else formula
        return parse_roll(text, numbers | {DIFFICULTY: self.difficulty}, bonus=bonus)

    def chances(self) -> list[tuple[str, bool, Fraction]] | None:
        """Each outcome's name, whether it is welcome, and its chance. None if that is slow."""
        falls = odds.falls(self.dice, partial(bands.is_special, self.roll))
        if falls is None:
            return None
        found: dict[tuple[str, bool], Fraction] = defaultdict(Fraction)
        found.update({(one.name, one.is_welcome): Fraction() for one in self.roll.outcomes})
        for fall, likelihood in falls.items():
            if outcome := bands.outcome_of(self.roll, fall):
                found[outcome.name, outcome.is_welcome] += likelihood
            elif fall.passed is not None and likelihood:
                found["Success" if fall.passed else "Failure", fall.passed] += likelihood
            elif self.roll.outcomes and likelihood:
                found["No outcome", False] += likelihood
        return [(name, is_welcome, chance) for (name, is_welcome), chance in found.items()]

    def foresee(self, play: Play) -> None:
        reading, chances = spelling.reading(self.dice), self.chances()
        if chances is None:
            play.foresee(f"{reading}. It has too many results to work out the odds.")
        elif not chances:
            play.foresee(f"{reading}: {spelling.prospects(self.dice)}")
        else:
            play.foresee(
                reading, sum((chance for _, welcome, chance in chances if welcome), Fraction())
            )
            play.foresee(
                " · ".join(f"{name} {odds.percent(chance)}" for name, _, chance in chances)
            )
