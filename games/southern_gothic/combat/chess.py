"""The touch of Death, and chess for a life."""

from enum import StrEnum
from typing import Annotated

from games.engine import GM, PLAYERS, Ask, Mine, Play, aside, bad, good, is_living, move
from games.kit import Defence, turns
from games.southern_gothic.checks import opposed
from games.southern_gothic.checks.attribute_tests import AttributeTest
from games.southern_gothic.combat.attacks import Target, require_turn
from games.southern_gothic.model import death, health
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute, Nature
from games.southern_gothic.model.visibility import confront

DEATHS_BRAINS = 6


class Chess(Defence, kind="southern_gothic.Chess"):
    pass


class Match(StrEnum):
    ROLLED = "Roll Brains against Death"
    WON = "We played, and Death lost"
    LOST = "We played, and Death won"


@move("Touch", by=GM, when=lambda sheet: is_living(sheet) and sheet.nature is Nature.REAPER)
def touch_of_death(play: Play, sheet: Mine[Sheet], target: Target) -> None:
    require_turn(play, sheet, target)
    confront(play, sheet, target)
    play.title = f"Death touches {target}"
    play.add(Chess(owner=target.id, title="Death sets out the chessboard", attacker=sheet.id))
    turns.finish(play, sheet)


@move("Play for your life", by=PLAYERS)
def play_chess(
    play: Play, prompt: Chess, match: Annotated[Match, Ask("The match")] = Match.ROLLED
) -> None:
    sheet = play.get(Sheet, prompt.owner)
    play.title = f"{sheet} plays chess with Death"
    if match is Match.LOST or (match is Match.ROLLED and not _outwits_death(play, sheet)):
        death.die(play, sheet, "lost at chess to Death")
        return
    sheet.hp_lost = min(99, sheet.hp_lost + 1)
    play.say(good(f"{sheet} beats Death at chess,"), "and is 1 HP less for good.", milestone=True)
    health.set_hp(play, sheet, min(sheet.hp, sheet.max_hp))
    health.collapse_if_overloaded(play, sheet)


def _outwits_death(play: Play, sheet: Sheet) -> bool:
    test = AttributeTest(play, sheet, Attribute.BRAINS)
    odds = opposed.odds(test.bonus, DEATHS_BRAINS)
    play.foresee(f"2d6 {test.arithmetic} against Death's {DEATHS_BRAINS}", odds)
    while True:
        mine, roll = opposed.strive(play, test).standing, play.roll("Death's move", "2d6")
        play.say("Death", roll, aside(f"+{DEATHS_BRAINS} ="), bad(str(roll.total + DEATHS_BRAINS)))
        if mine != (deaths := opposed.standing(roll.total, DEATHS_BRAINS)):
            return mine > deaths
