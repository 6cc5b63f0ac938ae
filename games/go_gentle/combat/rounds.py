"""What wounds cost at the end of each round, and the end of the fight."""

from collections.abc import Sequence
from typing import Annotated

from games.engine import GM, PLAYERS, Ask, Mine, Play, State, aside, is_living, move
from games.go_gentle.harm import fates
from games.go_gentle.harm.condition_penalty import shake
from games.go_gentle.model.fight import Fight, living_fighters
from games.go_gentle.model.roles import Band
from games.go_gentle.model.sheet import Sheet
from games.kit import encounter, fights, turns


def _hurt_by_exertion(play: State) -> list[Sheet]:
    return [sheet for sheet in living_fighters(play) if sheet.band is Band.BIGGER_WOUNDS]


def _needing_rest(play: State) -> list[Sheet]:
    return [sheet for sheet in living_fighters(play) if sheet.band >= Band.MAJOR_INJURY]


def _effort(play: State, sheet: Sheet) -> str:
    fighter = play.the(Fight).of(sheet)
    return (fighter and fighter.effort) or ("rested" if sheet.out_of_action else "")


def _seen_exerting(play: State) -> list[Sheet]:
    return [sheet for sheet in _hurt_by_exertion(play) if _effort(play, sheet) == "exerted"]


def _seen_resting(play: State) -> list[Sheet]:
    return [sheet for sheet in _needing_rest(play) if _effort(play, sheet) == "rested"]


def close_round(play: Play, fight: Fight) -> None:
    """Wait for the GM if there is anyone to ask about. Waiting for the hidden would betray them."""
    wounded = *_hurt_by_exertion(play), *_needing_rest(play)
    if any(sheet.audience is None and not sheet.out_of_action for sheet in wounded):
        fight.in_turns = False
    else:
        with play.aloud("The fight goes on"):
            _take_toll(play, _seen_exerting(play), _seen_resting(play))


def _take_toll(play: Play, exerted: Sequence[Sheet], rested: Sequence[Sheet]) -> str:
    """Gives a sentence that names who paid."""
    strained = [*exerted, *(sheet for sheet in _needing_rest(play) if sheet not in rested)]
    for sheet in strained:
        shake(play, sheet, 1, str(sheet.band).lower())
    for fighter in play.get(Fight).fighters:
        fighter.effort = ""
    return f"+1 Condition Penalty for {', '.join(map(str, strained)) or 'nobody'}."


def _could_rest(play: State, sheet: Sheet) -> bool:
    if sheet.band < Band.MAJOR_INJURY or sheet.out_of_action or not is_living(sheet):
        return False
    fighter = play.the(Fight).of(sheet)
    return bool(fighter and not fighter.done)


@move("Rest this round", by=PLAYERS, when=_could_rest)
def rest_this_round(play: Play, sheet: Mine[Sheet]) -> None:
    """It is your turn for the round. A major injury costs 1 Condition Penalty in any other."""
    turns.require_answered(play, sheet)
    if fighter := play.get(Fight).of(sheet):
        fighter.effort = "rested"
    turns.finish(play, sheet)
    play.title = f"{sheet} rests this round"


def is_round_over(play: State) -> bool:
    fight = play.find(Fight)
    return bool(fight and not fight.in_turns)


@move("End the round", by=GM, when=is_round_over)
def end_round(
    play: Play,
    exerted: Annotated[
        list[Sheet],
        Ask("Who exerted themselves?", options=_hurt_by_exertion, initial=_seen_exerting),
    ] = [],
    rested: Annotated[
        list[Sheet], Ask("Who rested?", options=_needing_rest, initial=_seen_resting)
    ] = [],
) -> None:
    """Bigger wounds cost 1 Condition Penalty if strained. Worse costs 1 unless rested."""
    fight = play.get(Fight)
    play.title = f"Round {fight.round} ends"
    play.foresee(_take_toll(play, exerted, rested))
    turns.begin_round(play, fight)
    play.say(aside(turns.heading(play, fight)))


@move("End the fight", by=GM, when=encounter.is_on)
def end_fight(
    play: Play, clear_away: Annotated[bool, Ask("Write out the fallen Extras")] = True
) -> None:
    """The sequence is over, so whoever was out of action can act again. Wounds stay."""
    if is_round_over(play):
        toll = _take_toll(play, _seen_exerting(play), _seen_resting(play))
        play.foresee(f"The last round ends too: {toll}")
    # Those who left it early were in the sequence too.
    sheets = [play.find(Sheet, fighter.id) for fighter in play.get(Fight).fighters]
    fights.end(play)
    for sheet in sheets:
        if sheet and sheet.out_of_action and is_living(sheet):
            sheet.out_of_action = False
            if clear_away and sheet.takes_ten and not sheet.owner:
                fates.leave_story(play, sheet, "fell in a fight")
