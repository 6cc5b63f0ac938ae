"""How a fight spreads from the closest pair, until it settles into side against side."""

from fractions import Fraction
from typing import Annotated

from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Mine,
    Play,
    Prompt,
    State,
    aside,
    bad,
    good,
    move,
    wait_for,
)
from games.frontier.combat.hits import Incoming
from games.frontier.dice.pools import Pool, pool
from games.frontier.dice.results import odds_against
from games.frontier.model.fight import ACTIONS, Combatant, Fight, Fighter, still_up
from games.frontier.model.sheet import Sheet
from games.frontier.model.traits import QUICKNESS, Purpose, Skill
from games.frontier.wounds import DeathsDoor
from games.kit import Side, encounter, fight_moves, fights, turns
from games.kit.fight_moves import ThisTurn

# A comrade and a foe.
Pair = tuple[Combatant, Combatant]
DROPS = {"party": "The posse has the drop", "foes": "The enemy has the drop"}


def facing_off(play: State) -> list[Pair]:
    """All who tie for closest, each with their foe. None goes twice until all have gone."""
    if not _is_facing_off(play):
        return []
    fight = play.get(Fight)
    foes = [foe for foe in still_up(play, fight.in_sight("foes")) if not foe.fighter.faced_off]
    comrades = still_up(play, fight.in_sight("party") if foes else [])
    pairs = [min(((comrade, foe) for foe in foes), key=_spread) for comrade in comrades]
    least = min(map(_spread, pairs), default=None)
    return [pair for pair in pairs if _spread(pair) == least]


def _spread(pair: Pair) -> tuple[bool, int]:
    comrade, foe = pair
    return comrade.fighter.faced_off, abs(comrade.fighter.feet - foe.fighter.feet)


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
    wait_for(play, unsettled(play, fight), rule="Held actions")
    play.title = f"{sheet} faces {foe.sheet}"
    ours, theirs = _draws(play, pair)
    play.foresee(f"{ours} against {theirs.size}", odds_on(play, pair))
    our_score, our_dice = ours.roll(play, "Quickness")
    their_score, their_dice = theirs.roll(play, "Quickness")
    # A roll's card shows large the dice that stand nearest its verdict.
    play.say(foe.sheet.name, *their_dice)
    play.say(sheet.name, *our_dice)
    for one in pair:
        one.fighter.faced_off = True
        one.sheet.fill_hand()
    if our_score.holds_against(their_score):
        play.say(good(f"{sheet} is quicker."))
        _end_the_face_off(play, fight)
    else:
        comrade.fighter.held = True
        foe.fighter.with_side, fight.turn = False, foe.sheet.id
        begin_turn(*foe)
        play.say(bad(f"{foe.sheet} is quicker"), f"and takes a turn. {sheet} may react.")


def _is_facing_off(play: State) -> bool:
    return encounter.is_on(play) and play.get(Fight).is_facing_off


def _nobody_has_drawn(play: State) -> bool:
    return _is_facing_off(play) and not any(one.faced_off for one in play.get(Fight).fighters)


@move("Skip the face-off", by=GM, when=_is_facing_off)
def skip_face_off(play: Play) -> None:
    """The posse goes first."""
    play.title = "The posse is first to move"
    _end_the_face_off(play, play.get(Fight))


@move("An ambush", by=GM, when=_nobody_has_drawn)
def get_the_drop(play: Play, side: Annotated[Side, Ask("It opens with", options=DROPS)]) -> None:
    """They go first with no roll, unseen and with a weapon in hand."""
    fight = play.get(Fight)
    for sheet, fighter in still_up(play, [f for f in fight.fighters if f.side == side]):
        fighter.sneaking = True
        sheet.fill_hand()
    play.say(f"{DROPS[side]}.")
    turns.set_order(play, fight, fights.roster(play, Sheet, side, hidden_too=True))


@move("Next turn", by=GM, when=fight_moves.next_turn.when)
def next_turn(play: Play, turn: ThisTurn = "") -> None:
    fight = play.get(Fight)
    if fight.in_turns:
        fight_moves.next_turn(play, turn)
        return
    fight_moves.require_this_turn(play, turn)
    wait_for(play, unsettled(play, fight), rule="Held actions")
    play.title = "The fight spreads"
    _end_the_lone_turn(play, fight)


@move("End my turn", by=PLAYERS, when=fight_moves.end_turn.when)
def end_turn(play: Play, sheet: Mine[Sheet], turn: ThisTurn = "") -> None:
    if play.get(Fight).in_turns:
        fight_moves.end_turn(play, sheet, turn)
    else:
        next_turn(play, turn)


def begin_turn(sheet: Sheet, fighter: Fighter) -> None:
    """A counter that the passing turn left no time for is still owed."""
    fighter.actions, fighter.held = ACTIONS + min(1, fighter.actions), False
    fighter.free_stride = Skill.BLITZ in sheet.skills
    fighter.free_attack = Skill.AMBIDEXTROUS in sheet.skills


def close_turn(sheet: Sheet, fighter: Fighter) -> None:
    fighter.run_out()
    fighter.sneaking &= fighter.cover or Skill.SNEAKY_BASTARD in sheet.skills


def unsettled(play: State, fight: Fight) -> list[Prompt]:
    """The hits that wait on a reaction, and the Luck checks of the fallen who are at the table."""
    fallen = (play.find(Sheet, prompt.owner) for prompt in play.all(DeathsDoor))
    here = {sheet.id for sheet in fallen if sheet and fight.of(sheet) and not play.is_absent(sheet)}
    return [*play.all(Incoming), *(one for one in play.all(DeathsDoor) if one.owner in here)]


def keep_up(play: Play, fight: Fight) -> None:
    """After any move, a turn with nothing left in it ends, as does a face-off with no pair."""
    if fight.in_turns:
        spent = [f for f in fight.fighters if f.begun and not (f.done or f.out or f.actions)]
        for sheet, fighter in still_up(play, spent):
            if not fighter.has_turn_left(sheet):
                turns.finish(play, sheet)
    elif not unsettled(play, fight):
        alone = still_up(play, [one for one in fight.in_sight() if one.id == fight.turn])
        if fight.turn and not any(fighter.has_turn_left(sheet) for sheet, fighter in alone):
            _end_the_lone_turn(play, fight)
        elif fight.is_facing_off and not facing_off(play):
            _end_the_face_off(play, fight)


def _end_the_lone_turn(play: Play, fight: Fight) -> None:
    """It is no part of a round, so the foe goes again with the rest of their side."""
    for fighter in fight.fighters:
        fighter.with_side = True
        for condition in fighter.conditions:
            condition.is_new = False
        if fighter.id == fight.turn and (sheet := play.find(Sheet, fighter.id)):
            close_turn(sheet, fighter)
    fight.turn = ""
    if pairs := facing_off(play):
        with play.aloud("The fight spreads"):
            play.say(f"{' or '.join(comrade.sheet.name for comrade, _ in pairs)} may draw.")
    else:
        _end_the_face_off(play, fight)


def _end_the_face_off(play: Play, fight: Fight) -> None:
    for sheet, _ in still_up(play, fight.in_sight("foes")):
        sheet.fill_hand()
    turns.set_order(play, fight, fights.roster(play, Sheet, "party", hidden_too=True))
    with play.aloud("The fight goes on"):
        play.say(aside(turns.heading(play, fight)))
