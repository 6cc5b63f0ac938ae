"""The forms that need more than plain fields. Every roll shares one layout."""

from games.engine import Prompt, State, fields_of, view
from games.go_gentle.combat import rounds
from games.go_gentle.model.ageing import age_penalty
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.rolls import contests, steadying, tasks

ROLL_FORM = "go_gentle/forms/roll.html"


@view
class Roller:
    name: str
    # By each Trait's id.
    ratings: dict[str, int]
    age_penalty: int
    modifier_note: str
    if_no_target: str


def _roller(
    play: State, sheet: Sheet | None, if_no_target: str = "There is nobody else in the story yet."
) -> Roller:
    return Roller(
        name=sheet.name if sheet else "",
        ratings={trait.id: trait.rating for trait in sheet.traits} if sheet else {},
        age_penalty=age_penalty(sheet, play.now) if sheet else 0,
        modifier_note="" if play.is_gm else "from the GM",
        if_no_target=if_no_target,
    )


def _rolling(play: State, sheet: Sheet | None) -> Roller:
    return _roller(play, sheet)


def _answering(play: State, prompt: Prompt | None) -> Roller:
    return _roller(play, play.find(Sheet, prompt.owner) if prompt else None)


task_fields = fields_of(tasks.roll_task, "go_gentle/forms/task.html")(_rolling)
attack_fields = fields_of(contests.attack, ROLL_FORM)(_rolling)
rattle_fields = fields_of(contests.rattle, ROLL_FORM)(_rolling)
contest_fields = fields_of(contests.contest, ROLL_FORM)(_rolling)
defence_fields = fields_of(contests.defend, "go_gentle/forms/answer.html")(_answering)
called_task_fields = fields_of(tasks.answer_call, "go_gentle/forms/answer.html")(_answering)


@fields_of(steadying.steady, ROLL_FORM)
def steady_fields(play: State, sheet: Sheet | None) -> Roller:
    return _roller(play, sheet, "Nobody here has any Condition Penalty to remove.")


@fields_of(rounds.end_round, "go_gentle/forms/end_round.html")
def end_round_fields() -> None:
    """Its layout leaves out a question that has nobody to be asked of."""
