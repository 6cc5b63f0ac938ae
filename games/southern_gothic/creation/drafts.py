"""A character part-way through being made: which step they are on, and going to the next."""

from collections.abc import Callable

from games.common import improvising
from games.engine import Play, Seat, State, is_living
from games.southern_gothic.model.dice_pool import Pool
from games.southern_gothic.model.roots import Roots, Step, Unfinished
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.money import purses
from games.southern_gothic.town import households, jobs_and_goals

NAME_DICE = 4
UNNAMED = "'s character"


def step_of(sheet: Sheet) -> Step | None:
    return sheet.roots.draft.step if sheet.roots.draft and is_living(sheet) else None


def at(step: Step) -> Callable[[Sheet], bool]:
    return lambda sheet: step_of(sheet) is step


def of(sheet: Sheet) -> Unfinished:
    return sheet.roots.draft or Unfinished()


def unfinished(state: State) -> list[Sheet]:
    """Those that this seat can go on with."""
    sheets = state.party(Sheet) if state.is_gm else state.mine(Sheet)
    return [sheet for sheet in sheets if step_of(sheet)]


def placeholder_name(seat: Seat) -> str:
    return seat.name + UNNAMED


def begin(play: Play, seat: Seat) -> Sheet:
    sheet = Sheet(name=placeholder_name(seat), owner=seat.id, roots=Roots(draft=Unfinished()))
    sheet.hp = sheet.max_hp
    return play.add(sheet)


def settle_bonds(play: Play, sheet: Sheet, age: int) -> None:
    """The birthday is a first guess that fits the Bonds. The player has the last word."""
    of(sheet).pool = Pool()
    sheet.born = improvising.birthday(play, age)
    purses.opening_pay(play, sheet)
    go_on(play, sheet)


def go_on(play: Play, sheet: Sheet) -> None:
    draft = of(sheet)
    if draft.step is Step.VEHICLE:
        _arrive(play, sheet)
        return
    draft.step = list(Step)[draft.step.number]
    # Going back and on again rolls no new name dice.
    if draft.step is Step.NAME and not draft.pool.left:
        draft.pool = Pool.rolled(play, f"A name for {sheet}", NAME_DICE)
    elif draft.step is Step.GOALS:
        draft.suggested_goals = [
            jobs_and_goals.bond_goal(play, sheet),
            jobs_and_goals.problem_goal(play),
        ]


def _arrive(play: Play, sheet: Sheet) -> None:
    sheet.roots.draft = None
    play.turn_to("")
    how = "comes to town" if sheet.roots.newcomer else "has been here all along"
    facts = (sheet.name, sheet.age_on(play.now), sheet.job)
    play.title = f"Meet {sheet}"
    play.say(f"{', '.join(str(fact) for fact in facts if fact)}, {how}.", milestone=True)
    households.suggest(play, sheet)
