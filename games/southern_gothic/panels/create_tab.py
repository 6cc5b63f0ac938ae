"""The Create tab: one character's step, and for God everyone who is still being made."""

from typing import Any

from games.engine import (
    Button,
    Form,
    Move,
    Named,
    Screen,
    Slot,
    Table,
    ask,
    form,
    link,
    on_offer,
    panel,
    tap,
    view,
)
from games.southern_gothic.creation import drafts, first_bonds, new_character, steps
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.money import vehicles
from games.southern_gothic.panels import bond_diagram
from games.southern_gothic.panels.town_views import (
    BondLine,
    PlaceCard,
    Trail,
    bond_lines,
    is_stand_in,
    place_card,
)
from games.southern_gothic.town import jobs_and_goals, names, places

STEP_WORDS = {
    Step.GRACE: (
        "How do you stand with the Lord?",
        "Haint rolls three dice. Each six is a step further from Grace: Protestant, lapsed, "
        "Liberal, Anti-Christ. Only you and God will see.",
    ),
    Step.ATTRIBUTES: (
        "What are you made of?",
        "Roll a d6 for each Attribute in order, then swap any two. After a 5 or 6, the next is "
        "a 2. Or spend 12 points.",
    ),
    Step.SWAP: ("Swap two, if you like", ""),
    Step.BIRTHDAY: (
        "When were you born?",
        "This date fits your Bonds. Keep it or change it. From 78, a long time jump can be the "
        "death of you.",
    ),
    Step.VIBE: ("What do you give off?", "Take one vibe or none. Scroll the list for all eleven."),
    Step.NAME: ("What do they call you?", "Two dice for each name. A hyphen rolls for its ending."),
    Step.GOALS: ("What do you want?", "Keep these or write your own. Only you and God will see."),
}
STEP_FORMS: dict[Step, Move[...]] = {
    Step.SWAP: steps.swap_attributes,
    Step.JOB: steps.take_job,
    Step.BIRTHDAY: steps.set_birthday,
    Step.VIBE: steps.pick_vibe,
    Step.NAME: steps.pick_name,
    Step.GOALS: steps.set_goals,
}
STEP_TABLES: dict[Step, Table[Any]] = {Step.JOB: jobs_and_goals.JOBS, Step.NAME: names.FIRST_NAMES}
TYPED = {
    Step.JOB: ["own"],
    Step.BIRTHDAY: ["born"],
    Step.NAME: ["own", "woman"],
    Step.GOALS: ["bond", "problem"],
}
# The steps that can be left to chance, with the words of that button if it has its own.
BY_CHANCE_WORDS = {
    Step.BONDS: "",
    Step.SWAP: "Keep them as they fell",
    Step.JOB: "",
    Step.VIBE: "",
    Step.NAME: "",
}


@view
class Making:
    trail: Trail
    # Whose it is, for God.
    name: str
    heading: str
    words: str
    is_stand_in: bool
    dice: tuple[int, ...]
    spent: tuple[int, ...]
    form: Form | None
    choices: tuple[Button | None, Button | None]
    shortcuts: tuple[Button, ...]
    # A selector for the form's boxes whose words the shortcuts must keep.
    typed: str
    facts: tuple[str, ...]
    scores: tuple[tuple[str, int], ...]
    bonds: tuple[BondLine, ...]
    home: PlaceCard | None


@view
class Unfinished:
    name: Named
    progress: str
    finish: Button | None


@view
class EmptySeat:
    name: str
    start: Button | None
    start_as_newcomer: Button | None
    make_whole: Button | None


@view
class CreateTab:
    making: Making | None
    is_gm: bool
    unfinished: tuple[Unfinished, ...]
    seats: tuple[EmptySeat, ...]
    diagram: Slot


