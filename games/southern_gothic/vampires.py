"""Vampires: the sun, the Hankerin' and the Kiss."""

from typing import Annotated, Literal

from games.engine import PLAYERS, Ask, Mine, Play, aside, bad, chance, good, is_living, move, totals
from games.southern_gothic import health, turning
from games.southern_gothic.attributes import AttributeTest, Result
from games.southern_gothic.manners import roll_for
from games.southern_gothic.sheet import Sheet
from games.southern_gothic.traits import Attribute, Nature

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
    play.title = f"{sheet} lingers {where}"
    result = AttributeTest(sheet, Attribute.BEING, SUNBURN_DR).roll(play)
    health.hurt(play, sheet, BURNS.get(result, 0), f"burned to ash {where}", slays_vampires=True)


@move("Act human", by=PLAYERS, when=lambda sheet: is_vampire(sheet) and sheet.hankering > 1)
def act_human(play: Play, sheet: Mine[Sheet]) -> None:
    def passes(face: int) -> bool:
        return face > sheet.hankering

    play.title = f"{sheet} tries to act natural"
    play.foresee(f"A d10 above your Hankerin' of {sheet.hankering}", chance(totals("d10"), passes))
    roll = roll_for(play, sheet, "self-control", "d10")
    play.say(roll, good("Passes for human.") if passes(roll.total) else bad("Plainly a vampire."))


def drink(play: Play, vampire: Sheet, victim: Sheet) -> None:
    if victim.nature not in {Nature.HUMAN, Nature.ANIMAL}:
        return
    before, vampire.hankering = vampire.hankering, max(0, vampire.hankering - 1)
    play.changed("Hankerin'", before, vampire.hankering, to=vampire)
    turning.infect(play, victim, turning.Curse.VAMPIRE, "neck")


def greet_the_dawn(play: Play, sheet: Sheet, dawns: int) -> None:
    # Once the Hankerin' is at its height no d10 can beat it, so nothing more can change.
    for _ in range(min(dawns, MOST_HANKERING - sheet.hankering)):
        roll = play.roll(f"Sunrise for {sheet}", "d10", secret=sheet.is_npc)
        play.say(
            roll, aside(f"{sheet}: Hankerin' {sheet.hankering} → {sheet.hankering + 1}"), to=sheet
        )
        if roll.total > sheet.hankering:
            health.set_hp(play, sheet, min(sheet.max_hp, sheet.hp + DAWN_HEALING))
        sheet.hankering += 1
