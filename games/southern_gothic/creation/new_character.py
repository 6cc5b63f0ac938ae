"""Making a character: starting one, and leaving any step or all of them to chance."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, Player, Seat, State, move, odd
from games.southern_gothic.checks import vibes
from games.southern_gothic.creation import drafts, first_bonds, steps
from games.southern_gothic.model import founding
from games.southern_gothic.model.dice_pool import Pool, row_for
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Grace, Vibe
from games.southern_gothic.supernatural import cult
from games.southern_gothic.town import jobs_and_goals, names, starting_rolls

BOND_DICE = 4


def without_a_character(state: State) -> list[Seat]:
    """Of the seats that this one can act for."""
    if not state.is_gm:
        return [] if state.mine(Sheet) else [state.seat]
    playing = {sheet.owner for sheet in state.party(Sheet)}
    return [seat for seat in state.players if seat.id not in playing]


def is_wanted(state: State) -> bool:
    waiting = drafts.unfinished(state) or without_a_character(state)
    return bool(waiting) and founding.is_over(state)


def _may_start(play: State) -> bool:
    """Only God can start a second character for someone."""
    return founding.is_over(play) and (play.is_gm or not play.mine(Sheet))


@move("Roll 4d6 for Bonds", by=PLAYERS, when=_may_start)
def start_character(
    play: Play, seat: Player, newcomer: Annotated[bool, Ask("New to town")] = False
) -> None:
    """A new character has two Bonds, with anyone. Nobody else's EC changes."""
    sheet = _begin(play, seat)
    sheet.roots.newcomer = newcomer
    play.title = f"{seat.name} starts a new character"
    play.say(drafts.of(sheet).pool.shown)
    play.turn_to("create", sheet)


@move("Make a whole character", by=PLAYERS, when=_may_start, stands_alone=True)
def make_character(
    play: Play, seat: Player, name: Annotated[str, Ask(help="Leave it empty to roll one.")] = ""
) -> None:
    sheet = _begin(play, seat)
    if name:
        names.require_free(play, name, field="name")
        sheet.name = name
    finish_together(play, [sheet])


# What is in the step's own boxes when the button beside them is tapped.
Typed = Annotated[str, Ask(hidden=True)]
Ticked = Annotated[bool, Ask(hidden=True)]


@move(
    "Choose for me",
    by=PLAYERS,
    when=lambda sheet, step: drafts.step_of(sheet) is step,
    stands_alone=True,
)
def roll_step(
    play: Play, sheet: Mine[Sheet], step: Step, own: Typed = "", woman: Ticked = False
) -> None:
    if own and step is Step.NAME:
        names.require_free(play, own, sheet, field="own")
        sheet.roots.woman = woman
        steps.take_name(play, sheet, own)
    elif own and step is Step.JOB:
        steps.take_job(play, sheet, own)
    else:
        BY_CHANCE[step](play, sheet)


@move("Do the rest for me", by=PLAYERS, when=drafts.step_of, stands_alone=True)
def finish_character(
    play: Play,
    sheet: Mine[Sheet],
    own: Typed = "",
    woman: Ticked = False,
    born: Annotated[date | None, Ask(hidden=True)] = None,
    bond: Typed = "",
    problem: Typed = "",
) -> None:
    step = drafts.of(sheet).step
    if born and step is Step.BIRTHDAY:
        steps.set_birthday(play, sheet, born)
    elif step is Step.GOALS:
        _goals(play, sheet, bond, problem)
    else:
        roll_step(play, sheet, step, own, woman)
    finish_together(play, [sheet])


def finish_together(play: Play, sheets: Sequence[Sheet]) -> None:
    """A step at a time for all, so that everyone has a name before a Goal mentions them."""
    for step in Step:
        for sheet in sheets:
            while drafts.step_of(sheet) is step:
                BY_CHANCE[step](play, sheet)


def _begin(play: Play, seat: Seat) -> Sheet:
    sheet = drafts.begin(play, seat)
    drafts.of(sheet).pool = Pool.rolled(play, f"Bonds for {sheet}", BOND_DICE)
    return sheet


def _grace(play: Play, sheet: Sheet) -> None:
    play.title = f"{sheet} rolls for Grace"
    roll = starting_rolls.roll_grace(play, for_a_player=True)
    sheet.grace = starting_rolls.grace_of(roll)
    play.say(f"{sheet}:", roll, odd(sheet.grace), to=sheet)
    if sheet.grace is Grace.ANTI_CHRIST:
        cult.heed_anti_christ(play, sheet)
    drafts.go_on(play, sheet)


def _attributes(play: Play, sheet: Sheet) -> None:
    play.title = f"{sheet} rolls Attributes"
    scores, rolls = starting_rolls.roll_attributes(play)
    steps.set_attributes(sheet, scores)
    drafts.of(sheet).rolled = dict(scores)
    play.say(*rolls, f"{sheet}: {steps.spell(scores)}")
    drafts.go_on(play, sheet)


def _no_swap(play: Play, sheet: Sheet) -> None:
    play.title = f"{sheet} takes the Attributes as they fell"
    drafts.go_on(play, sheet)


def _birthday(play: Play, sheet: Sheet) -> None:
    play.title = f"{sheet} has a birthday"
    sheet.born = steps.fitting_birthday(play, sheet)
    drafts.go_on(play, sheet)


def _vibe(play: Play, sheet: Sheet) -> None:
    taken = {other.vibe for other in play.party(Sheet)}
    young = not vibes.is_old((sheet.age_on(play.now) or 0) + 20)
    fitting = [vibe for vibe in Vibe if not (young and vibe is Vibe.METHUSELAH)]
    steps.pick_vibe(
        play, sheet, play.pick("Vibe", [v for v in fitting if v not in taken] or fitting)
    )


def _name(play: Play, sheet: Sheet) -> None:
    if not sheet.name.endswith(drafts.UNNAMED):
        steps.take_name(play, sheet, sheet.name)
        return
    pairs = [
        (row_for(play.table(names.FIRST_NAMES), first), last)
        for first in steps.first_names(play, sheet)
        for last in steps.last_names(play, sheet, first).values()
    ]
    first, last = names.choose(play, sheet, pairs, play.party(Sheet))
    sheet.roots.woman = first.woman
    name = names.in_full(play, first.text, last, secret=True)
    steps.take_name(play, sheet, names.made_free(play, name, play.party(Sheet)))


def _goals(play: Play, sheet: Sheet, bond: str = "", problem: str = "") -> None:
    bond = bond or jobs_and_goals.bond_goal(play, sheet)
    steps.set_goals(play, sheet, bond, problem or jobs_and_goals.problem_goal(play))


BY_CHANCE: dict[Step, Callable[[Play, Sheet], None]] = {
    Step.BONDS: first_bonds.tie_any_bond,
    Step.GRACE: _grace,
    Step.ATTRIBUTES: _attributes,
    Step.SWAP: _no_swap,
    Step.JOB: lambda play, sheet: steps.take_job(
        play, sheet, jobs_and_goals.likely_job(play, sheet)
    ),
    Step.BIRTHDAY: _birthday,
    Step.VIBE: _vibe,
    Step.NAME: _name,
    Step.GOALS: _goals,
    Step.VEHICLE: steps.pick_vehicle,
}
