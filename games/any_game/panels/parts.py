"""What the sheet, the party's cards and the fight's rows all show."""

from collections.abc import Iterator
from typing import NamedTuple

from games.any_game.model.design import Design, GameRoll, SheetField, Sort
from games.any_game.model.sheet import Sheet, Value
from games.any_game.rolls import making
from games.any_game.sheets import changes, numbers
from games.engine import Button, Screen, Steps, Tag, ask, formulas, tap, ui

MOST_VITALS = 3
MOST_TAGS = 6
WHO_SEES = {"owner": "private", "gm": "GM only"}


class Using(NamedTuple):
    """A roll, and the input of its form that chooses one number, if it needs choosing."""

    roll: GameRoll
    chosen: dict[str, SheetField]


def shown(
    sheet: Sheet, fields: list[SheetField], *sorts: Sort
) -> Iterator[tuple[SheetField, Value]]:
    """Those of these sorts whose values this seat may see."""
    values = {value.id: value for value in sheet.values}
    return ((one, values[one.id]) for one in fields if one.sort in sorts and one.id in values)


def amount(value: Value) -> str:
    return f"{value.number:,}" if value.most is None else f"{value.number:,}/{value.most:,}"


def minus(number: int | None) -> str:
    return str(number).replace("-", "\N{MINUS SIGN}")


def gauges(design: Design, sheet: Sheet) -> list[tuple[SheetField, Value]]:
    """Health first."""
    found = shown(sheet, design.in_use, Sort.COUNTER, Sort.TRACK)
    return sorted(found, key=lambda pair: not pair[0].is_health)


def amounts(design: Design, sheet: Sheet) -> list[str]:
    return [f"{field} {amount(value)}" for field, value in gauges(design, sheet)]


def tags(design: Design, sheet: Sheet) -> tuple[Tag, ...]:
    down = [Tag("down", "bad")] if sheet.is_down and not sheet.fate else []
    own = [
        Tag(tag, "odd")
        for _, value in shown(sheet, design.in_use, Sort.TAGS)
        for tag in value.lines
    ]
    return *down, *own[:MOST_TAGS]


def vitals(saga: Screen, sheet: Sheet) -> ui.Content:
    design = saga.the(Design)
    return ui.facts(*amounts(design, sheet)[:MOST_VITALS]), tags(design, sheet)[:MOST_VITALS]


def rolls_by_field(design: Design) -> dict[str, Using]:
    """By each number's name, the first roll which uses it."""
    names, choices = design.vocabulary()
    found: dict[str, Using] = {}
    for roll in design.rolls:
        used = formulas.used_in(roll.formula, names)
        sections = [choices[name] for name in used if name in choices]
        for place, fields in zip(("first", "second"), sections, strict=False):
            for field in fields:
                found.setdefault(field.name, Using(roll, {place: field}))
        for name in used:
            found.setdefault(name, Using(roll, {}))
    return found


def roll_button(saga: Screen, sheet: Sheet, roll: GameRoll) -> Button | None:
    return ask(saga, making.make_roll, roll.name, sheet=sheet, roll=roll)


def setter(saga: Screen, sheet: Sheet, field: SheetField) -> Button | None:
    is_typed = field.sort is not Sort.DERIVED and numbers.may_change(saga, field)
    return ask(saga, changes.set_number, sheet=sheet, field=field) if is_typed else None


def gauge(saga: Screen, sheet: Sheet, field: SheetField, value: Value) -> ui.Content:
    opener = setter(saga, sheet, field)
    steps = Steps(
        *(
            opener and tap(saga, changes.step_number, sheet=sheet, field=field, by=by)
            for by in (-1, 1)
        )
    )
    tone = "bad" if field.is_health else "odd"
    pips = value.most and ui.pips(
        field.name, value.number or 0, value.most, tone, round=not field.is_health
    )
    shown = ui.editable(opener, amount(value), name=f"Set {field}, {amount(value)}")
    return (
        ui.line((field.name, who_sees(field), pips or None), ui.counter(field.name, shown, steps)),
        ui.text(value.problem, tone="hint"),
    )


def who_sees(field: SheetField) -> ui.Content:
    return ui.tag(WHO_SEES.get(field.seen_by, ""))
