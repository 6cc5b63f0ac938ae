"""Changing what a counter or a track holds, and telling those who may see it."""

from games.any_game.model.design import SheetField, Sort
from games.any_game.model.sheet import Sheet, Value
from games.engine import GM_ONLY, Missing, Play, Seen, To


def value_of(sheet: Sheet, field: SheetField) -> Value:
    value = sheet.value(field)
    if value is None:
        raise Missing
    return value


def seeing(sheet: Sheet, field: SheetField) -> To:
    if not sheet.owner or field.sight is Seen.GM:
        return GM_ONLY
    return [sheet] if field.sight is Seen.OWNER else sheet.audience


def left(field: SheetField, value: Value) -> int:
    """What can still be spent or lost: a counter's points, or a track's clear boxes."""
    number = value.number or 0
    return (value.most or 0) - number if field.sort is Sort.TRACK else number


def set_to(play: Play, sheet: Sheet, field: SheetField, number: int, *, named: bool) -> None:
    """Within its limits. `named` puts the character's name in the line."""
    value = value_of(sheet, field)
    if field.sort is not Sort.NUMBER:
        number = max(0, number if value.most is None else min(number, value.most))
    what = f"{sheet}: {field}" if named else field.name
    play.changed(what, value.number, number, to=seeing(sheet, field))
    if number != value.number:
        is_full = field.sort is Sort.COUNTER and number == value.most
        value.entered, value.number = None if is_full else number, number


def use_up(play: Play, sheet: Sheet, field: SheetField, points: int, *, named: bool) -> None:
    """Take points off a counter, or mark boxes of a track. Below 0, give them back."""
    number = value_of(sheet, field).number or 0
    number += points if field.sort is Sort.TRACK else -points
    set_to(play, sheet, field, number, named=named)


def pay(play: Play, sheet: Sheet, field: SheetField, points: int) -> None:
    has = left(field, value_of(sheet, field))
    short = f"room for {has} more" if field.sort is Sort.TRACK else str(has)
    play.require(
        has >= points, f"That takes {points} {field}, and {sheet} has {short}.", rule="Costs"
    )
    play.spends(sheet, field.name, min(points, has))
    use_up(play, sheet, field, points, named=False)
