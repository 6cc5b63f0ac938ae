"""Saving throws and skill checks: a d20, at or under a target."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, NamedTuple

from games.engine import (
    PLAYERS,
    Ask,
    Mine,
    Play,
    State,
    Words,
    aside,
    bad,
    chance,
    critical,
    good,
    ill_news,
    move,
    odd,
    signed,
    total,
)
from games.feierland.model.classes import Attribute, Calling
from games.feierland.model.fight import in_the_fray, take_action
from games.feierland.model.sheet import Sheet, is_ashore
from games.feierland.model.terms import INJURED, Modifier, Term, from_conditions, spell_out
from games.feierland.model.visibility import roll_for, tell

ALWAYS_FAILS = 20
MUDFIGHTING = "mudfighting"
PHYSICAL = {Attribute.STR, Attribute.DEX}
# Which injuries a check is taken to involve, until the player says otherwise.
LEANS_ON = {
    Attribute.STR: ("arms", "body"),
    Attribute.DEX: ("legs", "arms"),
    Attribute.CON: ("body",),
}
MISHAPS = ("A fire starts.", "Someone's mind gives way.", "Something comes that nobody called.")


class Way(StrEnum):
    NORMAL = "Normal"
    DIFFICULT = "Difficult"
    SAVE = "Save"


class Result(NamedTuple):
    face: int
    # How far under the target. Below zero, it failed.
    margin: int
    fumbled: bool = False

    @property
    def passed(self) -> bool:
        return self.margin >= 0 and not self.fumbled

    def verdict(self, sheet: Sheet) -> Words:
        if self.fumbled:
            return critical(bad("Fumble"))
        return good("Pass") if self.passed else ill_news(sheet, "Fail")


@dataclass(frozen=True)
class Check:
    sheet: Sheet
    attribute: Attribute
    way: Way = Way.NORMAL
    skill: str | None = None
    extras: Sequence[Term] = ()
    as_if_trained: bool = False

    @property
    def terms(self) -> list[Term]:
        sheet, score = self.sheet, self.sheet.attributes[self.attribute]
        picks = [skill for skill in sheet.skills if skill.name == self.skill]
        whole = self.way is Way.NORMAL or (self.way is Way.DIFFICULT and len(picks) > 1)
        terms = [(score, str(self.attribute)) if whole else (score // 2, f"half {self.attribute}")]
        if self.way is Way.SAVE:
            terms.append((sheet.level, "level"))
        elif picks:
            level = max(sheet.levels[p.calling] if p.calling else sheet.level for p in picks)
            terms.append((level, "trained"))
        elif self.as_if_trained:
            terms.append((sheet.levels[Calling.ROGUE], "as if trained"))
        if self.attribute in PHYSICAL and self.way is not Way.SAVE:
            terms.append((sheet.load, "load"))
        return [*terms, *self.extras]

    @property
    def target(self) -> int:
        return sum(number for number, _ in self.terms)

    @property
    def needs(self) -> str:
        """The target in words. Penalties can take it below zero."""
        return total(self.target).text

    @property
    def arithmetic(self) -> str:
        return spell_out(self.terms).removeprefix("+")

    def margin(self, face: int) -> int:
        return min(self.target - face, -1) if face == ALWAYS_FAILS else self.target - face

    @property
    def odds(self) -> Fraction:
        return chance("d20", lambda face: self.margin(face) >= 0)

    def foresee(self, play: Play) -> None:
        play.foresee(f"Roll {self.needs} or less: {self.arithmetic}", self.odds)

    def roll(self, play: Play, lead: str = "") -> Result:
        sheet, check = self.sheet, self
        die = roll_for(play, sheet, "save" if self.way is Way.SAVE else "check", "d20")
        boasting, sheet.boasting = sheet.boasting, False
        fumbled = boasting and die.total % 2 == 1
        if boasting and not fumbled:
            check = replace(self, as_if_trained=True)
        result = Result(die.total, check.margin(die.total), fumbled)
        sums = aside("needs"), total(check.target), aside(f"({check.arithmetic})")
        tell(play, sheet, lead, die, *sums, result.verdict(sheet))
        if fumbled:
            mishap = play.roll("what goes awry", "d3")
            tell(play, sheet, mishap, odd("Disaster:"), MISHAPS[mishap.total - 1])
        return result


def armour_penalty(sheet: Sheet) -> int:
    """To acrobatics: 2 in medium armour and 4 in heavy. A Fighter's counts a step lighter."""
    steps = sheet.armour.steps - bool(sheet.levels[Calling.FIGHTER])
    return -2 * max(0, steps - 1)


