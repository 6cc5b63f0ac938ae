"""Condition Penalty: gaining it, talking or healing it away, and sleeping it off."""

from datetime import timedelta
from typing import Annotated

from games.engine import (
    GM,
    PLAYERS,
    SUNRISE,
    Ask,
    Mine,
    Play,
    Span,
    State,
    aside,
    chance,
    is_living,
    move,
)
from games.go_gentle import fight
from games.go_gentle.checks import Ageless, Check, Modifier, Traits, require_in_action
from games.go_gentle.harm import effect
from games.go_gentle.sheet import Power, Sheet, Use, remember, usual
from games.go_gentle.tasks import DEFAULT_TN, roll_against

SHORTEST_NIGHT = timedelta(hours=4)


def shake(play: Play, sheet: Sheet, points: int, why: str = "") -> None:
    """Add Condition Penalty, or with a minus take it away."""
    before, sheet.condition = sheet.condition, max(0, sheet.condition + points)
    change = f"{sheet}: Condition Penalty {before} → {sheet.condition}"
    play.say(change, aside(why) if why else "", to=sheet.audience)


def ask_for_power(use: Use) -> Ask:
    return Ask(
        "With a power",
        options=lambda sheet: sheet.powers,
        initial=lambda sheet: next(iter(usual(sheet.powers, use)), None),
    )


def _is_shaken(sheet: Sheet) -> bool:
    return is_living(sheet) and sheet.condition > 0


def shaken(play: State, sheet: Sheet) -> list[Sheet]:
    """Whom they could steady, with their own side first."""
    near = [one for one in (*fight.within_reach(play, sheet), sheet) if _is_shaken(one)]
    return sorted(near, key=lambda one: not sheet.sides_with(one))


@move("Steady", by=PLAYERS, when=is_living)
def steady(
    play: Play,
    sheet: Mine[Sheet],
    target: Annotated[Sheet, Ask("Who is shaken", options=shaken, suggests=True, only=_is_shaken)],
    traits: Annotated[Traits, Ask(initial=lambda sheet: usual(sheet.traits, Use.STEADY))] = [],
    power: Annotated[Power | None, ask_for_power(Use.STEADY)] = None,
    modifier: Modifier = 0,
    ageless: Ageless = False,
) -> None:
    """Each point over the TN removes 1 Condition Penalty, or a third of that with no power."""
    require_in_action(play, sheet)
    remember(sheet.traits, Use.STEADY, traits)
    remember(sheet.powers, Use.STEADY, [power])
    check, tn = Check.of(play, sheet, traits, modifier, ageless), DEFAULT_TN + target.condition
    whom = "themselves" if target is sheet else target.public_name
    play.title = f"{sheet} steadies {whom}" + (f" with “{power}”" if power else "")
    play.keep_between(target.audience if sheet.audience is None else None)

    def removed(margin: int) -> int:
        return effect(margin, full=power is not None)

    helps = chance(check.totals - tn, lambda margin: removed(margin) > 0)
    play.foresee(f"To remove any with {check} against {tn}", helps)
    if points := removed(roll_against(play, check, tn)):
        shake(play, target, -points)
    else:
        play.say(aside("None is removed."))


@move("Sleep it off", by=GM, when=lambda sheet: is_living(sheet) and sheet.condition)
def sleep_it_off(play: Play, sheet: Mine[Sheet]) -> None:
    """A night's rest for one character, without moving the clock."""
    play.title = f"{sheet} sleeps it off"
    _rest(play, sheet)


def rest_overnight(play: Play, span: Span) -> None:
    so_far = Span(span.jump.origin, span.end, span.jump)
    if so_far.count(SUNRISE) and so_far.end - so_far.start >= SHORTEST_NIGHT:
        for sheet in *play.party(Sheet), *play.npcs(Sheet):
            _rest(play, sheet)


def _rest(play: Play, sheet: Sheet) -> None:
    if sheet.condition:
        shake(play, sheet, -sheet.condition, "after a night's rest")
    sheet.out = False
