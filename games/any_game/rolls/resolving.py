"""Making a roll: its turn, its cost, its outcome and its harm."""

from dataclasses import replace

from games.any_game.model import bands
from games.any_game.model.design import DIFFICULTY, RESULT, Result
from games.any_game.model.sheet import Sheet, can_act
from games.any_game.rolls.setup import Setup
from games.any_game.sheets import amounts, harm
from games.common import rolls
from games.engine import Phrase, Play, Words, aside, bad, critical, good, leading, odd, odds, signed
from games.kit import conditions, turns


def resolve(
    play: Play, setup: Setup, target: Sheet | None = None, *, is_called: bool = False
) -> None:
    """A roll that the GM called for takes no turn."""
    sheet, roll = setup.sheet, setup.roll
    setup = replace(setup, conditions=conditions.modifiers(play, sheet))
    against = setup.design.field(roll.against) if target else None
    value = target.value(against) if target and against else None
    if value:
        setup = replace(setup, difficulty=value.number or 0)
    is_secret = bool(target and against and amounts.seeing(target, against) is not None)
    play.title = f"{sheet} · {setup.name}" + (f" at {target}" if target else "")
    play.button = "Roll"
    if play.rehearsal:
        _foresee(play, setup, knows_difficulty=bool(value or not against))

    takes_turn = roll.takes_turn and not is_called
    if takes_turn or roll.harms:
        play.require(can_act(sheet), f"{sheet} is down.", rule="Harm")
    if takes_turn:
        turns.require_turn(play, sheet, *filter(None, [target]))
    # The dice are settled first, so that a roll of the very counter that it spends gets all of it.
    dice = setup.dice
    if field := setup.design.field(roll.paid_from):
        play.button = f"Spend {roll.cost} {field} and roll"
        amounts.pay(play, sheet, field, roll.cost)

    rolled = play.roll(roll.name, dice, by=sheet)
    natural = rolled.scores[0] if rolled.scores else None
    outcome = bands.outcome_of(roll, odds.Fall(natural, rolled.total, rolled.passed))
    shown = rolls.shown(dice, rolled, verdict=outcome is None)
    if dice.terms and not rolled.dice:
        shown = [aside("No dice to roll"), *shown]
    if is_secret:
        shown = [one for one in shown if not _names_the_difficulty(one)]
    play.say(*shown, _headline(outcome) if outcome else "")
    if setup.conditions:
        play.say(aside(_spell(setup.conditions)))
    if outcome and outcome.text:
        play.say(outcome.text)
    if outcome and outcome.harm:
        _deal(play, setup, outcome.harm, rolled.total, target)
    if takes_turn:
        turns.finish(play, sheet)


def _foresee(play: Play, setup: Setup, *, knows_difficulty: bool) -> None:
    if knows_difficulty:
        setup.foresee(play)
    else:
        play.foresee(f"Against their {setup.roll.against}, which you do not know")
    if setup.conditions:
        play.foresee(f"The bonus includes {_spell(setup.conditions)}")


def _deal(play: Play, setup: Setup, formula: str, result: int, target: Sheet | None) -> None:
    dice = setup.parsed(formula, **{RESULT: result})
    rolled = play.roll("harm", dice, by=setup.sheet)
    points = max(0, rolled.total)
    play.say(*(rolls.shown(dice, rolled) if rolled.dice else [str(points)]), "harm")
    if target is None:
        return
    armour = setup.design.field(setup.design.fights.armour)
    value = target.value(armour) if armour else None
    if armour and value and (stopped := min(points, max(0, value.number or 0))):
        play.say(aside(f"{armour} stops {stopped}"), to=amounts.seeing(target, armour))
        points -= stopped
    harm.hurt(play, target, points)


def _headline(outcome: Result) -> Words:
    tone = {"mixed": odd}.get(outcome.tone, good if outcome.is_welcome else bad)
    return (critical if outcome.tone in {"critical", "fumble"} else leading)(tone(outcome.name))


def _names_the_difficulty(phrase: Phrase) -> bool:
    return isinstance(phrase, Words) and DIFFICULTY in phrase.text


def _spell(modifiers: dict[str, int]) -> str:
    return ", ".join(f"{signed(number)} {words}" for words, number in modifiers.items())
