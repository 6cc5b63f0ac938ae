"""The Create tab: one character's step, and for God everyone who is still being made."""

from typing import Any, NamedTuple

from games.common import paper
from games.engine import Move, Named, Screen, Seat, Table, ask, form, link, on_offer, tap, ui
from games.southern_gothic.creation import drafts, first_bonds, new_character, steps
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.money import vehicles
from games.southern_gothic.panels import parts
from games.southern_gothic.town import jobs_and_goals, names, places


class Question(NamedTuple):
    heading: str
    words: str = ""
    form: Move[...] | None = None
    # The words of the button that leaves it to chance, if it has one beside its form.
    by_chance: str = ""
    # The form's boxes whose words the buttons beside it must keep.
    typed: tuple[str, ...] = ()
    table: Table[Any] | None = None


CHOOSE = new_character.roll_step.label
QUESTIONS = {
    Step.BONDS: Question(
        "Whom are you bound to?", "Two dice make each of two Bonds.", None, CHOOSE
    ),
    Step.GRACE: Question(
        "How do you stand with the Lord?",
        "Haint rolls three dice. Each six is a step further from Grace: Protestant, lapsed, "
        "Liberal, Anti-Christ. Only you and God will see.",
    ),
    Step.ATTRIBUTES: Question(
        "What are you made of?",
        "Roll a d6 for each Attribute in order, then swap any two. After a 5 or 6, the next is "
        "a 2. Or spend 12 points.",
    ),
    Step.SWAP: Question(
        "Swap two, if you like", "", steps.swap_attributes, "Keep them as they fell"
    ),
    Step.JOB: Question(
        "What pays the bills?",
        "Your two Bonds add up to EC {tier}.",
        steps.take_job,
        CHOOSE,
        ("own",),
        jobs_and_goals.JOBS,
    ),
    Step.BIRTHDAY: Question(
        "When were you born?",
        "This date fits your Bonds. Keep it or change it. From 78, a long time jump can be the "
        "death of you.",
        steps.set_birthday,
        typed=("born",),
    ),
    Step.VIBE: Question(
        "What do you give off?",
        "Take one vibe or none. Scroll the list for all eleven.",
        steps.pick_vibe,
        CHOOSE,
    ),
    Step.NAME: Question(
        "What do they call you?",
        "Two dice for each name. A hyphen rolls for its ending.",
        steps.pick_name,
        CHOOSE,
        ("own", "woman"),
        names.FIRST_NAMES,
    ),
    Step.GOALS: Question(
        "What do you want?",
        "Keep these Goals or write your own. Only you and God will see.",
        steps.set_goals,
        typed=("bond", "problem"),
    ),
    Step.VEHICLE: Question("How do you get around?", "You can start with what your EC runs to."),
}


@ui.panel
def create_tab(saga: Screen) -> ui.Content:
    waiting, seats = drafts.unfinished(saga), new_character.without_a_character(saga)
    chosen = [sheet for sheet in waiting if sheet is saga.character]
    sheet = next(iter(chosen or ([] if saga.is_gm else waiting)), None)
    making = sheet and (
        parts.trail(Step, drafts.of(sheet).step.number),
        ui.columns(_question(saga, sheet), _so_far(saga, sheet)),
    )
    rest = _everyone(saga, waiting, seats) if saga.is_gm else [_start(saga, one) for one in seats]
    return making, rest, ui.row(paper.way_in(saga), css="from-paper")


