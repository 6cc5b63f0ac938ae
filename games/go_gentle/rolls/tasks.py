"""Rolls against a fixed target number."""

from typing import Annotated

from games.common.written_rolls import WrittenRoll
from games.engine import GM, PLAYERS, Ask, Locked, Mine, Open, Play, State, aside, is_living, move
from games.go_gentle.combat.actions import require_in_action
from games.go_gentle.model.sheet import Sheet, Trait
from games.go_gentle.rolls.checks import (
    Ageless,
    AnsweringTraits,
    Check,
    Modifier,
    Traits,
    traits_asked_for,
)
from games.kit import CalledRoll, Who, calls, the_party

DEFAULT_TN = 10

TN = Annotated[int, Ask("Target number", low=1, high=99)]


class CalledTask(CalledRoll, kind="go_gentle.CalledRoll"):
    tn: Open[Locked[int]]
    reason: Open[Locked[str]] = ""


def roll_against(play: Play, check: Check, tn: int) -> int:
    """Gives the margin, which is 0 or more on a success."""
    result = check.roll(play)
    margin = result.total - tn
    outcome = f"{'Success' if margin >= 0 else 'Failure'} by {abs(margin)}" if margin else "Success"
    play.say(*result.working, aside(f"vs {tn}"), result.verdict(outcome, won=margin >= 0))
    return margin


@move("Roll", by=PLAYERS, when=is_living)
def roll_task(
    play: Play,
    sheet: Mine[Sheet],
    traits: Traits = [],
    tn: TN = DEFAULT_TN,
    modifier: Modifier = 0,
    ageless: Ageless = False,
) -> None:
    """For anything that nobody is trying to stop."""
    require_in_action(play, sheet)
    _attempt(play, Check.of(play, sheet, traits, modifier, ageless), tn)


def _able(play: State) -> list[Sheet]:
    return [sheet for sheet in play.present(Sheet) if not sheet.out_of_action]


@move("Call for a roll", by=GM, when=the_party)
def call_roll(
    play: Play,
    sheets: Annotated[Who[Sheet], Ask(initial=_able)],
    tn: TN = DEFAULT_TN,
    reason: Annotated[str, Ask("What for, if you like")] = "",
) -> None:
    """Each player picks their own Traits. If it is for one of those, that one starts ticked."""
    title = f"{reason or 'The GM calls for a roll'}: TN {tn}"
    calls.call(play, sheets, CalledTask(title=title, tn=tn, reason=reason))


WRITTEN = WrittenRoll(call_roll, r"TN ?(?P<tn>\d{1,2})", example="TN 14")


def _called_for(play: State, prompt: CalledTask) -> list[Trait]:
    reason = prompt.reason.casefold()
    return [trait for trait in traits_asked_for(play, prompt) if trait.name.casefold() == reason]


@move("Roll", by=PLAYERS)
def answer_call(
    play: Play,
    prompt: CalledTask,
    traits: Annotated[AnsweringTraits, Ask(initial=_called_for)] = [],
    modifier: Modifier = 0,
    ageless: Ageless = False,
) -> None:
    sheet = play.get(Sheet, prompt.owner)
    _attempt(play, Check.of(play, sheet, traits, modifier, ageless), prompt.tn)


def _attempt(play: Play, check: Check, tn: int) -> None:
    play.title = f"{check.sheet} tries for {tn}"
    play.foresee(f"To reach {tn} with {check}", check.chance_of(tn))
    roll_against(play, check, tn)
