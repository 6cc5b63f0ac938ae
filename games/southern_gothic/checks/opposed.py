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
    State,
    chance,
    good,
    move,
    odd,
    totals,
)
from games.kit import CalledRoll
from games.southern_gothic.checks.attribute_tests import (
    DOUBLE_SIXES,
    SNAKE_EYES,
    AttributeTest,
    Boosted,
    party,
)
from games.southern_gothic.model.fight import whom
from games.southern_gothic.model.sheet import Sheet, is_in_play
from games.southern_gothic.model.traits import Attribute
from games.southern_gothic.model.visibility import confront, known_as

OUTRIGHT = "to beat them all with no tie"


class Contestant(Part):
    """One side's roll. It has their name, since a foe may be gone before the last one answers."""

    id: str = ""
    name: str
    dice: int
    bonus: int

    @property
    def total(self) -> int:
        return self.dice + self.bonus

    @property
    def standing(self) -> tuple[int, int]:
        return standing(self.dice, self.bonus)


class Challenge(CalledRoll, kind="southern_gothic.Challenge"):
    """It goes from player to player, so that dismissing it calls the whole contest off."""

    attribute: Open[Locked[Attribute]]
    against: Open[Locked[list[Contestant]]]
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


def odds_against(bonus: int, contestant: Contestant) -> Fraction:
    wins = chance("2d6", lambda dice: standing(dice, bonus) > contestant.standing)
    ties = chance("2d6", lambda dice: standing(dice, bonus) == contestant.standing)
    return wins + ties * odds(bonus, contestant.bonus)


def strive(play: Play, test: AttributeTest) -> Contestant:
    roll = test.throw()
    play.say(test.sheet.name, *test.shown(roll))
    if test.boost:
        test.boost.wear_off(play, test.sheet, passed=False)
    return Contestant(id=test.sheet.id, name=test.sheet.name, dice=roll.total, bonus=test.bonus)


def _odds_outright(bonus: int, rolled: list[Contestant], to_roll: list[int]) -> Fraction:
    """Of beating several with no tie. `to_roll` are the bonuses of those yet to roll."""
    dice = totals("2d6")

    def beats(mine: tuple[int, int], theirs: int) -> Fraction:
        return chance(dice, lambda roll: standing(roll, theirs) < mine)

    ways = (
        count * prod(beats(standing(roll, bonus), theirs) for theirs in to_roll)
        for roll, count in dice.items()
        if all(standing(roll, bonus) > contestant.standing for contestant in rolled)
    )
    return Fraction(sum(ways), dice.denominator())


def _bonus_of(play: Play, rival: Sheet, attribute: Attribute) -> int:
    """Their load is in plain sight and their roll will show it, though what they carry is not."""
    whole = State(play.game, play.store, play.seat, whole=True)
    return AttributeTest(play, whole.get(Sheet, rival.id), attribute).bonus


def _others(play: State, sheet: Sheet, rival: Sheet) -> list[Sheet]:
    return [one for one in party(play) if one.id not in {sheet.id, rival.id}]


@move(
    "Opposed test", by=PLAYERS, when=lambda sheet, rival: is_in_play(sheet) and rival.id != sheet.id
)
def oppose(
    play: Play,
    sheet: Mine[Sheet],
    rival: Annotated[Sheet, whom("Against", is_in_play)],
    attribute: Attribute,
    others: Annotated[list[Sheet], Ask("And against", options=_others)] = [],
    boosted: Boosted = False,
    verse: str = "",
) -> None:
    """Other players answer in turn with rolls of their own. An NPC answers at once."""
    for one, other in combinations([sheet, rival, *others], 2):
        confront(play, one, other)
    play.title, play.button = f"{sheet} against {', '.join(map(str, [rival, *others]))}", "Roll"
    test = AttributeTest(play, sheet, attribute, boosted=boosted, verse=verse)
    theirs = [_bonus_of(play, one, attribute) for one in (rival, *others)]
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
    play.title = f"{sheet} against {', '.join(contestant.name for contestant in rolled)}"
    test = AttributeTest(play, sheet, attribute, boosted=boosted, verse=verse)
    if waiting or rolled[1:]:
        theirs = [_bonus_of(play, one, prompt.attribute) for one in waiting]
        outright = _odds_outright(test.bonus, rolled, theirs)
        play.foresee(f"2d6 {test.arithmetic} {OUTRIGHT}", outright)
    else:
        to_beat = f"2d6 {test.arithmetic} against {rolled[0].total}"
        play.foresee(to_beat, odds_against(test.bonus, rolled[0]))
    _go_round(play, prompt.attribute, [*rolled, strive(play, test)], waiting)


def _go_round(
    play: Play, attribute: Attribute, rolled: list[Contestant], waiting: list[Sheet]
) -> None:
    rolled += [strive(play, AttributeTest(play, one, attribute)) for one in waiting if one.is_npc]
    players = [one.id for one in waiting if not one.is_npc]
    if not players:
        _settle(play, rolled)
        return
    [best, *_], (first, *then) = _leaders(rolled), players
    title = f"{best.name} tries you at {attribute}, with {best.total}"
    play.add(Challenge(owner=first, title=title, attribute=attribute, against=rolled, then=then))


def _leaders(contestants: list[Contestant]) -> list[Contestant]:
    best = max(contestant.standing for contestant in contestants)
    return [contestant for contestant in contestants if contestant.standing == best]


def _settle(play: Play, contestants: list[Contestant]) -> None:
    while len(leaders := _leaders(contestants)) > 1:
        play.say(odd("A tie."))
        contestants = leaders
        for contestant in contestants:
            roll = play.roll("tie-break", "2d6", by=play.find(Sheet, contestant.id))
            contestant.dice = roll.total
            play.say(contestant.name, roll, f"= {contestant.total}")
    [winner] = leaders
    reason = ""
    if any(one is not winner and one.total >= winner.total for one in contestants):
        sixes = winner.dice == DOUBLE_SIXES
        reason = "Double sixes beat any other roll." if sixes else "Snake eyes lose to any other."
    play.say(good(f"{winner.name} wins."), reason)


def follow_name(play: Play, sheet: Sheet) -> None:
    """For when someone who has rolled is renamed, hidden or revealed."""
    for challenge in play.all(Challenge):
        for contestant in challenge.against:
            if contestant.id == sheet.id:
                contestant.name = known_as(sheet)
