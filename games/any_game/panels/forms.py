"""Forms that show only the inputs which the design gives a use for."""

from typing import NamedTuple

from games.any_game.designing import fields as designing_fields
from games.any_game.designing import rolls as designing_rolls
from games.any_game.designing import settings
from games.any_game.model.design import DIFFICULTY, GAUGES, Design, Foe, GameRoll, SheetField, Sort
from games.any_game.model.sheet import Sheet
from games.any_game.panels import parts, trial
from games.any_game.rolls import calls, making
from games.any_game.rolls.setup import Setup
from games.any_game.sheets import amounts, changes, creation, numbers, working
from games.engine import Rehearsal, Slot, State, fields_of, view

INPUTS = "any_game/inputs.html"
NUMBERS = "any_game/numbers.html"
SORT_HELP = {
    Sort.NUMBER: "Typed in by its player, such as Strength.",
    Sort.DERIVED: "Worked out from other numbers.",
    Sort.COUNTER: "Starts full and is spent, as hit points are. With no most, it is a tally.",
    Sort.TRACK: "Boxes that start clear and are marked, such as Stress.",
    Sort.TAGS: "Words that are switched on and off, such as conditions.",
    Sort.LIST: "Lines, such as gear. Dice in a line become buttons.",
    Sort.TEXT: "Anything in words.",
}


class Asked(NamedTuple):
    name: str
    label: str = ""
    # For a choice that may be left open, the word for that.
    nothing: str = ""
    # For a choice, labels in place of its own.
    choices: tuple[tuple[str, str], ...] = ()
    hint: str = ""


@view
class Inputs:
    """Any input that is not among these keeps its value, unseen."""

    asked: tuple[Asked, ...]
    # The name of the roll that is being made, and what it is for.
    opening: tuple[str, str] | None = None
    phone: Slot | None = None


def _inputs(
    *asked: Asked | str | bool | None,
    opening: tuple[str, str] | None = None,
    phone: Slot | None = None,
) -> Inputs:
    named = (Asked(one) if isinstance(one, str) and one else one for one in asked)
    return Inputs(tuple(one for one in named if isinstance(one, Asked)), opening, phone)


def _picks(design: Design, roll: GameRoll, sheet: Sheet, *choices: list[SheetField]) -> list[Asked]:
    own = sheet.numbers()
    return [
        Asked(
            name,
            section,
            choices=tuple((one.id, f"{one} {parts.minus(own.get(one.name))}") for one in fields),
        )
        for name, section, fields in zip(
            ("first", "second"), design.vocabulary().sections_of(roll), choices, strict=False
        )
        if fields[1:]
    ]


@fields_of(making.make_roll, INPUTS)
def roll_form(
    play: State, sheet: Sheet | None, roll: GameRoll | None, target: Sheet | None
) -> Inputs:
    if not (sheet and roll):
        return _inputs("sheet", "roll")
    design = play.the(Design)
    choices = making.first_choices(play, roll), making.second_choices(play, roll)
    return _inputs(
        "sheet",
        "roll",
        *_picks(design, roll, sheet, *choices),
        bool(making.targets(play, sheet, roll)) and Asked("target", nothing="Nobody"),
        design.vocabulary().has_difficulty(roll.formula)
        and not (target and roll.against)
        and "difficulty",
        "bonus",
        Setup(design, sheet, roll).takes_an_edge and "edge",
        opening=(roll.name, roll.help),
    )


@fields_of(calls.call_roll, INPUTS)
def call_form(play: State, roll: GameRoll | None) -> Inputs:
    if roll is None:
        return _inputs("sheets", "roll")
    design = play.the(Design)
    sections = zip(("first", "second"), design.vocabulary().sections_of(roll), strict=False)
    return _inputs(
        "sheets",
        "roll",
        *(Asked(name, section, "Their choice") for name, section in sections),
        design.vocabulary().has_difficulty(roll.formula) and "difficulty",
        "bonus",
        designing_rolls.on_a_new_sheet(design, roll).takes_an_edge and "edge",
        "about",
    )


@fields_of(calls.answer_call, INPUTS)
def answer_form(play: State, prompt: calls.Call | None) -> Inputs:
    design = play.the(Design)
    roll, sheet = prompt and design.roll(prompt.roll), prompt and play.find(Sheet, prompt.owner)
    if not (prompt and roll and sheet):
        return _inputs()
    return _inputs(
        *_picks(design, roll, sheet, prompt.choices(play, 0), prompt.choices(play, 1)), "bonus"
    )


