"""Defining the game's rolls, and their outcomes."""

from contextlib import suppress
from typing import Annotated

from games.any_game.designing.checking import MOST_COST, changing
from games.any_game.designing.inputs import of_outcome, of_roll
from games.any_game.model import bands
from games.any_game.model.design import GAUGES, Design, GameRoll, Result, Tone, is_designed
from games.any_game.rolls.making import WhichRoll, rolls_of
from games.any_game.rolls.setup import Setup
from games.any_game.sheets import working
from games.engine import GM, REQUIRED, Ask, Play, Refusal, State, move

TONES = {
    "critical": "A triumph",
    "good": "Good",
    "mixed": "Mixed",
    "bad": "Bad",
    "fumble": "A disaster",
}
FORMULA_HELP = (
    "Such as 2d6 + Grit, (Skill)d6>=5, d20 <= STR or d20 + Might >= Difficulty. "
    "Name a section, and the player chooses one of its numbers."
)
HARM_HELP = "For an attack: d6 + Might, or Result for the roll's own total."


def open_numbers(play: State) -> dict[str, str]:
    return {one.name: one.name for one in play.the(Design).numeric if one.seen_by != "gm"}


def _spendable(play: State) -> dict[str, str]:
    fields = (one for one in play.the(Design).numeric if one.sort in GAUGES)
    return {one.name: one.name for one in fields if one.seen_by != "gm"}


@move("Define a roll", by=GM, when=is_designed, small=True)
def save_game_roll(
    play: Play,
    roll: Annotated[GameRoll | None, Ask(options=rolls_of, hidden=True)] = None,
    name: Annotated[str, Ask(low=1, initial=of_roll("name", REQUIRED))] = "",
    formula: Annotated[
        str, Ask("Dice", low=1, help=FORMULA_HELP, initial=of_roll("formula", "2d6"))
    ] = "",
    difficulty: Annotated[int, Ask("Usual difficulty", initial=of_roll("difficulty", 10))] = 10,
    against: Annotated[
        str | None,
        Ask("In a fight, it is the target's", options=open_numbers, initial=of_roll("against", "")),
    ] = None,
    paid_from: Annotated[
        str | None, Ask("It costs", options=_spendable, initial=of_roll("paid_from", ""))
    ] = None,
    cost: Annotated[int, Ask("How many", low=1, high=MOST_COST, initial=of_roll("cost", 1))] = 1,
    takes_turn: Annotated[
        bool, Ask("In a fight, it takes their turn", initial=of_roll("takes_turn", False))
    ] = False,
    help: Annotated[str, Ask("When to roll it, for the players", initial=of_roll("help", ""))] = "",
) -> None:
    with changing(play, f"A roll: {name}") as design:
        if roll is None:
            roll = GameRoll(name=name, formula=formula)
            design.rolls.append(roll)
        roll.name, roll.formula, roll.help, roll.takes_turn = name, formula, help, takes_turn
        roll.difficulty, roll.against = difficulty, against or ""
        roll.paid_from, roll.cost = paid_from or "", cost
    _try_it(play, design, roll)


@move("Remove", by=GM, small=True)
def remove_game_roll(play: Play, roll: WhichRoll) -> None:
    with changing(play, f"No longer a roll: {roll}") as design:
        design.rolls.remove(roll)


def _outcomes(roll: GameRoll) -> list[Result]:
    return roll.outcomes


@move("Save an outcome", by=GM, small=True)
def save_outcome(
    play: Play,
    roll: WhichRoll,
    outcome: Annotated[Result | None, Ask(options=_outcomes, hidden=True)] = None,
    when: Annotated[
        str,
        Ask("On", low=1, help=f"Such as {bands.EXAMPLES}.", initial=of_outcome("when", REQUIRED)),
    ] = "",
    name: Annotated[str, Ask("Call it", low=1, initial=of_outcome("name", REQUIRED))] = "",
    tone: Annotated[Tone, Ask("It is", options=TONES, initial=of_outcome("tone", "good"))] = "good",
    text: Annotated[str, Ask("What happens", initial=of_outcome("text", ""))] = "",
    harm: Annotated[str, Ask(help=HARM_HELP, initial=of_outcome("harm", ""))] = "",
) -> None:
    with changing(play, f"{roll}: {name}") as design:
        if outcome is None:
            outcome = Result(name=name, when=when)
            roll.outcomes.append(outcome)
        outcome.when, outcome.name, outcome.tone = when, name, tone
        outcome.text, outcome.harm = text, harm
    _try_it(play, design, roll)


@move("Remove", by=GM, small=True)
def remove_outcome(
    play: Play, roll: WhichRoll, outcome: Annotated[Result, Ask(options=_outcomes)]
) -> None:
    with changing(play, f"{roll}: no longer {outcome}"):
        roll.outcomes.remove(outcome)


def on_a_new_sheet(design: Design, roll: GameRoll) -> Setup:
    return Setup(design, working.blank(design), roll, difficulty=roll.difficulty)


def _try_it(play: Play, design: Design, roll: GameRoll) -> None:
    # A new sheet may be unable to make it, as when a die's size starts at 0.
    with suppress(Refusal):
        if play.rehearsal:
            on_a_new_sheet(design, roll).foresee(play)
