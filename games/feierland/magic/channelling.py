"""Extemporaneous Channelling: casting a spell that was never prepared."""

from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Mine,
    Play,
    State,
    aside,
    bad,
    chance,
    critical,
    good,
    move,
    quote,
    total,
    totals,
)
from games.feierland.harm import wounds
from games.feierland.harm.wounds import Blow
from games.feierland.magic import spells
from games.feierland.model.classes import Boon, Calling
from games.feierland.model.sheet import Sheet
from games.feierland.model.spellbook import Spell
from games.feierland.model.terms import Term, from_conditions, spell_out
from games.feierland.model.visibility import roll_for

WORKS_ON = 11
BURNS_ON = 1
EACH_REPEAT = -5


def channellable(sheet: Sheet) -> list[Spell]:
    return [s for s in sheet.magic.spells if s.ever_cast and s.calling is Calling.MAGICIAN]


def terms(play: State, sheet: Sheet, spell: Spell) -> list[Term]:
    highest = max(spells.slots(sheet, Calling.MAGICIAN), default=0)
    return [
        (sheet.picked(Boon.CHANNELLING), "practice"),
        (min(0, highest - spell.level), "spell level"),
        (EACH_REPEAT * sheet.magic.channellings, "earlier tries"),
        *from_conditions(play, sheet),
    ]


@move("Channel", by=PLAYERS, when=lambda sheet: spells.is_magician(sheet) and channellable(sheet))
def channel(
    play: Play, sheet: Mine[Sheet], spell: Annotated[Spell, Ask(options=channellable)]
) -> None:
    """Any spell that you have cast before, with no slot. If it fails, it does the opposite."""
    play.title = f"{sheet} channels {spell}"
    counting = terms(play, sheet, spell)
    sums, bonus = spell_out(counting), sum(number for number, _ in counting)
    dice, d20 = f"{spell.level}d6", totals("d20") + bonus
    play.foresee(f"d20 {sums} for {WORKS_ON} or more", chance(d20, lambda n: n >= WORKS_ON))
    play.foresee(f"Burns you for {dice}", chance(d20, lambda n: n <= BURNS_ON))
    spells.begin_casting(play, sheet, Calling.MAGICIAN)

    die = roll_for(play, sheet, "channelling", "d20")
    score = die.total + bonus
    sheet.magic.channellings += 1
    verdict = good("It works") if score >= WORKS_ON else bad("Backfire: the opposite happens")
    verdict = critical(verdict) if score <= BURNS_ON else verdict
    play.say(die, aside(f"{sums} ="), total(score), aside(f"vs {WORKS_ON}"), verdict)
    if spell.effect:
        play.say(quote(spell.effect))
    if score <= BURNS_ON:
        blow = Blow(source=f"a miscast {spell}", attacker=sheet.id, dice=dice)
        wounds.roll_damage(play, sheet, blow)
        wounds.land(play, sheet, blow)
