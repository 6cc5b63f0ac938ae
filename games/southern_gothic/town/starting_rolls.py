"""What the dice hand anyone at the start: Grace and Attributes."""

from games.engine import Fact, Play, Roll, State, is_living
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute, Grace

HIGH_ROLL = 5
AFTER_A_HIGH_ROLL = 2


class AntiChristMark(Fact, kind="southern_gothic.Omen"):
    """Who the Anti-Christ is, so that finding out does not mean asking the whole town."""

    anti_christ: str = ""


def anti_christ(state: State) -> Sheet | None:
    suspects = [state.find(Sheet, state.the(AntiChristMark).anti_christ), *state.party(Sheet)]
    return next((s for s in suspects if s and is_living(s) and s.grace is Grace.ANTI_CHRIST), None)


def mark_anti_christ(play: Play, sheet: Sheet) -> None:
    omen = play.keep(AntiChristMark)
    omen.anti_christ, omen.audience = sheet.id, []


def grace_of(roll: Roll) -> Grace:
    return list(Grace)[roll.faces.count(6)]


def roll_grace(play: Play, *, for_a_player: bool) -> Roll:
    """The server always rolls it: typing 666 would tell whether there is an Anti-Christ."""
    while True:
        roll = play.roll("Grace", "d666", secret=True)
        if grace_of(roll) is not Grace.ANTI_CHRIST or (for_a_player and not anti_christ(play)):
            return roll


def roll_attributes(play: Play, *, secret: bool = False) -> tuple[dict[Attribute, int], list[Roll]]:
    """The Scores, and the dice of those that were rolled."""
    scores: dict[Attribute, int] = {}
    rolls: list[Roll] = []
    last = 0
    for attribute in Attribute:
        if last >= HIGH_ROLL:
            last = AFTER_A_HIGH_ROLL
        else:
            rolls.append(play.roll(attribute, "d6", secret=secret))
            last = rolls[-1].total
        scores[attribute] = last
    return scores, rolls
