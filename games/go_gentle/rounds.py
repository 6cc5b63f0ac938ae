"""Taking turns, what wounds cost at the end of each round, and the end of the fight."""

from typing import Annotated

from games.engine import GM, PLAYERS, Ask, Mine, Play, State, move
from games.go_gentle import condition, fates
from games.go_gentle.fight import Fight, fighters, in_a_fight, is_fighting
from games.go_gentle.roles import Band
from games.go_gentle.sheet import Sheet

TOLLS = {
    Band.BIGGER_WOUNDS: "Each round of exertion adds 1 Condition Penalty.",
    Band.MAJOR_INJURY: "Each round without rest adds 1 Condition Penalty.",
    Band.MASSIVE_INJURY: "Each round without rest adds 1 Condition Penalty.",
}


def strained_by_exertion(play: State) -> list[Sheet]:
    return [sheet for sheet in fighters(play) if sheet.band is Band.BIGGER_WOUNDS]


def needing_rest(play: State) -> list[Sheet]:
    return [sheet for sheet in fighters(play) if sheet.band >= Band.MAJOR_INJURY]


def _seen_exerting(play: State) -> list[Sheet]:
    exerting = play.the(Fight).exerting
    return [sheet for sheet in strained_by_exertion(play) if exerting.get(sheet.id)]


def _seen_resting(play: State) -> list[Sheet]:
    exerting = play.the(Fight).exerting
    return [sheet for sheet in needing_rest(play) if not exerting.get(sheet.id, not sheet.out)]


@move("Next turn", by=GM, when=lambda play: in_a_fight(play) and not play.the(Fight).round_over)
def next_turn(play: Play) -> None:
    fight = play.get(Fight)
    if sheet := fight.pass_turn(play, fight.order.at + 1):
        play.title = f"The turn passes to {sheet.public_name}"
    elif strained_by_exertion(play) or any(not sheet.out for sheet in needing_rest(play)):
        fight.round_over = True
        play.title = f"Everyone has acted in round {fight.order.round}"
    else:
        end_round(play, [], _seen_resting(play))


@move("End my turn", by=PLAYERS, when=lambda play, sheet: play.the(Fight).is_turn_of(sheet))
def end_turn(play: Play, sheet: Mine[Sheet]) -> None:
    next_turn(play)


def _is_waiting(play: State, sheet: Sheet) -> bool:
    return is_fighting(play, sheet) and not (sheet.out or play.the(Fight).is_turn_of(sheet))


@move("Give the turn", by=GM, when=_is_waiting)
def give_turn(play: Play, sheet: Mine[Sheet]) -> None:
    fight = play.get(Fight)
    fight.order.at, fight.round_over = fight.ids.index(sheet.id), False
    play.title = f"{sheet}'s turn"


def _could_rest(play: State, sheet: Sheet) -> bool:
    undecided = sheet.id not in play.the(Fight).exerting and not sheet.out
    return is_fighting(play, sheet) and sheet.band >= Band.MAJOR_INJURY and undecided


@move("Rest this round", by=PLAYERS, when=_could_rest)
def rest_this_round(play: Play, sheet: Mine[Sheet]) -> None:
    """A major injury costs 1 Condition Penalty in every round that you do not."""
    play.get(Fight).exerting[sheet.id] = False
    play.title = f"{sheet} rests this round"


@move("End the round", by=GM, when=in_a_fight)
def end_round(
    play: Play,
    exerted: Annotated[
        list[Sheet],
        Ask("Who exerted themselves?", options=strained_by_exertion, initial=_seen_exerting),
    ] = [],
    rested: Annotated[
        list[Sheet], Ask("Who rested?", options=needing_rest, initial=_seen_resting)
    ] = [],
) -> None:
    """Bigger wounds cost 1 Condition Penalty if strained. Worse costs 1 unless rested."""
    fight = play.get(Fight)
    strained = [*exerted, *(sheet for sheet in needing_rest(play) if sheet not in rested)]
    for sheet in strained:
        condition.shake(play, sheet, 1, str(sheet.band).lower())
    play.foresee(f"+1 Condition Penalty for {', '.join(map(str, strained)) or 'nobody'}.")
    fight.order.round += 1
    fight.order.at, fight.round_over, fight.exerting = 0, False, {}
    first = fight.pass_turn(play, 0)
    play.title = f"Round {fight.order.round}" + (
        f" opens with {first.public_name}" if first else ""
    )


@move("End the fight", by=GM, when=in_a_fight)
def end_fight(
    play: Play, clear_away: Annotated[bool, Ask("Write out the fallen Extras")] = True
) -> None:
    """The sequence is over, so whoever was out of action can act again. Wounds stay."""
    for sheet in fighters(play):
        if clear_away and sheet.out and sheet.takes_ten and not sheet.owner:
            fates.leave_story(play, sheet, "fell in a fight")
        sheet.out = False
    play.remove(play.get(Fight))
    play.title = "The fight is over"
