"""Rolls that the GM calls for, on a form or from the words of a note."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from games.any_game.model.design import Design, GameRoll, SheetField
from games.any_game.model.sheet import Sheet
from games.any_game.rolls import resolving
from games.any_game.rolls.making import (
    Bonus,
    Difficulty,
    First,
    Second,
    WhichRoll,
    WithEdge,
    rolls_of,
)
from games.any_game.rolls.setup import Edge, Setup, best
from games.common.written_rolls import Written, WrittenRoll
from games.engine import GM, PLAYERS, Ask, Locked, Mine, Missing, Own, Play, State, is_living, move
from games.kit import CalledRoll, Who, calls


class Call(CalledRoll, kind="any_game.Call"):
    roll: Own[Locked[str]] = ""
    # The id of the field that the GM chose for each section, or nothing.
    chosen: Own[Locked[list[str]]] = ["", ""]
    difficulty: Own[Locked[int]] = 0
    bonus: Own[Locked[int]] = 0
    edge: Own[Locked[Edge]] = "neither"

    def applies(self, play: Play) -> bool:
        return super().applies(play) and play.the(Design).roll(self.roll) is not None

    def choices(self, play: State, place: int) -> list[SheetField]:
        design = play.the(Design)
        choices = design.vocabulary().choices_for(self.game_roll(play), place)
        return [one for one in choices if one.id == self.chosen[place]] or choices

    def game_roll(self, play: State) -> GameRoll:
        roll = play.the(Design).roll(self.roll)
        if roll is None:
            raise Missing
        return roll


@move("Call for a roll", by=GM, when=rolls_of)
def call_roll(
    play: Play,
    sheets: Annotated[Who[Sheet], Ask(only=is_living)],
    roll: WhichRoll,
    first: First = None,
    second: Second = None,
    difficulty: Difficulty = 0,
    bonus: Bonus = 0,
    edge: WithEdge = "neither",
    about: Annotated[str, Ask("What for", help="If you like.")] = "",
) -> None:
    design = play.the(Design)
    named = " and ".join(one.name for one in (first, second) if one)
    what = f"{roll} with {named}" if named else roll.name
    what += f", difficulty {difficulty}" * design.vocabulary().has_difficulty(roll.formula)
    title = f"{about}: {what}" if about else f"{play.wording.gm_title} asks for {what}"
    call = Call(title=title, roll=roll.id)
    call.chosen = [one.id if one else "" for one in (first, second)]
    call.difficulty, call.bonus, call.edge = difficulty, bonus, edge
    calls.call(play, sheets, call)


def _first(play: State, prompt: Call) -> list[SheetField]:
    return prompt.choices(play, 0)


def _second(play: State, prompt: Call) -> list[SheetField]:
    return prompt.choices(play, 1)


def _best_first(play: State, prompt: Call) -> SheetField | None:
    return best(play.get(Sheet, prompt.owner), _first(play, prompt))


def _best_second(play: State, prompt: Call) -> SheetField | None:
    return best(play.get(Sheet, prompt.owner), _second(play, prompt))


@move("Roll", by=PLAYERS)
def answer_call(
    play: Play,
    prompt: Mine[Call],
    first: Annotated[SheetField | None, Ask(options=_first, initial=_best_first)] = None,
    second: Annotated[SheetField | None, Ask(options=_second, initial=_best_second)] = None,
    bonus: Bonus = 0,
) -> None:
    sheet, roll = play.get(Sheet, prompt.owner), prompt.game_roll(play)
    chosen = first or _best_first(play, prompt), second or _best_second(play, prompt)
    setup = Setup(play.the(Design), sheet, roll, chosen, prompt.difficulty, prompt.bonus + bonus)
    if setup.takes_an_edge:
        setup = replace(setup, edge=prompt.edge)
    resolving.resolve(play, setup, is_called=True)


class WrittenCall(WrittenRoll):
    """Such as “roll Grit”, “roll Attack” or “roll Save with Will, difficulty 12”."""

    def example_for(self, saga: State) -> str:
        return next((f"roll {roll}" for roll in rolls_of(saga)), self.example)

    def within(self, saga: State, text: str) -> Iterator[Written]:
        if not re.search(r"\broll\b", text, re.IGNORECASE):
            return
        design, claimed = saga.the(Design), set()
        for roll in design.rolls:
            for written in _written(design, roll).within(saga, text):
                if written.start not in claimed:
                    claimed.add(written.start)
                    yield written


def _written(design: Design, roll: GameRoll) -> WrittenRoll:
    choices = design.vocabulary().choices_for(roll, 0)
    numbers = "|".join(re.escape(one.name) for one in choices) or "(?!)"
    named = rf"{re.escape(roll.name)}(?: with (?P<with>{numbers}))?|(?P<alone>{numbers})"

    def inputs(found: re.Match[str]) -> dict[str, object]:
        field = design.field(found["with"] or found["alone"] or "")
        return {"roll": roll, "first": field, "difficulty": found["difficulty"] or roll.difficulty}

    pattern = rf"roll (?:{named})(?:,? difficulty (?P<difficulty>[0-9]{{1,3}}))?"
    return WrittenRoll(call_roll, pattern, "", inputs)


WRITTEN = WrittenCall(call_roll, "", example="2d6")