@fields_of(designing_fields.save_field, INPUTS)
def field_form(
    rehearsal: Rehearsal,
    sort: Sort | None,
    most: str | None,
    section: str | None,
    seen_by: str | None,
) -> Inputs:
    is_a_gauge = sort in GAUGES
    return _inputs(
        "name",
        Asked("sort", hint=SORT_HELP[sort or Sort.NUMBER]),
        sort is Sort.DERIVED and "formula",
        is_a_gauge and "most",
        (sort is Sort.NUMBER or (sort is Sort.COUNTER and not most)) and "start",
        *(("resets", "is_health", "buys_rerolls") if is_a_gauge else ()),
        sort is Sort.TAGS and "tags",
        "section",
        "seen_by",
        sort is not Sort.DERIVED and seen_by != "gm" and "gm_sets",
        "help",
        phone=trial.beside(rehearsal, section, seen_by),
    )


@fields_of(designing_rolls.save_game_roll, INPUTS)
def game_roll_form(
    play: State, rehearsal: Rehearsal, formula: str | None, paid_from: str | None
) -> Inputs:
    design = play.the(Design)
    has_difficulty = design.vocabulary().has_difficulty(formula or "")
    usable = [name for name, field in design.nameable().items() if field.seen_by != "gm"]
    names = ", ".join([*design.vocabulary().choices, *usable, DIFFICULTY])
    return _inputs(
        "name",
        Asked("formula", hint=f"You can use {names}."),
        has_difficulty and "difficulty",
        has_difficulty and Asked("against", nothing="No, as above"),
        Asked("paid_from", nothing="Nothing"),
        bool(paid_from) and "cost",
        "takes_turn",
        "help",
        phone=trial.beside(rehearsal),
    )


@fields_of(settings.save_fights, INPUTS)
def fights_form(order: str | None) -> Inputs:
    return _inputs(
        "order", order == "initiative" and "initiative", Asked("armour", nothing="Nothing")
    )


@view
class Looks:
    # The look of a design that has chosen none.
    plain: str
    phone: Slot


@fields_of(settings.save_style, "any_game/style.html")
def style_form(play: State, rehearsal: Rehearsal) -> Looks:
    return Looks(play.game.package, trial.beside(rehearsal))


@fields_of(changes.set_text, "any_game/text.html")
def text_form(field: SheetField | None) -> str:
    return f"{field}, one to a line" if field and field.sort is Sort.LIST else str(field or "")


@fields_of(changes.set_tags, INPUTS)
def tags_form(sheet: Sheet | None, field: SheetField | None) -> Inputs:
    offered = changes.tags_on_offer(sheet, field) if sheet and field else {}
    tags = Asked("tags", str(field), choices=tuple(offered.items()))
    return _inputs("sheet", "field", bool(offered) and tags, "another")


@fields_of(changes.set_number, INPUTS)
def number_form(field: SheetField | None) -> Inputs:
    return _inputs("sheet", "field", Asked("number", str(field or "")))


@view
class NumberRows:
    before: tuple[str, ...]
    # Each has its field's id, its label and its number.
    rows: tuple[tuple[str, str, str], ...]


def _rows(sheet: Sheet, fields: list[SheetField], *before: str) -> NumberRows:
    shown = [(field, working.as_put(field, amounts.value_of(sheet, field))) for field in fields]
    rows = ((field.id, changes.label_of(field), str(number)) for field, number in shown)
    return NumberRows(before, tuple(rows))


@fields_of(creation.make_character, NUMBERS)
def character_form(play: State) -> NumberRows:
    fields = numbers.settable(play, is_an_npc=False)
    return _rows(working.blank(play.the(Design)), fields, "seat", "name", "concept")


@fields_of(creation.make_foes, NUMBERS)
def own_foe_form(play: State) -> NumberRows:
    fields = numbers.settable(play, is_an_npc=True)
    return _rows(working.blank(play.the(Design)), fields, "name", "count")


@fields_of(settings.save_foe, NUMBERS)
def foe_form(play: State, foe: Foe | None) -> NumberRows:
    sheet = working.blank(play.the(Design), numbers=foe.numbers if foe else None)
    return _rows(sheet, numbers.settable(play, is_an_npc=True), "name", "note")


@fields_of(changes.set_numbers, NUMBERS)
def numbers_form(play: State, sheet: Sheet | None) -> NumberRows:
    return _rows(sheet, numbers.settable_on(play, sheet), "sheet") if sheet else NumberRows((), ())
