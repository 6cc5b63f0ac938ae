"""What every design must be, whether it was edited here or came in a file."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import count

from games.any_game.model import bands
from games.any_game.model.design import (
    DIFFICULTY,
    GAUGES,
    NUMERIC,
    RESULT,
    Design,
    Foe,
    GameRoll,
    SheetField,
    Sort,
    same,
)
from games.any_game.rolls.setup import MOST_CHOICES
from games.any_game.sheets import working
from games.any_game.sheets.numbers import LARGEST
from games.engine import (
    CONTROL_CHARACTERS,
    GM_ONLY,
    LONGEST_LINE,
    Dice,
    Play,
    Refusal,
    Seen,
    formulas,
    parse_roll,
)

MOST_FIELDS = 60
# With those that were removed.
MOST_EVER = 200
MOST_ROLLS = 30
MOST_OUTCOMES = 10
MOST_FOES = 100
MOST_TAGS = 30
MOST_COST = 999
LONGEST_NAME = 40
LONGEST_ABOUT = 2000
# Room for a section's name to give way to a longer one of its numbers.
LONGEST_FORMULA = 100


@contextmanager
def changing(play: Play, title: str) -> Iterator[Design]:
    """Whatever is done to the design inside is checked, and told to the GM alone."""
    play.title, play.button = title, "Save"
    design = play.keep(Design)
    yield design
    for field in design.fields:
        field.id = field.id or play.new_id()
        # The design has no owner, so a field that its owner sees is one that all know of.
        field.seen = Seen.GM if field.sight is Seen.GM else Seen.ALL
    check(design)
    play.keep_between(GM_ONLY)


def check(design: Design) -> None:
    style = design.style
    for name in style.name, style.gm, style.session:
        _require_a_name(name)
    _require_short(style.about, most=LONGEST_ABOUT)
    _require_short(style.look)
    _require_few(design.in_use, MOST_FIELDS, "fields")
    _require_few(design.fields, MOST_EVER, "fields, counting those removed")
    _require_few(design.rolls, MOST_ROLLS, "rolls")
    _require_few(design.foes, MOST_FOES, "foes")
    for what, things in ("fields", design.in_use), ("rolls", design.rolls), ("foes", design.foes):
        _require_distinct([thing.name for thing in things], what)
    for field in design.in_use:
        with _within(field.name):
            _check_names(field)
    for field in design.in_use:
        with _within(field.name):
            _check_field(design, field)
    working.in_order(design)
    for roll in design.rolls:
        with _within(roll.name):
            _check_roll(design, roll)
    for foe in design.foes:
        with _within(foe.name):
            _check_foe(foe)
    with _within("Fights"):
        _check_fights(design)


def _check_names(field: SheetField) -> None:
    _require_few(field.tags, MOST_TAGS, "tags")
    for name in field.section, *field.tags:
        _require_a_name(name)
    if any(same(name, one) for name in (field.name, field.section) for one in (DIFFICULTY, RESULT)):
        raise Refusal(f"Formulas keep the names {DIFFICULTY} and {RESULT} for themselves.")
    if field.sort in NUMERIC and not formulas.can_be_named(field.name):
        raise Refusal("A number needs a name that formulas can use: letters first, and no signs.")


def _check_field(design: Design, field: SheetField) -> None:
    _require_short(field.help, field.formula, field.most)
    if not (0 if field.sort in GAUGES else -LARGEST) <= field.start <= LARGEST:
        raise Refusal(f"It cannot start at {field.start:,}.")
    if field.worked_from:
        dice = _parsed(field.worked_from, design.nameable())
        if dice.terms or dice.check:
            raise Refusal("A formula on the sheet takes no dice and no target.")
    elif field.sort is Sort.DERIVED:
        raise Refusal("Give it a formula, such as 10 + Agility.")
    elif field.sort is Sort.TRACK:
        raise Refusal("Say how many boxes it has.")
    elif field.sort is Sort.COUNTER and field.is_health:
        raise Refusal("Health needs a most that it can hold.")


def _check_roll(design: Design, roll: GameRoll) -> None:
    _require_short(roll.help, roll.against, roll.paid_from)
    _require_few(roll.outcomes, MOST_OUTCOMES, "outcomes to a roll")
    dice = _rollable(design, roll.formula, design.vocabulary().names)
    sections = design.vocabulary().sections_of(roll)
    if not dice.terms:
        raise Refusal("A roll needs dice, as in 2d6 + Grit.")
    if len(sections) > MOST_CHOICES:
        raise Refusal(f"A roll can choose from {MOST_CHOICES} sections at most.")
    if not (0 <= roll.cost <= MOST_COST and abs(roll.difficulty) <= MOST_COST):
        raise Refusal(f"A cost and a difficulty are {MOST_COST} at most.")
    paid_from = _referred_to(design, roll.paid_from, GAUGES, "a counter or a track")
    _require_open(paid_from, _referred_to(design, roll.against, NUMERIC, "a number"))
    for outcome in roll.outcomes:
        _require_a_name(outcome.name)
        _require_short(outcome.when, outcome.text)
        if bands.band(outcome.when).passed is not None and not dice.check:
            raise Refusal(f"“{outcome.when}” needs a roll with a target, such as d20 <= STR.")
        names = *design.nameable(), *sections, RESULT
        if outcome.harm and _rollable(design, outcome.harm, names).check:
            raise Refusal("Harm is a number or dice, with no target.")


def _check_foe(foe: Foe) -> None:
    _require_few(foe.numbers, MOST_EVER, "numbers to a foe")
    _require_short(foe.note, *foe.numbers)
    if any(abs(number) > LARGEST for number in foe.numbers.values()):
        raise Refusal(f"Keep each number within {LARGEST:,}.")


def _check_fights(design: Design) -> None:
    fights = design.fights
    _require_short(fights.initiative, fights.armour)
    _require_open(_referred_to(design, fights.armour, NUMERIC, "a number"))
    if (
        fights.order == "initiative"
        and _rollable(design, fights.initiative, design.nameable()).check
    ):
        raise Refusal("Initiative is a number or dice, with no target.")


def _rollable(design: Design, formula: str, names: Collection[str]) -> Dice:
    fields = design.nameable()
    _require_open(*(fields.get(name) for name in formulas.used_in(formula, tuple(names))))
    return _parsed(formula, names)


def _parsed(formula: str, names: Collection[str]) -> Dice:
    """With stand-ins for its numbers. A second set is tried, in case the first divides by zero."""
    _require_short(formula, most=LONGEST_FORMULA)
    used = formulas.used_in(formula, tuple(names))
    try:
        return parse_roll(formula, dict.fromkeys(names, 1))
    except Refusal:
        return parse_roll(
            formula, dict.fromkeys(names, 1) | dict(zip(used, count(2), strict=False))
        )


def _referred_to(design: Design, name: str, sorts: set[Sort], what: str) -> SheetField | None:
    field = design.field(name)
    if name and not (field and field.sort in sorts):
        raise Refusal(f"It needs {name} to be {what} on the sheet.")
    return field


def _require_open(*fields: SheetField | None) -> None:
    for field in fields:
        if field and field.seen_by == "gm":
            raise Refusal(f"It uses {field}, so rolling would give away what only the GM sees.")


def _require_distinct(names: Iterable[str], what: str) -> None:
    seen: set[str] = set()
    for name in names:
        _require_a_name(name)
        if name.casefold() in seen:
            raise Refusal(f"Two {what} cannot both be called {name}.")
        seen.add(name.casefold())


def _require_a_name(name: str) -> None:
    if not name or name != name.strip() or "\n" in name:
        raise Refusal("A name cannot be empty, and is one line with no spaces round it.")
    _require_short(name, most=LONGEST_NAME)


def _require_short(*texts: str, most: int = LONGEST_LINE) -> None:
    for text in texts:
        if len(text) > most:
            raise Refusal(f"Keep “{text[:20]}…” to {most:,} characters.")
        if CONTROL_CHARACTERS.search(text):
            raise Refusal("That holds a character which cannot be shown.")


def _require_few(things: Collection[object], most: int, what: str) -> None:
    if len(things) > most:
        raise Refusal(f"A design can have {most} {what} at most.")


@contextmanager
def _within(name: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal.reason}") from None
