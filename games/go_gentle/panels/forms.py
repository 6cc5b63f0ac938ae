"""The forms that need more than plain fields. Every roll shares one layout."""

from dataclasses import replace

from games.engine import Prompt, State, fields_of, view
from games.go_gentle.combat import rounds
from games.go_gentle.model.ageing import age_penalty
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.rolls import contests, steadying, tasks

ROLL_FORM = "go_gentle/forms/roll.html"


@view
class Roller:
    # By each Trait's id.
    ratings: dict[str, int]
    age_penalty: int
    modifier_note: str
    answering: str = ""
    if_no_target: str = "There is nobody else in the story yet."


def _rolling(play: State, sheet: Sheet | None) -> Roller:
    return Roller(
        ratings={trait.id: trait.rating for trait in sheet.traits} if sheet else {},
        age_penalty=age_penalty(sheet, play.now) if sheet else 0,
        modifier_note="" if play.is_gm else "from the GM",
    )


def _answering(play: State, prompt: Prompt | None) -> Roller:
    sheet = play.find(Sheet, prompt.owner) if prompt else None
    return replace(_rolling(play, sheet), answering=str(sheet or ""))


task_fields = fields_of(tasks.roll_task, ROLL_FORM)(_rolling)
attack_fields = fields_of(contests.attack, ROLL_FORM)(_rolling)
rattle_fields = fields_of(contests.rattle, ROLL_FORM)(_rolling)
contest_fields = fields_of(contests.contest, ROLL_FORM)(_rolling)
defence_fields = fields_of(contests.defend, ROLL_FORM)(_answering)
called_task_fields = fields_of(tasks.answer_call, ROLL_FORM)(_answering)


@fields_of(steadying.steady, ROLL_FORM)
def steady_fields(play: State, sheet: Sheet | None) -> Roller:
    return replace(_rolling(play, sheet), if_no_target="Nobody here has any Condition Penalty.")


@fields_of(rounds.end_round, "go_gentle/forms/end_round.html")
def end_round_fields() -> None:
    """Its layout leaves out a question that has nobody to be asked of."""
