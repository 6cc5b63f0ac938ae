"""How a fight starts, spreads from the closest pair, and ends."""

from fractions import Fraction
from typing import Annotated, Literal

from games.engine import GM, PLAYERS, Ask, Mine, Play, State, bad, good, is_living, move
from games.frontier import wounds
from games.frontier.combat import foes
from games.frontier.combat.hits import Incoming
from games.frontier.combat.joining import HowMany, Strides, enlist, fill_hand
from games.frontier.dice.pools import Pool, pool
from games.frontier.dice.results import odds_against
from games.frontier.model.fight import (
    FEET_IN_A_STRIDE,
    Fight,
    Pair,
    Side,
    is_on,
    other_side,
)
from games.frontier.model.sheet import Sheet
from games.frontier.model.traits import QUICKNESS, Purpose

Opening = Literal["face-off", "posse", "enemy"]
OPENINGS = {
    "face-off": "A face-off",
    "posse": "The posse has the drop",
    "enemy": "The enemy has the drop",
}


@move("Start a fight", by=GM, when=lambda play: not is_on(play))
def start_fight(
    play: Play,
    opening: Annotated[Opening, Ask("It opens with", options=OPENINGS)] = "face-off",
    foe: Annotated[str | None, Ask("Against", options=foes.kinds)] = None,
    count: HowMany = 2,
    strides: Strides = 4,
    named: Annotated[list[Sheet], Ask("Folks in it", only=is_living)] = [],
) -> None:
    """Everyone who is here joins the posse's side. With no foe, it is an emergency run in turns."""
    fight = play.begin(Fight())
    ours = [one for one in play.party(Sheet) if not play.is_absent(one) and one not in named]
    theirs = [*named, *(foes.muster(play, foe, count) if foe else [])]
    for sheet in ours:
        enlist(play, fight, sheet, "posse", 0)
    for sheet in theirs:
        enlist(play, fight, sheet, "enemy", strides * FEET_IN_A_STRIDE)
    play.title = "A fight breaks out" if theirs else "Every second counts"
    play.turn_to("")
    if theirs:
        play.say(f"The posse fights {', '.join(map(str, theirs))}.", milestone=True)
    for sheet, fighter in fight.roster(play):
        fighter.hidden = fighter.side == opening
        if fighter.hidden or (fighter.side == "enemy" and opening == "face-off"):
            fill_hand(sheet)
    if opening == "face-off":
        _spread(play, fight)
    else:
        play.say(f"{OPENINGS[opening]}.")
        fight.first = opening
        _give_turn(play, fight, opening)


def facing_off(play: State) -> list[Pair]:
    fight = play.find(Fight)
    return fight.closest_pairs(play) if fight and fight.stage == "face-off" else []


def _pair_of(play: State, sheet: Sheet) -> Pair | None:
    return next((pair for pair in facing_off(play) if pair[0].sheet.id == sheet.id), None)


def _draws(state: State, pair: Pair) -> list[Pool]:
    return [pool(state, one.sheet, QUICKNESS, purpose=Purpose.DRAWING) for one in pair]


def odds_on(state: State, pair: Pair) -> Fraction:
    ours, theirs = _draws(state, pair)
    return odds_against(ours.size, theirs.size)


@move("Draw!", by=PLAYERS, when=_pair_of)
def face_off(play: Play, sheet: Mine[Sheet]) -> None:
    """Win, and the whole posse goes first."""
    fight, pair = play.get(Fight), _pair_of(play, sheet)
    assert pair is not None
    comrade, foe = pair
    play.title = f"{sheet} faces {foe.sheet}"
    ours, theirs = _draws(play, pair)
    play.foresee(f"{ours} against {theirs.size}", odds_on(play, pair))
    scores = []
    for dice in ours, theirs:
        score, shown = dice.roll(play, "Quickness")
        play.say(dice.sheet.name, *shown)
        scores.append(score)
    for one in pair:
        one.fighter.faced_off = True
        fill_hand(one.sheet)
    if scores[0].holds_against(scores[1]):
        play.say(good(f"{sheet} is quicker."))
        _give_turn(play, fight, "posse")
    else:
        fight.stage, comrade.fighter.held = "lone foe", True
        foe.fighter.begin_turn(foe.sheet)
        play.say(bad(f"{foe.sheet} is quicker"), f"and takes a turn. {sheet} may react.")


@move("Next turn", by=GM, when=is_on)
def next_turn(play: Play) -> None:
    fight = play.get(Fight)
    for sheet, fighter in fight.roster(play):
        waiting = play.all(Incoming, owner=sheet.id)
        play.require(not waiting, f"{sheet} has a hit to answer first.", rule="Held actions")
        fighter.end_turn(sheet)
    if fight.stage == "lone foe":
        _spread(play, fight)
    elif fight.stage == "face-off":
        _give_turn(play, fight, "posse")
    else:
        side = other_side(fight.stage)
        if side == fight.first:
            _end_round(play, fight)
        _give_turn(play, fight, side)
    play.title = f"Round {fight.round}"


@move("End the fight", by=GM, when=is_on)
def end_fight(play: Play) -> None:
    """Everyone recharges, gathers their knives and puts their weapons away."""
    fight = play.get(Fight)
    for sheet, _ in fight.roster(play):
        sheet.singing, sheet.dressing = False, 0
        for weapon in sheet.weapons:
            weapon.fired, weapon.drawn = 0, False
        for item in sheet.gear:
            item.out = False
        if sheet.owner and sheet.bleeding:
            play.say(f"{sheet} is still", bad("bleeding"))
    play.remove(fight)
    play.title = "The smoke clears"


def _spread(play: Play, fight: Fight) -> None:
    if pairs := fight.closest_pairs(play):
        fight.stage = "face-off"
        play.say(f"{' or '.join(comrade.sheet.name for comrade, _ in pairs)} may draw.")
    else:
        _give_turn(play, fight, "posse")


def _give_turn(play: Play, fight: Fight, side: Side) -> None:
    fight.stage = side
    for sheet, fighter in fight.roster(play, side):
        fighter.begin_turn(sheet)
    play.say(f"It is the {side}'s turn.")


def _end_round(play: Play, fight: Fight) -> None:
    fight.round += 1
    for sheet, _ in fight.roster(play):
        if sheet.bleeding and play.all(wounds.BleedingOut, owner=sheet.id):
            wounds.lose_hp(play, sheet, 1, "bleeds from the stump")
