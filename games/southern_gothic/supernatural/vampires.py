"""Vampires: the sun, the Hankerin' and the Kiss."""

from typing import Annotated, Literal

from games.engine import (
    PLAYERS,
    SUNRISE,
    Ask,
    Mine,
    Play,
    aside,
    bad,
    chance,
    good,
    is_living,
    move,
)
from games.southern_gothic.checks.attribute_tests import AttributeTest, Result
from games.southern_gothic.model import events, health
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute, Nature
from games.southern_gothic.model.visibility import keep_nature_secret
from games.southern_gothic.supernatural import turning

SUNBURN_DR = 12
MOST_HANKERING = 10
DAWN_HEALING = 4
BURNS = {Result.FAILURE: 1, Result.CRITICAL_FAILURE: 2}

Peril = Literal["in the sun", "in a house, uninvited", "in a church"]


def is_vampire(sheet: Sheet) -> bool:
    return is_living(sheet) and sheet.nature is Nature.VAMPIRE


@move("Risk burning", by=PLAYERS, when=is_vampire)
def risk_burning(play: Play, sheet: Mine[Sheet], where: Annotated[Peril, Ask("Where")]) -> None:
    """A Being Test for every action there. This damage can kill you."""
    keep_nature_secret(play, sheet)
    play.title = f"{sheet} lingers {where}"
    result = AttributeTest(play, sheet, Attribute.BEING, SUNBURN_DR).roll()
    health.hurt(play, sheet, BURNS.get(result, 0), f"burned to ash {where}", slays_vampires=True)


@move("Act human", by=PLAYERS, when=lambda sheet: is_vampire(sheet) and sheet.hankering > 1)
def act_human(play: Play, sheet: Mine[Sheet]) -> None:
    def passes(face: int) -> bool:
        return face > sheet.hankering

    keep_nature_secret(play, sheet)
    play.title = f"{sheet} tries to act natural"
    play.foresee(f"A d10 above your Hankerin' of {sheet.hankering}", chance("d10", passes))
    roll = play.roll("self-control", "d10", by=sheet)
    play.say(roll, good("Passes for human.") if passes(roll.total) else bad("Plainly a vampire."))


def drink(play: Play, vampire: Sheet, victim: Sheet) -> None:
    if victim.nature not in {Nature.HUMAN, Nature.ANIMAL}:
        return
    before, vampire.hankering = vampire.hankering, max(0, vampire.hankering - 1)
    play.changed("Hankerin'", before, vampire.hankering, to=vampire)
    turning.infect(play, victim, turning.Curse.VAMPIRE, "neck")


def greet_the_dawn(play: Play, sheet: Sheet, dawns: int) -> None:
    # Once the Hankerin' is at its height no d10 can beat it, so nothing more can change.
    for night in range(min(dawns, MOST_HANKERING - sheet.hankering)):
        roll = play.roll(f"Sunrise for {sheet}", "d10", secret=sheet.is_npc)
        with events.dated(play, events.struck_ago(play, dawns - night, SUNRISE)):
            rise = f"{sheet}: Hankerin' {sheet.hankering} → {sheet.hankering + 1}"
            play.say(roll, aside(rise), to=sheet)
            if roll.total > sheet.hankering:
                health.set_hp(play, sheet, min(sheet.max_hp, sheet.hp + DAWN_HEALING))
        sheet.hankering += 1
