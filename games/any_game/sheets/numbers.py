"""The inputs of a form that sets several numbers at once."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from games.any_game.model.design import NUMERIC, Design, SheetField, Sort
from games.any_game.model.sheet import Sheet
from games.any_game.sheets import working
from games.any_game.sheets.amounts import value_of
from games.engine import Ask, Refusal, State

LARGEST = 1_000_000
# They go in pairs, so that a form still means the same if the design changes while it is open.
FieldIds = Annotated[list[str], Ask("Fields")]
Numbers = Annotated[list[int], Ask("Numbers")]


def may_change(play: State, field: SheetField) -> bool:
    return play.is_gm or not (field.gm_sets or field.seen_by == "gm")


def settable(play: State, *, is_an_npc: bool) -> list[SheetField]:
    """An NPC's can all be typed, whatever their formulas say."""
    sections = play.the(Design).sections.values()
    fields = (one for section in sections for one in section if one.sort in NUMERIC)
    return [
        one for one in fields if may_change(play, one) and (is_an_npc or one.sort is Sort.NUMBER)
    ]


def settable_on(play: State, sheet: Sheet) -> list[SheetField]:
    """One who was an NPC may still have numbers in place of formulas, for the GM to change."""
    was_an_npc = play.is_gm and any(value.fixed is not None for value in sheet.values)
    return settable(play, is_an_npc=was_an_npc or not sheet.owner)


def changed(
    sheet: Sheet, allowed: Sequence[SheetField], ids: Sequence[str], numbers: Sequence[int]
) -> Iterator[tuple[SheetField, int]]:
    if len(ids) != len(numbers):
        raise Refusal("Give each of them one whole number.", field="numbers")
    if any(abs(number) > LARGEST for number in numbers):
        raise Refusal(f"Keep each within {LARGEST:,}, either way.", field="numbers")
    given = dict(zip(ids, numbers, strict=True))
    for field in allowed:
        if field.id in given and given[field.id] != working.as_put(field, value_of(sheet, field)):
            yield field, given[field.id]


def by_name(
    play: State, ids: Sequence[str], numbers: Sequence[int], *, is_an_npc: bool
) -> dict[str, int]:
    """Those that differ from a new sheet's."""
    allowed = settable(play, is_an_npc=is_an_npc)
    found = changed(working.blank(play.the(Design)), allowed, ids, numbers)
    return {field.name: number for field, number in found}
