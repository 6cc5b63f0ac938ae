"""Talking or healing Condition Penalty away."""

from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, State, aside, chance, is_living, move
from games.go_gentle.combat.actions import taking_the_turn
from games.go_gentle.harm.condition_penalty import shake
from games.go_gentle.model.fight import Fight, within_reach
from games.go_gentle.model.margins import effect
from games.go_gentle.model.sheet import Power, Sheet, Use, remember, usual
from games.go_gentle.rolls.checks import Ageless, Check, Modifier, Traits, ask_for_power
from games.go_gentle.rolls.tasks import DEFAULT_TN, roll_against


def _is_shaken(sheet: Sheet) -> bool:
    return is_living(sheet) and sheet.condition_penalty > 0


def _shaken(play: State, sheet: Sheet) -> list[Sheet]:
    """Whom they could steady, with their own side first."""
    fight, near = play.the(Fight), (*within_reach(play, sheet), sheet)
    return sorted(filter(_is_shaken, near), key=lambda one: not fight.are_allies(sheet, one))


@move("Steady", by=PLAYERS, when=is_living)
def steady(
    play: Play,
    sheet: Mine[Sheet],
    target: Annotated[Sheet, Ask("Who is shaken", options=_shaken, suggests=True, only=_is_shaken)],
    traits: Annotated[Traits, Ask(initial=lambda sheet: usual(sheet.traits, Use.STEADY))] = [],
    power: Annotated[Power | None, ask_for_power(Use.STEADY)] = None,
    modifier: Modifier = 0,
    ageless: Ageless = False,
) -> None:
    """Each point over the TN removes 1 Condition Penalty, or a third of that with no power."""
    remember(sheet.traits, Use.STEADY, traits)
    remember(sheet.powers, Use.STEADY, [power])
    whom = "themselves" if target is sheet else target.name
    play.title = f"{sheet} steadies {whom}" + (f" with “{power}”" if power else "")

    def removed(margin: int) -> int:
        return effect(margin, full=power is not None)

    with taking_the_turn(play, sheet, target):
        check = Check.of(play, sheet, traits, modifier, ageless)
        tn = DEFAULT_TN + target.condition_penalty
        helps = chance(check.totals - tn, lambda margin: removed(margin) > 0)
        play.foresee(f"To remove any with {check} against {tn}", helps)
        if points := removed(roll_against(play, check, tn)):
            shake(play, target, -points)
        else:
            play.say(aside("None is removed."))
