"""The choices that make a character, from Attributes to the truck in the yard."""

from datetime import date, datetime
from typing import Annotated

from games.engine import MIDNIGHT, PLAYERS, Ask, Mine, Play, Seat, State, calendar, move
from games.southern_gothic.checks import vibes
from games.southern_gothic.creation import drafts
from games.southern_gothic.creation.drafts import at
from games.southern_gothic.model.dice_pool import as_roll, faces, row_for
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.sheet import Goal, Sheet
from games.southern_gothic.model.traits import Attribute, Vibe
from games.southern_gothic.money import vehicles
from games.southern_gothic.town import jobs_and_goals, kinship, names
from games.southern_gothic.town.names import FIRST_NAMES, LAST_NAMES

POINTS = 12
# Offered among the readings of the dice, none of which is 0.
FAMILY_NAME = 0

Score = Annotated[int, Ask(low=1, high=6)]


def set_attributes(sheet: Sheet, scores: dict[Attribute, int]) -> None:
    sheet.attributes = scores
    sheet.hp = sheet.max_hp


def spell(scores: dict[Attribute, int]) -> str:
    return ", ".join(f"{attribute} {score}" for attribute, score in scores.items())


@move("Buy these", by=PLAYERS, when=at(Step.ATTRIBUTES), stands_alone=True, small=True)
def buy_attributes(
    play: Play,
    sheet: Mine[Sheet],
    being: Score = 3,
    brawn: Score = 3,
    bounce: Score = 3,
    brains: Score = 3,
    boast: Score = 3,
    bible: Score = 3,
) -> None:
    """Every Score starts at 1, and there are 12 points to spend."""
    scores = dict(zip(Attribute, (being, brawn, bounce, brains, boast, bible), strict=True))
    spent = sum(scores.values()) - len(scores)
    set_attributes(sheet, scores)
    play.foresee(f"{spent} of {POINTS} points spent. {sheet.max_hp} HP, Shock Threshold {being}.")
    play.require(spent == POINTS, f"Spend exactly {POINTS} points.", rule="Attributes")
    play.title = f"{sheet} buys Attributes"
    play.say(spell(scores))
    drafts.of(sheet).step = Step.SWAP
    drafts.go_on(play, sheet)


@move("Swap them", by=PLAYERS, when=at(Step.SWAP), stands_alone=True, small=True)
def swap_attributes(
    play: Play,
    sheet: Mine[Sheet],
    pair: Annotated[list[Attribute], Ask("Pick two to swap", low=2, high=2)],
) -> None:
    one, other = pair
    scores = sheet.attributes
    set_attributes(sheet, scores | {one: scores[other], other: scores[one]})
    play.foresee(f"{one} {scores[other]}, {other} {scores[one]}: {sheet.max_hp} HP.")
    play.title = f"{sheet} swaps {one} and {other}"
    drafts.go_on(play, sheet)


def _jobs(play: State, sheet: Sheet) -> list[str]:
    return jobs_and_goals.jobs_for(play, sheet)


@move("Take the job", by=PLAYERS, when=at(Step.JOB), stands_alone=True, small=True)
def take_job(
    play: Play,
    sheet: Mine[Sheet],
    job: Annotated[str, Ask(options=_jobs, initial=lambda play, sheet: _jobs(play, sheet)[0])],
    own: Annotated[str, Ask("Or something else")] = "",
) -> None:
    sheet.job = own or job
    play.title = f"{sheet} gets by as: {sheet.job}"
    drafts.go_on(play, sheet)


def fitting_birthday(play: State, sheet: Sheet) -> date:
    """Haint's first guess, moved as far as the birthdays chosen since require."""
    born, allowed = sheet.born or play.now.date(), kinship.ages_to_choose(play, sheet)
    age = calendar.age(born, play.now)
    if age in allowed or not allowed:
        return born
    years = age - max(allowed.start, min(age, allowed.stop - 1))
    return calendar.later(datetime.combine(born, MIDNIGHT), years, "years").date()


@move("That's the day", by=PLAYERS, when=at(Step.BIRTHDAY), stands_alone=True, small=True)
def set_birthday(
    play: Play,
    sheet: Mine[Sheet],
    born: Annotated[date, Ask("Birthday", initial=fitting_birthday)],
) -> None:
    kinship.require_possible_birthday(play, sheet, born, field="born")
    age, allowed = calendar.age(born, play.now), kinship.ages_to_choose(play, sheet)
    play.foresee(f"Aged {age}.")
    play.require(
        age in allowed or not allowed,
        f"Their Bonds allow an age from {allowed.start} to {allowed.stop - 1}.",
        field="born",
        rule="Age and birthday",
    )
    sheet.born = born
    play.title = f"{sheet} is {age}"
    drafts.go_on(play, sheet)


