"""What the dice hand anyone at the start: Grace and Attributes."""

from games.engine import Fact, Phrase, Play, Roll, State, aside, is_living
from games.southern_gothic.sheet import Attribute, Grace, Sheet

HIGH_ROLL = 5
AFTER_A_HIGH_ROLL = 2


class Omen(Fact, kind="southern_gothic.Omen"):
    """Who the Anti-Christ is, so that finding out does not mean asking the whole town."""

    anti_christ: str = ""


def anti_christ(state: State) -> Sheet | None:
    suspects = [state.find(Sheet, state.the(Omen).anti_christ), *state.party(Sheet)]
    return next((s for s in suspects if s and is_living(s) and s.grace is Grace.ANTI_CHRIST), None)


def mark_anti_christ(play: Play, sheet: Sheet) -> None:
    omen = play.keep(Omen)
    omen.anti_christ, omen.audience = sheet.id, []


def grace_of(roll: Roll) -> Grace:
    return list(Grace)[roll.faces.count(6)]


def roll_grace(play: Play, name: str, *, secret: bool = False) -> Roll:
    """A second 666 is rolled again out of sight, so that it does not betray the first."""
    roll = play.roll(name, "d666", secret=secret)
    while grace_of(roll) is Grace.ANTI_CHRIST and (secret or anti_christ(play)):
        roll = play.roll(name, "d666", secret=True)
    return roll


def roll_attributes(
    play: Play, *, secret: bool = False
) -> tuple[dict[Attribute, int], list[Phrase]]:
    """The Scores, and how they came about."""
    scores: dict[Attribute, int] = {}
    told: list[Phrase] = []
    last = 0
    for attribute in Attribute:
        if last >= HIGH_ROLL:
            last = AFTER_A_HIGH_ROLL
            told += [aside(attribute), str(last)]
        else:
            roll = play.roll(attribute, "d6", secret=secret)
            last = roll.total
            told += [aside(attribute), roll]
        scores[attribute] = last
    return scores, told
