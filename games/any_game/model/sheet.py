"""A character: one value for each field of the design."""

from games.any_game.model.design import SheetField
from games.engine import Character, Item, Locked, Open, Seen


class Value(Item):
    """Its id is its field's. Whatever sort that becomes, what was entered is kept."""

    # With None, a counter is full and a track is clear.
    entered: int | None = None
    # For an NPC: in place of what the field's formula comes to.
    fixed: int | None = None
    # For tags and lists, one to a line.
    text: str = ""

    # These follow from the design, and `sheets.working` keeps them true.
    name: str = ""
    number: int | None = None
    most: int | None = None
    problem: str = ""
    # The newest `number` that it had, for when it becomes a sort with no formula.
    last: int | None = None

    @property
    def lines(self) -> list[str]:
        return [line for line in self.text.split("\n") if line.strip()]


class Sheet(Character, kind="any_game.Sheet"):
    concept: Open[str] = ""
    values: Open[Locked[list[Value]]] = []
    is_down: Open[Locked[bool]] = False
    # A foe from the bestiary, who is not listed among the Saga's people.
    extra: Open[Locked[bool]] = False

    def who_sees(self, field: str) -> Seen:
        return Seen.GM if field == "values" and not self.owner else super().who_sees(field)

    @property
    def shelf(self) -> str:
        return "extras" if self.extra and not self.owner else super().shelf

    @property
    def summary(self) -> str:
        return self.concept

    def value(self, field: SheetField) -> Value | None:
        """None if this seat may not see it."""
        return next((one for one in self.values if one.id == field.id), None)

    def numbers(self) -> dict[str, int]:
        own = {one.name: one.number for one in self.values if one.number is not None}
        taken = {name.casefold() for name in own}
        limits = {f"Max {one.name}": one.most for one in self.values if one.most is not None}
        return own | {name: most for name, most in limits.items() if name.casefold() not in taken}

    def fortunes(self) -> dict[str, int]:
        seen = (one for one in self.values if one.seen < Seen.GM)
        return {one.name: one.number for one in seen if one.number is not None}


def can_act(sheet: Sheet) -> bool:
    return not (sheet.fate or sheet.is_down)