@move("That's the vibe", by=PLAYERS, when=at(Step.VIBE), stands_alone=True, small=True)
def pick_vibe(play: Play, sheet: Mine[Sheet], vibe: Vibe | None = None) -> None:
    play.title = f"{sheet}: {vibe or 'no vibe to speak of'}"
    vibes.adopt(play, sheet, vibe)
    drafts.go_on(play, sheet)


def first_names(play: State, sheet: Sheet) -> dict[int, str]:
    return {r: row_for(play.table(FIRST_NAMES), r).text for r in drafts.of(sheet).pool.readings()}


def last_names(play: State, sheet: Sheet, first: int) -> dict[int, str]:
    family, left = names.family_surname(play, sheet), drafts.of(sheet).pool.without(first)
    rolled = {r: row_for(play.table(LAST_NAMES), r).text for r in left.readings()}
    return {FAMILY_NAME: family, **rolled} if family else rolled


@move("That's the name", by=PLAYERS, when=at(Step.NAME), stands_alone=True)
def pick_name(
    play: Play,
    sheet: Mine[Sheet],
    first: Annotated[int, Ask("First name", options=first_names)],
    last: Annotated[int, Ask("Last name", options=last_names)],
    own: Annotated[str, Ask("Or a name of your own")] = "",
    woman: Annotated[bool, Ask("A woman", when=lambda own: own)] = False,
) -> None:
    """A name from the table says for itself whether it is a woman's."""
    row, surname = row_for(play.table(FIRST_NAMES), first), last_names(play, sheet, first)[last]
    play.button = f"Answer to {own or f'{row.text} {surname}'.replace('- ', '-… ')}"
    if not own:
        play.say(as_roll(faces(*filter(None, (first, last)))), f"{row.text} {surname}")
    sheet.roots.woman = woman if own else row.woman
    if own:
        names.require_free(play, own, sheet, field="own")
    take_name(play, sheet, own or names.made_free(play, names.in_full(play, row.text, surname)))


def take_name(play: Play, sheet: Sheet, name: str) -> None:
    play.title = f"{sheet} is {name}"
    sheet.name = name
    drafts.go_on(play, sheet)


def _suggested(sheet: Sheet, which: int) -> str:
    return [*drafts.of(sheet).suggested_goals, "", ""][which]


@move("Swear to these", by=PLAYERS, when=at(Step.GOALS), stands_alone=True, small=True)
def set_goals(
    play: Play,
    sheet: Mine[Sheet],
    bond: Annotated[str, Ask("About your Bonds", initial=lambda sheet: _suggested(sheet, 0))],
    problem: Annotated[str, Ask("About the Problem", initial=lambda sheet: _suggested(sheet, 1))],
) -> None:
    sheet.goals += [Goal(text=bond), Goal(text=problem)]
    play.title = f"{sheet} wants two things"
    play.say(f"{sheet}:", bond, problem, to=sheet)
    drafts.go_on(play, sheet)


@move("Finish", by=PLAYERS, when=at(Step.VEHICLE), stands_alone=True)
def pick_vehicle(play: Play, sheet: Mine[Sheet], drives: bool = True) -> None:
    vehicle = vehicles.give_starting(play, sheet) if drives else None
    drafts.go_on(play, sheet)
    if vehicle:
        play.say(f"In {names.short(sheet)}'s yard: {vehicle}.")


def _can_go_back(sheet: Sheet, step: Step) -> bool:
    return drafts.step_of(sheet) is step and step.number >= Step.JOB.number


@move("Back", by=PLAYERS, when=_can_go_back, stands_alone=True, small=True)
def go_back(play: Play, sheet: Mine[Sheet], step: Step) -> None:
    """To the choice before this one. Dice that have been rolled stand."""
    draft = drafts.of(sheet)
    draft.step = list(Step)[step.number - 2]
    if draft.step is Step.SWAP and draft.rolled:
        set_attributes(sheet, dict(draft.rolled))
    elif draft.step is Step.SWAP:
        draft.step = Step.ATTRIBUTES
    elif draft.step is Step.VIBE:
        vibes.adopt(play, sheet, None)
    elif draft.step is Step.NAME and (seat := play.find(Seat, sheet.owner)):
        sheet.name = drafts.placeholder_name(seat)
    elif draft.step is Step.GOALS:
        draft.suggested_goals = [goal.text for goal in sheet.goals[-2:]]
        sheet.goals = sheet.goals[:-2]
    play.title = f"{sheet} goes back to {draft.step}"
