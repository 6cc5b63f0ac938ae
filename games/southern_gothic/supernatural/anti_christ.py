"""The Anti-Christ and the Horsemen's Blessings."""

from typing import Annotated

from games.engine import PLAYERS, Mine, Play, Table, TableRow, aside, bad, chance, move, odd
from games.southern_gothic.model import death
from games.southern_gothic.model.fight import whom
from games.southern_gothic.model.limits import once_a_day
from games.southern_gothic.model.sheet import Blessing, Sheet, has_a_body, is_undying
from games.southern_gothic.model.traits import Attribute, Grace, Nature
from games.southern_gothic.money import purses

BLESSED = "A Horseman's Blessing"


class Horseman(TableRow):
    beggars: bool = False
    kills: bool = False


HORSEMEN = Table.load(__file__, "blessing", Horseman)


def _seems_human(sheet: Sheet) -> bool:
    # An NPC vampire passes for human, so refusing one would give them away.
    return sheet.is_npc and has_a_body(sheet) and sheet.nature in {Nature.HUMAN, Nature.VAMPIRE}


@move(
    "Make a sacrifice",
    by=PLAYERS,
    when=lambda sheet: has_a_body(sheet) and sheet.grace is Grace.ANTI_CHRIST,
)
def sacrifice(
    play: Play, sheet: Mine[Sheet], victim: Annotated[Sheet, whom("Victim", _seems_human)]
) -> None:
    """They die either way. Roll your Bible Score exactly, and a Horseman blesses you."""
    once_a_day(play, sheet, "A sacrifice", rule="The Anti-Christ")
    play.require(BLESSED not in sheet.this_gothic, "One Blessing a Gothic.", rule="The Anti-Christ")
    if not sheet.grace_known:
        play.keep_between(sheet)
    play.title = f"{sheet} sacrifices {victim}"
    bible = sheet.score(Attribute.BIBLE)
    play.foresee(f"A {bible} on a d6", chance("d6", lambda face: face == bible))
    roll = play.roll("sacrifice", "d6", by=sheet)
    if victim.nature is Nature.VAMPIRE:
        play.say(odd(f"{victim} will not die, and is not human."))
        return
    death.die(play, victim, "was found dead", sheet)
    if roll.total != bible:
        play.say(roll, aside(f"vs {bible}"), bad("No Horseman comes."))
        return
    which, horseman = play.draw(HORSEMEN)
    sheet.this_gothic.append(BLESSED)
    sheet.blessings.append(
        Blessing(text=horseman.text, kills=horseman.kills, beggars=horseman.beggars)
    )
    play.say(roll, odd(f"A Horseman blesses {sheet}."), which, horseman.text, milestone=True)


@move("Lay on hands", by=PLAYERS, when=lambda sheet: has_a_body(sheet) and sheet.blessings)
def use_blessing(
    play: Play,
    sheet: Mine[Sheet],
    blessing: Blessing,
    target: Annotated[Sheet, whom("Whom you touch")],
) -> None:
    """It works once. Whoever you touch will know that it was you."""
    sheet.blessings.remove(blessing)
    if not sheet.grace_known:
        # The whole entry, since the chronicle can be searched by who made a move.
        play.keep_between([sheet, target])
    play.title = f"A Horseman comes for {target}"
    play.say(f"{sheet} touched them.")
    play.say(blessing.text)
    if blessing.beggars:
        purses.receive(play, target, -target.purse.wealth, "Famine")
    if blessing.kills and is_undying(target):
        play.say(odd(f"{target} does not seem to notice."))
    elif blessing.kills:
        death.strike_down(play, target, "dropped dead", sheet)
