"""A roll that a character chooses to make."""

from typing import Annotated

from games.any_game.model.design import Design, GameRoll, SheetField
from games.any_game.model.sheet import Sheet, can_act
from games.any_game.rolls import resolving
from games.any_game.rolls.setup import Edge, Setup, best
from games.engine import PLAYERS, Ask, Mine, Play, State, is_living, move
from games.kit import encounter, fights

MOST_BONUS = 99


def rolls_of(play: State) -> list[GameRoll]:
    return play.the(Design).rolls


def first_choices(play: State, roll: GameRoll) -> list[SheetField]:
    return play.the(Design).vocabulary().choices_for(roll, 0)


def second_choices(play: State, roll: GameRoll) -> list[SheetField]:
    return play.the(Design).vocabulary().choices_for(roll, 1)


def targets(play: State, sheet: Sheet, roll: GameRoll) -> list[Sheet]:
    """Those of the other side who are still up. Any who lie in wait come last."""
    fighter = encounter.fighter_of(play, sheet) if roll.has_a_target else None
    if fighter is None:
        return []
    others = fights.roster(play, Sheet, "foes" if fighter.side == "party" else "party")
    return sorted(filter(can_act, others), key=lambda one: one.audience is not None)


WhichRoll = Annotated[GameRoll, Ask("Roll", options=rolls_of)]
First = Annotated[SheetField | None, Ask(options=first_choices)]
Second = Annotated[SheetField | None, Ask(options=second_choices)]
Difficulty = Annotated[int, Ask(low=-999, high=999, initial=lambda roll: roll.difficulty)]
Bonus = Annotated[int, Ask("Bonus or penalty", low=-MOST_BONUS, high=MOST_BONUS)]
WithEdge = Annotated[Edge, Ask("Advantage")]


@move("Roll", by=PLAYERS, when=is_living)
def make_roll(
    play: Play,
    sheet: Mine[Sheet],
    roll: WhichRoll,
    first: Annotated[
        First, Ask(initial=lambda play, sheet, roll: best(sheet, first_choices(play, roll)))
    ] = None,
    second: Annotated[
        Second, Ask(initial=lambda play, sheet, roll: best(sheet, second_choices(play, roll)))
    ] = None,
    target: Annotated[
        Sheet | None,
        Ask(
            "At",
            options=targets,
            initial=lambda play, sheet, roll: next(iter(targets(play, sheet, roll)), None),
        ),
    ] = None,
    difficulty: Difficulty = 0,
    bonus: Bonus = 0,
    edge: WithEdge = "neither",
) -> None:
    setup = Setup(play.the(Design), sheet, roll, (first, second), difficulty, bonus, edge)
    resolving.resolve(play, setup, target)