def _question(saga: Screen, sheet: Sheet) -> ui.Content:
    step, pool = drafts.of(sheet).step, drafts.of(sheet).pool
    it = QUESTIONS[step]
    by_chance = tap(saga, new_character.roll_step, it.by_chance, sheet=sheet, step=step)
    shortcuts = on_offer(
        tap(saga, steps.go_back, sheet=sheet, step=step),
        by_chance if it.by_chance else None,
        tap(saga, first_bonds.reroll_new_bonds, sheet=sheet),
        tap(saga, new_character.finish_character, sheet=sheet),
    )
    typed = ", ".join(f".making [name={name}]" for name in it.typed)
    words = ui.terms(it.words.format(tier=sheet.purse.tier))
    return ui.card(
        f"For {sheet}" * saga.is_gm,
        ui.heading(it.heading),
        ui.text(words, parts.stand_in(saga, it.table) if it.table else None, tone="muted"),
        step in {Step.BONDS, Step.NAME} and parts.pool(pool.left, pool.spent),
        form(saga, it.form, sheet=sheet) if it.form else _answers(saga, sheet, step),
        ui.drawing("southern_gothic/shortcuts.html", (typed, shortcuts)),
        tone="accent",
        css="making",
    )


def _answers(saga: Screen, sheet: Sheet, step: Step) -> ui.Content:
    if step is Step.BONDS:
        return form(saga, first_bonds.tie_new_bond, sheet=sheet, pool=first_bonds.dice_left(sheet))
    if step is Step.VEHICLE:
        walk = tap(saga, steps.pick_vehicle, "I walk", sheet=sheet, drives=False)
        if not vehicles.can_drive(sheet):
            return ui.text("It takes 2 Brains to drive, so you will be riding along."), walk
        ride = tap(saga, steps.pick_vehicle, "I have a ride", sheet=sheet)
        return ui.row(ui.primary(ride), walk, fill=True)
    words = "Roll for Grace" if step is Step.GRACE else "Roll Attributes"
    roll = tap(saga, new_character.roll_step, words, sheet=sheet, step=step)
    buy = ask(saga, steps.buy_attributes, "Spend 12 points", sheet=sheet)
    return ui.row(ui.primary(roll), buy, fill=True)


def _so_far(saga: Screen, sheet: Sheet) -> ui.Content:
    reached, home = drafts.of(sheet).step.number, places.home(saga)
    age = reached > Step.BIRTHDAY.number and f"aged {sheet.age_on(saga.now)}"
    facts = sheet.born and f"EC {sheet.purse.tier}", sheet.grace, sheet.job, age, sheet.vibe
    scores = (ui.tile(name, score) for name, score in sheet.attributes.items())
    return ui.card(
        "So far",
        ui.row(ui.tag(str(fact)) for fact in facts if fact),
        reached > Step.SWAP.number and ui.tiles(scores, tight=True),
        parts.bonds_of(saga, sheet),
        home and parts.place(home),
    )


def _start(saga: Screen, seat: Seat) -> ui.Content:
    start = new_character.start_character
    words = "You roll 4d6 for two Bonds with anyone, and go on from there."
    return ui.card(
        "",
        ui.heading("Somebody new"),
        ui.text(ui.terms(words), "Has your character been here all along?", tone="muted"),
        ui.row(
            ui.primary(tap(saga, start, "Born and raised here", seat=seat)),
            ui.primary(tap(saga, start, "New to town", seat=seat, newcomer=True)),
            fill=True,
        ),
        tap(saga, new_character.make_character, "Make the whole character for me", seat=seat),
        tone="accent",
    )


def _everyone(saga: Screen, waiting: list[Sheet], seats: list[Seat]) -> ui.Content:
    listed = []
    for sheet in waiting:
        step = drafts.of(sheet).step
        name = Named(sheet.name, link("create", sheet))
        progress = ui.tag(f"{step.number} of {len(Step)} · {step}")
        rest = tap(saga, new_character.finish_character, "Do the rest", sheet=sheet)
        listed.append(ui.item(name, progress, side=ui.about(f"for {sheet}", rest)))
    for seat in seats:
        slowly = tap(saga, new_character.start_character, "Step by step", seat=seat)
        at_once = tap(saga, new_character.make_character, "All at once", seat=seat)
        ways = ui.about(f"for {seat}", slowly, at_once)
        listed.append(ui.item(seat.name, "has no character", side=ways))
    words = "Players do this on their phones. Tap a name to take the steps for someone."
    return ui.card("Still to finish", ui.items(listed), ui.text(words, tone="muted"))
