"""Whose turn it is.

The turn always goes to the first in the order who can act and has not, so however the order is
changed, nobody is skipped and nobody goes twice.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from games.engine import Character, Play, Prompt, State, aside, wait_for
from games.kit.encounter import Encounter, Fighter
from games.kit.fight_rules import rules_of


def waiting(play: State, fight: Encounter, turn: str | None = None) -> Iterator[Fighter]:
    """Those in plain sight with a turn still to take this round, or to take in this `turn`."""
    for fighter in fight.fighters:
        if not fighter.done and turn in {None, fighter.turn} and is_able(play, fighter):
            yield fighter


def current(play: State, fight: Encounter) -> str:
    """The turn as everyone is told it."""
    return fight.turn if rules_of(play).is_settled(play, fight.turn) else ""


def next_after(play: State, fight: Encounter) -> str:
    """The turn that will follow this one, in this round or the next."""
    later = [one for one in fight.fighters if not one.done and one.turn != fight.turn]
    return next((one.turn for one in (*later, *fight.fighters) if is_able(play, one)), "")


def name_of(play: State, turn: str) -> str:
    sides: Mapping[Any, str] = rules_of(play).side_names
    return sides.get(turn) or str(play.find(Character, turn) or "")


def up_next(play: State, fight: Encounter) -> str:
    """A name to follow "then", or nothing if the turn is not known to change hands."""
    then = next_after(play, fight)
    is_known = then != fight.turn and rules_of(play).is_settled(play, then)
    name = name_of(play, then) if is_known else ""
    return name[:1].lower() + name[1:] if then in rules_of(play).side_names else name


def set_order(play: Play, fight: Encounter, first: Sequence[Character] = ()) -> None:
    """Put these ahead of the rest, and give the turn to the first who has not had it."""
    put_first(fight, first)
    fight.in_turns = True
    _give_next(play, fight)


def put_first(fight: Encounter, first: Sequence[Character]) -> None:
    """The turn stays where it is."""
    places = {sheet.id: at for at, sheet in enumerate(first)}
    fight.fighters = sorted(fight.fighters, key=lambda one: places.get(one.id, len(places)))


def require_turn(play: Play, sheet: Character, *targets: Character) -> None:
    """For a move that takes a turn. Outside a fight, and away from it, anyone may act."""
    fight, rule = play.find(Encounter), rules_of(play).rule
    if fight is None:
        return
    fighter = fight.of(sheet)
    if fighter is None:
        meddles = any(fight.of(target) for target in targets)
        play.require(not meddles, f"{sheet} is not in the fight.", rule=rule)
        return
    require_answered(play, sheet)
    if fighter.done or not fight.in_turns:
        why = f"{sheet} has had their turn." if fight.in_turns else "The turns have not begun."
        play.require(False, why, rule=rule)
    elif not fighter.is_hidden:
        if current(play, fight) != fight.turn:
            play.require(False, "The order is not settled yet.", rule=rule)
            return
        whose = whose_turn(play, fight) or "nobody's turn"
        if fight.turn in rules_of(play).side_names:
            whose = whose[0].lower() + whose[1:]
        play.require(fight.is_turn_of(sheet), f"It is {whose}.", rule=rule)


def require_answered(play: Play, sheet: Character) -> None:
    """Nobody acts with a blow on its way to them."""
    urgent = [prompt for prompt in play.all(Prompt, owner=sheet.id) if prompt.is_urgent]
    wait_for(play, urgent, rule=rules_of(play).rule)


def finish(play: Play, sheet: Character) -> None:
    """They have had their turn. It passes on as the move ends, once its outcome is known."""
    fight = play.find(Encounter)
    if fight and fight.in_turns and (fighter := fight.of(sheet)) and not fighter.done:
        _end_turn(play, fight, fighter)


def pass_on(play: Play, fight: Encounter) -> None:
    """End the turn for all who have it. The hidden keep theirs, to take when they like."""
    for fighter in fight.fighters:
        if fighter.turn == fight.turn and not (fighter.done or fighter.out or fighter.is_hidden):
            _end_turn(play, fight, fighter)
    _give_next(play, fight)


def give(play: Play, fight: Encounter, turn: str) -> None:
    """Whoever had it keeps their place, and gets it back."""
    fight.turn = turn
    for fighter in fight.fighters:
        if fighter.turn == turn and not (fighter.done or fighter.out):
            begin_for(play, fight, fighter)


def begin_for(play: Play, fight: Encounter, fighter: Fighter) -> None:
    if not fighter.begun and (sheet := play.find(Character, fighter.id)):
        fighter.begun = True
        rules_of(play).turn_begins(play, fight, sheet)


def begin_round(play: Play, fight: Encounter) -> None:
    fight.round, fight.in_turns, fight.turn = fight.round + 1, True, ""
    for fighter in fight.fighters:
        if not fighter.done:
            _count_down(play, fighter)
        fighter.done = fighter.begun = False
    if first := next(waiting(play, fight), None):
        give(play, fight, first.turn)


def keep_up(play: Play, fight: Encounter, *, announce: bool = True) -> None:
    """Pass on a turn that nobody is left to take, as when its holder falls, flees or hides."""
    if not fight.in_turns:
        return
    if fight.turn and any(waiting(play, fight, fight.turn)):
        give(play, fight, fight.turn)
    elif not rules_of(play).turn_waits_for(play, fight):
        before = fight.moment
        pass_on(play, fight)
        if announce and fight.turn and fight.moment != before:
            with play.aloud("The fight goes on"):
                play.say(aside(heading(play, fight)))


def heading(play: State, fight: Encounter) -> str:
    whose = name_of(play, current(play, fight))
    return f"Round {fight.round} · {whose}" if whose else f"Round {fight.round}"


def whose_turn(play: State, fight: Encounter) -> str:
    whose = name_of(play, current(play, fight))
    return whose and f"{_possessive(whose)} turn"


def _give_next(play: Play, fight: Encounter) -> None:
    fight.turn = ""
    if first := next(waiting(play, fight), None):
        give(play, fight, first.turn)
    elif any(is_able(play, fighter) for fighter in fight.fighters):
        rules_of(play).round_ends(play, fight)
        if fight.in_turns:
            begin_round(play, fight)


def _end_turn(play: Play, fight: Encounter, fighter: Fighter) -> None:
    fight.sort_sides(play)
    fighter.done = True
    _count_down(play, fighter)
    if sheet := play.find(Character, fighter.id):
        rules_of(play).turn_ends(play, fight, sheet)


def _count_down(play: Play, fighter: Fighter) -> None:
    for condition in fighter.conditions:
        if condition.rounds and not condition.is_new:
            condition.rounds -= 1
        condition.is_new = False
    over = [condition for condition in fighter.conditions if condition.rounds == 0]
    fighter.conditions = [one for one in fighter.conditions if one.rounds != 0]
    if over and (sheet := play.find(Character, fighter.id)):
        ended = ", ".join(condition.text for condition in over)
        play.say(aside(f"Over for {sheet}: {ended}"), to=sheet.audience)
        rules_of(play).conditions_changed(play, sheet, fighter)


def is_able(play: State, fighter: Fighter) -> bool:
    sheet = None if fighter.out or fighter.is_hidden else play.find(Character, fighter.id)
    return bool(sheet and sheet.audience is None and rules_of(play).can_act(play, sheet))


def _possessive(name: str) -> str:
    return f"{name}'" if name.startswith("The ") and name.endswith("s") else f"{name}'s"