def circumstances(sheet: Sheet) -> dict[str, int]:
    """What might bear on this character's roll, if the task is of that sort."""
    possible = {
        "injury": INJURED * any(wound.hampers for wound in sheet.wounds),
        "acrobatics": armour_penalty(sheet),
        MUDFIGHTING: min(1, sheet.levels[Calling.FIGHTER]),
    }
    return {name: number for name, number in possible.items() if number}


def likely(sheet: Sheet, attribute: Attribute, way: Way) -> list[str]:
    """An Injury hampers actions, and a CON save is no action: it is only holding on."""
    if attribute is Attribute.CON and way is Way.SAVE:
        return []
    return ["injury"] if sheet.is_injured_in(*LEANS_ON.get(attribute, ("head",))) else []


def extras(play: State, sheet: Sheet, counting: Sequence[str], modifier: int = 0) -> list[Term]:
    numbers = circumstances(sheet)
    chosen = [(numbers[name], name) for name in counting]
    return [*chosen, *from_conditions(play, sheet), (modifier, "modifier")]


def usual(
    play: State, sheet: Sheet, attribute: Attribute, way: Way, skill: str | None = None
) -> Check:
    """The check as it stands before anyone adjusts it."""
    return Check(sheet, attribute, way, skill, extras(play, sheet, likely(sheet, attribute, way)))


def labelled(sheet: Sheet) -> dict[str, str]:
    return {name: f"{name.capitalize()} {signed(n)}" for name, n in circumstances(sheet).items()}


def skills_of(sheet: Sheet) -> list[str]:
    return list(dict.fromkeys(skill.name for skill in sheet.skills))


def _likely_in_a_save(sheet: Sheet, attribute: Attribute) -> list[str]:
    return likely(sheet, attribute, Way.SAVE)


Difficulty = Annotated[Way, Ask("The task is", options=[Way.NORMAL, Way.DIFFICULT])]
Counting = Annotated[list[str], Ask("What counts", options=labelled, initial=likely, when=labelled)]
Training = Annotated[str | None, Ask("Skill", options=skills_of, when=skills_of)]


@move("Make a check", by=PLAYERS, when=is_ashore)
def skill_check(
    play: Play,
    sheet: Mine[Sheet],
    attribute: Attribute,
    way: Difficulty = Way.NORMAL,
    skill: Training = None,
    counting: Counting = [],
    modifier: Modifier = 0,
) -> None:
    """A task that takes training is difficult."""
    play.title, play.button = f"{sheet} · {skill or attribute} check", "Roll"
    check = Check(sheet, attribute, way, skill, extras(play, sheet, counting, modifier))
    check.foresee(play)
    spend_on_mudfighting(play, sheet, counting)
    check.roll(play)


def spend_on_mudfighting(play: Play, sheet: Sheet, counting: Sequence[str]) -> None:
    """Whatever form it is rolled from, a dirty trick is the round's action."""
    if MUDFIGHTING in counting:
        take_action(play, sheet)


@move("Dirty trick", by=PLAYERS, when=in_the_fray)
def dirty_trick(
    play: Play,
    sheet: Mine[Sheet],
    attribute: Attribute = Attribute.DEX,
    way: Difficulty = Way.NORMAL,
    skill: Training = None,
    modifier: Modifier = 0,
) -> None:
    """Trip, shove or throw mud. It takes your action, and the GM says what comes of it."""
    play.title, play.button = f"{sheet} tries a dirty trick", "Roll"
    counting = likely(sheet, attribute, way) + [MUDFIGHTING] * (MUDFIGHTING in circumstances(sheet))
    check = Check(sheet, attribute, way, skill, extras(play, sheet, counting, modifier))
    check.foresee(play)
    take_action(play, sheet)
    check.roll(play)


@move("Make a saving throw", by=PLAYERS, when=is_ashore)
def saving_throw(
    play: Play,
    sheet: Mine[Sheet],
    attribute: Attribute,
    counting: Annotated[Counting, Ask(initial=_likely_in_a_save)] = [],
    modifier: Modifier = 0,
) -> None:
    play.title, play.button = f"{sheet} · {attribute} save", "Roll"
    check = Check(sheet, attribute, Way.SAVE, extras=extras(play, sheet, counting, modifier))
    check.foresee(play)
    check.roll(play)
