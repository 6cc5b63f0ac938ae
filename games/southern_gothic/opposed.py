"""Opposed tests: the higher result wins, and ties are rolled again."""

from fractions import Fraction
from typing import Annotated

from games.asking import Ask, Locked, Mine
from games.chronicle import good, odd
from games.documents import Open, Part
from games.moves import PLAYERS, move
from games.odds import chance, totals
from games.play import Play
from games.records import Prompt
from games.southern_gothic.attributes import DOUBLE_SIXES, SNAKE_EYES, AttributeTest, Boosted
from games.southern_gothic.manners import confront, mind_the_hidden, roll_for
from games.southern_gothic.sheet import Attribute, Sheet, is_living


class Effort(Part):
    """One side's roll."""

    who: str
    dice: int
    bonus: int

    @property
    def standing(self) -> tuple[int, int]:
        return standing(self.dice, self.bonus)


class Challenge(Prompt):
    attribute: Open[Locked[Attribute]]
    against: Open[Locked[Effort]]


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
    return Effort(who=test.sheet.id, dice=roll.total, bonus=test.bonus)


def settle(play: Play, *efforts: Effort) -> Sheet:
    """Gives the winner of two."""
    while efforts[0].standing == efforts[1].standing:
        play.say(odd("A tie."))
        for effort in efforts:
            sheet = play.get(Sheet, effort.who)
            roll = roll_for(play, sheet, "tie-break", "2d6")
            effort.dice = roll.total
            play.say(sheet.name, roll, f"= {roll.total + effort.bonus}")
    winner = play.get(Sheet, max(efforts, key=lambda effort: effort.standing).who)
    play.say(good(f"{winner} wins."))
    return winner


@move(
    "Opposed test", by=PLAYERS, when=lambda sheet, rival: is_living(sheet) and rival.id != sheet.id
)
def oppose(
    play: Play,
    sheet: Mine[Sheet],
    rival: Annotated[Sheet, Ask("Against", only=is_living)],
    attribute: Attribute,
    boosted: Boosted = False,
    verse: str = "",
) -> None:
    """Another player answers with a roll of their own. An NPC answers at once."""
    confront(play, sheet, rival)
    mind_the_hidden(play, rival)
    play.title = f"{sheet} against {rival}"
    mine, theirs = (
        AttributeTest(sheet, attribute, boosted=boosted, verse=verse),
        AttributeTest(rival, attribute),
    )
    play.button = "Roll"
    play.foresee(f"2d6 {mine.arithmetic} against {rival}", odds(mine.bonus, theirs.bonus))
    effort = strive(play, mine)
    if rival.is_npc:
        settle(play, effort, strive(play, theirs))
    else:
        title = f"{sheet} tries you at {attribute}, with {effort.dice + effort.bonus}"
        play.add(Challenge(owner=rival.id, title=title, attribute=attribute, against=effort))


@move("Roll", by=PLAYERS)
def answer_challenge(
    play: Play,
    prompt: Challenge,
    attribute: Annotated[Attribute, Ask("Answer with", initial=lambda prompt: prompt.attribute)],
    boosted: Boosted = False,
    verse: str = "",
) -> None:
    sheet, first = play.get(Sheet, prompt.owner), prompt.against
    rival = play.get(Sheet, first.who)
    mind_the_hidden(play, rival)
    play.title = f"{sheet} against {rival}"
    test = AttributeTest(sheet, attribute, boosted=boosted, verse=verse)
    to_beat = f"2d6 {test.arithmetic} against {first.dice + first.bonus}"
    play.foresee(to_beat, odds_against(test.bonus, first))
    settle(play, first, strive(play, test))
