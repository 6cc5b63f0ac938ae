"""Opposed checks: both roll, and the larger margin wins."""

from fractions import Fraction
from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, State, aside, leading, move, odd, signed
from games.feierland.model.classes import Attribute
from games.feierland.model.company import at_hand
from games.feierland.model.sheet import Sheet, is_ashore
from games.feierland.model.swing import FACES
from games.feierland.model.terms import Modifier
from games.feierland.rolls import checks
from games.feierland.rolls.checks import Check, Counting, Training, Way


def odds(ours: Check, theirs: Check) -> Fraction:
    """Ties are rolled again, so they count for neither."""
    against = [theirs.margin(face) for face in FACES]
    leads = [margin - other for margin in map(ours.margin, FACES) for other in against]
    return Fraction(sum(lead > 0 for lead in leads), sum(lead != 0 for lead in leads))


def _rivals(play: State, sheet: Sheet) -> list[Sheet]:
    return [other for other in at_hand(play) if other.id != sheet.id]


def _their_skills(rival: Sheet) -> list[str]:
    return checks.skills_of(rival)


@move("Opposed check", by=PLAYERS, when=is_ashore)
def opposed_check(
    play: Play,
    sheet: Mine[Sheet],
    attribute: Attribute,
    way: Annotated[Way, Ask("Kind")] = Way.NORMAL,
    skill: Training = None,
    counting: Counting = [],
    modifier: Modifier = 0,
    *,
    rival: Annotated[Sheet, Ask("Against", options=_rivals)],
    their_attribute: Attribute,
    their_way: Annotated[Way, Ask("Their kind")] = Way.NORMAL,
    their_skill: Annotated[str | None, Ask(options=_their_skills, when=_their_skills)] = None,
) -> None:
    play.title = f"{sheet} against {rival}"
    ours = Check(sheet, attribute, way, skill, checks.extras(play, sheet, counting, modifier))
    theirs = checks.usual(play, rival, their_attribute, their_way, their_skill)
    play.foresee(f"{ours.needs} or less, against their {theirs.needs}", odds(ours, theirs))
    play.button = "Roll both"
    checks.spend_on_mudfighting(play, sheet, counting)
    while True:
        mine, other = ours.roll(play, sheet.name), theirs.roll(play, rival.name)
        if mine.fumbled or mine.margin != other.margin:
            break
        play.say(aside("A tie, so both roll again."))
    winner = sheet if mine.margin > other.margin and not mine.fumbled else rival
    margins = f"margins {signed(mine.margin)} and {signed(other.margin)}"
    play.say(leading(odd(f"{winner} wins")), "" if mine.fumbled else aside(margins))
