"""The moves of every fight. A game replaces one by declaring its own of the same name."""

from itertools import cycle
from typing import Annotated

from games.engine import (
    GM,
    GM_ONLY,
    PLAYERS,
    Ask,
    Character,
    Hidden,
    Mine,
    Person,
    Play,
    Refusal,
    State,
    aside,
    is_living,
    move,
    wait_for,
)
from games.kit import fights, turns
from games.kit.encounter import Encounter, Side, fighter_of, is_calm, is_on
from games.kit.fight_rules import rules_of

# A button fixes this as it is drawn.
ThisTurn = Annotated[str, Ask(hidden=True, initial=lambda play: play.the(Encounter).moment)]


def can_fight(sheet: Character) -> bool:
    return is_living(sheet) and not isinstance(sheet, Person)


def candidates(play: State) -> list[Character]:
    """The party, then the newest NPCs: never all of them, since a Saga may have thousands."""
    anyone = [*play.party(Character), *play.newest(Character, shelf="npcs")]
    return [one for one in anyone if not fighter_of(play, one)]


def _others(play: State) -> list[Character]:
    return [one for one in candidates(play) if not one.owner]


@move("Start a fight", by=GM, when=is_calm)
def start_fight(
    play: Play,
    foes: Annotated[
        list[Character], Ask("Against", options=_others, suggests=True, only=can_fight)
    ] = [],
) -> None:
    """Everyone who is here joins in. You can add foes once it has begun."""
    fights.start(play, foes)


@move("End the fight", by=GM, when=is_on)
def end_fight(play: Play) -> None:
    """The turn order and every condition end with it."""
    fights.end(play)


@move(
    "Bring into the fight",
    by=GM,
    when=lambda play, sheet: is_on(play) and not fighter_of(play, sheet),
)
def join_fight(
    play: Play,
    sheet: Annotated[Character, Ask("Who", options=candidates, suggests=True, only=can_fight)],
    side: Annotated[Side, Ask(initial=lambda sheet: "party" if sheet.owner else "foes")] = "foes",
    hidden: Hidden = False,
) -> None:
    fights.join(play, sheet, side, unseen=hidden)
    play.title = f"{sheet} joins the fight"


@move("Out of the fight", by=PLAYERS, when=fighter_of)
def leave_fight(play: Play, sheet: Mine[Character]) -> None:
    """Fled, surrendered, driven off or talked round."""
    if not play.is_gm:
        turns.require_answered(play, sheet)
    fights.leave(play, sheet)
    play.title = f"{sheet} is out of the fight"


def _is_in_sight(play: State, sheet: Character) -> bool:
    return bool(fighter_of(play, sheet)) and sheet.audience is None and not sheet.owner


@move("Hide", by=GM, when=_is_in_sight)
def hide_fighter(play: Play, sheet: Character) -> None:
    """They drop off the players' screens, and act whenever you like, once a round."""
    play.show(sheet, [])
    play.keep_between(GM_ONLY)
    play.title = f"{sheet} is hidden"


@move(
    "Reveal", by=GM, when=lambda play, sheet: fighter_of(play, sheet) and sheet.audience is not None
)
def reveal_fighter(play: Play, sheet: Character) -> None:
    play.show(sheet, None)
    fights.keep_up(play)
    play.title = f"{sheet} is revealed"


def require_this_turn(play: Play, turn: str) -> Encounter:
    fight = play.get(Encounter)
    if turn != fight.moment:
        raise Refusal("That turn is over already.")
    return fight


@move("Next turn", by=GM, when=lambda play: turns.current(play, play.the(Encounter)))
def next_turn(play: Play, turn: ThisTurn = "") -> None:
    fight, rules = require_this_turn(play, turn), rules_of(play)
    wait_for(play, rules.turn_waits_for(play, fight), rule=rules.rule)
    turns.pass_on(play, fight)
    play.title = turns.heading(play, fight)


@move("End my turn", by=PLAYERS, when=lambda play, sheet: play.the(Encounter).is_turn_of(sheet))
def end_turn(play: Play, sheet: Mine[Character], turn: ThisTurn = "") -> None:
    require_this_turn(play, turn)
    turns.finish(play, sheet)
    play.title = f"{sheet} ends their turn"


def _could_go_now(play: State, sheet: Character) -> bool:
    fight = play.the(Encounter)
    later = (one for one in turns.waiting(play, fight) if one.turn != fight.turn)
    return fight.in_turns and any(one.id == sheet.id and not one.with_side for one in later)


@move("Act now", by=GM, when=_could_go_now)
def act_now(play: Play, sheet: Character) -> None:
    """They take this place in the order from now on. Whoever had the turn goes next."""
    fight = play.get(Encounter)
    order = [one for one in fight.fighters if one.id != sheet.id]
    at = next((at for at, one in enumerate(order) if one.turn == fight.turn), 0)
    moved = [one for one in fight.fighters if one.id == sheet.id]
    fight.fighters = [*order[:at], *moved, *order[at:]]
    turns.give(play, fight, sheet.id)
    play.title = f"{sheet} goes next"


def _able(play: State, side: Side) -> list[Character]:
    return [
        one for one in fights.roster(play, Character, side) if rules_of(play).can_act(play, one)
    ]


def _attackers(play: State) -> list[Character]:
    return [foe for foe in _able(play, "foes") if not foe.owner]


def _ready(play: State) -> list[Character]:
    ready = {one.id for one in turns.waiting(play, play.the(Encounter))}
    return [foe for foe in _attackers(play) if foe.id in ready]


def _targets(play: State) -> list[Character]:
    return _able(play, "party")


@move("Attack together", by=GM, when=is_on)
def attack_together(
    play: Play,
    foes: Annotated[list[Character], Ask("Who", low=1, options=_attackers, initial=_ready)] = [],
    targets: Annotated[list[Character], Ask("At", low=1, options=_targets, initial=_targets)] = [],
) -> None:
    """Each makes its usual attack, at the targets in turn. One whose target is down holds off."""
    if not (foes and targets):
        raise Refusal("Choose who attacks, and whom.")
    rules, pairs = rules_of(play), list(zip(foes, cycle(targets)))
    play.foresee("; ".join(f"{foe} at {target}" for foe, target in pairs))
    # The hidden go first, or the turn would pass once the last foe in sight had gone.
    for foe, target in sorted(pairs, key=lambda pair: pair[0].audience is None):
        if not rules.can_act(play, target):
            play.say(aside(f"{foe} holds off, as {target} is down."), to=GM_ONLY)
        elif rules.can_act(play, foe):
            fights.keep_up(play, announce=False)
            rules.attack(play, foe, target)
    play.title = "The foes attack"
    if all(foe.audience is not None for foe in foes):
        play.keep_between(GM_ONLY)
