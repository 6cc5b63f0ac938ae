"""A character as a paper sheet has them: a box for each field of the design that is filled in."""

from collections.abc import Iterator

from games.any_game.model.design import GAUGES, NUMERIC, Design, SheetField, Sort, is_designed
from games.any_game.model.sheet import Sheet, Value
from games.any_game.sheets.changes import MOST_LINES
from games.any_game.sheets.numbers import LARGEST
from games.common.paper import Paper
from games.engine import Ask, Character, Field, Input, Play, Refusal, State


class DesignedPaper(Paper):
    def is_open(self, saga: State) -> bool:
        return is_designed(saga)

    def blank(self, saga: State) -> Sheet:
        return Sheet(name="", values=[Value(id=field.id) for field in saga.the(Design).in_use])

    def fields(self, saga: State, sheet: Character, *, for_the_gm: bool) -> Iterator[Field]:
        assert isinstance(sheet, Sheet)
        usual = super().fields(saga, sheet, for_the_gm=for_the_gm)
        yield from (field for field in usual if field.path in {"name", "concept"})
        for field in saga.the(Design).in_use:
            value = sheet.value(field)
            if value and field.sort is not Sort.DERIVED and (for_the_gm or not field.gm_sets):
                yield _box(field, value)

    def label_of(self, field: Field) -> str:
        return field.spec.label

    def arrive(self, play: Play, sheet: Sheet) -> None:
        if any(len(value.lines) > MOST_LINES for value in sheet.values):
            raise Refusal(f"A field holds {MOST_LINES} lines at most.")


def _box(field: SheetField, value: Value) -> Field:
    if field.sort in NUMERIC:
        ask = Ask(field.name, low=0 if field.sort in GAUGES else -LARGEST, high=LARGEST)
        spec = Input("entered", int, ask, None)
    else:
        spec = Input("text", str, Ask(field.name, long=True), None)
    return Field(f"values.{field.id}", (field.section,), spec, value, spec.name, field.sight)
