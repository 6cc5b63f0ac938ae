"""Opposed tests: the highest result wins, and ties are rolled again."""

from fractions import Fraction
from itertools import combinations
from math import prod
from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Locked,
    Mine,
    Open,
    Part,
    Play,
    Prompt,
    State,
    chance,
    good,
    move,
    odd,
    totals,
)
from games.southern_gothic.attributes import DOUBLE_SIXES, SNAKE_EYES, AttributeTest, Boosted, party
from games.southern_gothic.manners import confront, mind_the_hidden, roll_for
from games.southern_gothic.sheet import Attribute, Sheet, is_in_play

OUTRIGHT = "to beat them all with no tie"


class Effort(Part):
    """One side's roll. It has their name, since a foe may be gone before the last one answers."""

    name: str
    dice: int
    bonus: int

    @property
    def total(self) -> int:
        return self.dice + self.bonus

    @property
    def standing(self) -> tuple[int, int]:
        return standing(self.dice, self.bonus)


class Challenge(Prompt, kind="southern_gothic.Challenge"):
    """It goes from player to player, so that dismissing it calls the whole contest off."""

    attribute: Open[Locked[Attribute]]
    against: Open[Locked[list[Effort]]]
    # Those who roll after its owner.
    then: Open[Locked[list[str]]] = []


def standing(dice: int, bonus: int) -> tuple[int, int]:
    """Double sixes beat any other roll, and snake eyes lose to any other."""
    return (dice == DOUBLE_SIXES) - (dice == SNAKE_EYES), dice + bonus


def odds(bonus: int, theirs: int) -> Fraction:
    rolls = totals("2d6").items()
    pairs = [(standing(a, bonus), standing(b, theirs), m * n) for a, m in rolls for b, n in rolls]
    wins = sum(ways for mine, other, ways in pairs if mine > other)
    return Fraction(wins, sum(ways for mine, other, ways in pairs if mine != other))


def odds_against(bonus: int, effort: Effort) -> Fraction:
    wins = chance(totals("2d6"), lambda dice: standing(dice, bonus) > effort.standing)
    ties = chance(totals("2d6"), lambda dice: standing(dice, bonus) == effort.standing)
    return wins + ties * odds(bonus, effort.bonus)


def strive(play: Play, test: AttributeTest) -> Effort:
    roll = test.throw(play)
    play.say(test.sheet.name, *test.shown(roll))
    if test.boost:
        test.boost.wear_off(play, test.sheet, passed=False)
    return Effort(name=test.sheet.name, dice=roll.total, bonus=test.bonus)


def _odds_outright(bonus: int, rolled: list[Effort], to_roll: list[int]) -> Fraction:
    """Of beating several with no tie. `to_roll` are the bonuses of those yet to roll."""
    dice = totals("2d6")

    def beats(mine: tuple[int, int], theirs: int) -> Fraction:
        return chance(dice, lambda roll: standing(roll, theirs) < mine)

    ways = (
        count * prod(beats(standing(roll, bonus), theirs) for theirs in to_roll)
        for roll, count in dice.items()
        if all(standing(roll, bonus) > effort.standing for effort in rolled)
    )
    return Fraction(sum(ways), dice.denominator())


def _others(play: State, sheet: Sheet, rival: Sheet) -> list[Sheet]:
    return [one for one in party(play) if one.id not in {sheet.id, rival.id}]


@move(
    "Opposed test", by=PLAYERS, when=lambda sheet, rival: is_in_play(sheet) and rival.id != sheet.id
)
def oppose(
    play: Play,
    sheet: Mine[Sheet],
    rival: Annotated[Sheet, Ask("Against", only=is_in_play)],
    attribute: Attribute,
    others: Annotated[list[Sheet], Ask("And against", options=_others)] = [],
    boosted: Boosted = False,
    verse: str = "",
) -> None:
    """Other players answer in turn with rolls of their own. An NPC answers at once."""
    for one, other in combinations([sheet, rival, *others], 2):
        confront(play, one, other)
    mind_the_hidden(play, rival)
    play.title, play.button = f"{sheet} against {', '.join(map(str, [rival, *others]))}", "Roll"
    test = AttributeTest(sheet, attribute, boosted=boosted, verse=verse)
    theirs = [AttributeTest(one, attribute).bonus for one in (rival, *others)]
    if others:
        play.foresee(f"2d6 {test.arithmetic} {OUTRIGHT}", _odds_outright(test.bonus, [], theirs))
    else:
        play.foresee(f"2d6 {test.arithmetic} against {rival}", odds(test.bonus, theirs[0]))
    _go_round(play, attribute, [strive(play, test)], [rival, *others])


@move("Roll", by=PLAYERS)
def answer_challenge(
    play: Play,
    prompt: Challenge,
    attribute: Annotated[Attribute, Ask("Answer with", initial=lambda prompt: prompt.attribute)],
    boosted: Boosted = False,
    verse: str = "",
) -> None:
    sheet, rolled = play.get(Sheet, prompt.owner), prompt.against
    waiting = [one for id in prompt.then if (one := play.find(Sheet, id)) and is_in_play(one)]
    play.title = f"{sheet} against {', '.join(effort.name for effort in rolled)}"
    test = AttributeTest(sheet, attribute, boosted=boosted, verse=verse)
    if waiting or rolled[1:]:
        theirs = [AttributeTest(one, prompt.attribute).bonus for one in waiting]
        outright = _odds_outright(test.bonus, rolled, theirs)
        play.foresee(f"2d6 {test.arithmetic} {OUTRIGHT}", outright)
    else:
        to_beat = f"2d6 {test.arithmetic} against {rolled[0].total}"
        play.foresee(to_beat, odds_against(test.bonus, rolled[0]))
    _go_round(play, prompt.attribute, [*rolled, strive(play, test)], waiting)


def _go_round(play: Play, attribute: Attribute, rolled: list[Effort], waiting: list[Sheet]) -> None:
    rolled += [strive(play, AttributeTest(one, attribute)) for one in waiting if one.is_npc]
    players = [one.id for one in waiting if not one.is_npc]
    if not players:
        _settle(play, rolled)
        return
    [best, *_], (first, *then) = _leaders(rolled), players
    title = f"{best.name} tries you at {attribute}, with {best.total}"
    play.add(Challenge(owner=first, title=title, attribute=attribute, against=rolled, then=then))


def _leaders(efforts: list[Effort]) -> list[Effort]:
    best = max(effort.standing for effort in efforts)
    return [effort for effort in efforts if effort.standing == best]


def _settle(play: Play, efforts: list[Effort]) -> None:
    while len(efforts := _leaders(efforts)) > 1:
        play.say(odd("A tie."))
        for effort in efforts:
            roll = roll_for(play, effort.name, "tie-break", "2d6")
            effort.dice = roll.total
            play.say(effort.name, roll, f"= {effort.total}")
    play.say(good(f"{efforts[0].name} wins."))