@panel("southern_gothic/create.html")
def create_tab(saga: Screen) -> CreateTab:
    waiting = drafts.unfinished(saga)
    chosen = [sheet for sheet in waiting if saga.character and sheet.id == saga.character.id]
    sheet = next(iter(chosen or ([] if saga.is_gm else waiting)), None)
    unfinished = [
        Unfinished(
            Named(one.name, link("create", one)),
            f"{drafts.of(one).step.number} of {len(Step)} · {drafts.of(one).step}",
            tap(saga, new_character.finish_character, sheet=one),
        )
        for one in waiting
    ]
    seats = [
        EmptySeat(
            seat.name,
            tap(saga, new_character.start_character, seat=seat),
            tap(saga, new_character.start_character, seat=seat, newcomer=True),
            tap(saga, new_character.make_character, seat=seat),
        )
        for seat in new_character.without_a_character(saga)
    ]
    making = _making(saga, sheet) if sheet else None
    return CreateTab(
        making, saga.is_gm, tuple(unfinished), tuple(seats), bond_diagram.party_bonds()
    )


def _making(saga: Screen, sheet: Sheet) -> Making:
    draft, home = drafts.of(sheet), places.home(saga)
    step, (heading, words) = draft.step, _words(sheet)
    by_chance = tap(
        saga, new_character.roll_step, BY_CHANCE_WORDS.get(step, ""), sheet=sheet, step=step
    )
    shows_dice = step in {Step.BONDS, Step.NAME}
    age = step.number > Step.BIRTHDAY.number and f"aged {sheet.age_on(saga.now)}"
    facts = sheet.born and f"EC {sheet.purse.tier}", sheet.grace, sheet.job, age, sheet.vibe
    return Making(
        trail=Trail(tuple(Step), step.number),
        name=sheet.name if saga.is_gm else "",
        heading=heading,
        words=words,
        is_stand_in=step in STEP_TABLES and is_stand_in(saga, STEP_TABLES[step]),
        dice=tuple(draft.pool.left) if shows_dice else (),
        spent=tuple(draft.pool.spent),
        form=_form(saga, sheet, step),
        choices=_choices(saga, sheet, step),
        shortcuts=on_offer(
            tap(saga, steps.go_back, sheet=sheet, step=step),
            by_chance if step in BY_CHANCE_WORDS else None,
            tap(saga, first_bonds.reroll_new_bonds, sheet=sheet),
            tap(saga, new_character.finish_character, sheet=sheet),
        ),
        typed=", ".join(f"#making [name={name}]" for name in TYPED.get(step, ())),
        facts=tuple(str(fact) for fact in facts if fact),
        scores=tuple(sheet.attributes.items()) if step.number > Step.SWAP.number else (),
        bonds=bond_lines(saga, sheet),
        home=place_card(home) if home else None,
    )


def _words(sheet: Sheet) -> tuple[str, str]:
    draft = drafts.of(sheet)
    if draft.step is Step.BONDS:
        return f"Your {'second' if draft.pool.spent else 'first'} Bond", ""
    if draft.step is Step.JOB:
        return "What pays the bills?", f"Your two Bonds add up to EC {sheet.purse.tier}."
    if draft.step is not Step.VEHICLE:
        return STEP_WORDS[draft.step]
    if vehicles.can_drive(sheet):
        return "How do you get around?", "You can start with whatever your EC runs to."
    return "How do you get around?", "It takes 2 Brains to drive, so you will be riding along."


def _form(saga: Screen, sheet: Sheet, step: Step) -> Form | None:
    if step is Step.BONDS:
        return form(saga, first_bonds.tie_new_bond, sheet=sheet, pool=first_bonds.dice_left(sheet))
    return form(saga, STEP_FORMS[step], sheet=sheet) if step in STEP_FORMS else None


def _choices(saga: Screen, sheet: Sheet, step: Step) -> tuple[Button | None, Button | None]:
    """For a step with no form: the usual way, and the other."""
    if step is Step.VEHICLE:
        ride = tap(saga, steps.pick_vehicle, "I have a ride", sheet=sheet)
        walk = tap(saga, steps.pick_vehicle, "I walk", sheet=sheet, drives=False)
        return ride if vehicles.can_drive(sheet) else None, walk
    words = {Step.GRACE: "Roll for Grace", Step.ATTRIBUTES: "Roll Attributes"}.get(step)
    roll = tap(saga, new_character.roll_step, words, sheet=sheet, step=step) if words else None
    return roll, ask(saga, steps.buy_attributes, "Spend 12 points", sheet=sheet)
