"""Working a sheet out from the design: its derived numbers, its limits, and who sees each value."""

from functools import lru_cache
from graphlib import CycleError, TopologicalSorter

from games.any_game.model.design import GAUGES, Design, SheetField, Sort
from games.any_game.model.sheet import Sheet, Value
from games.any_game.sheets import amounts
from games.engine import Play, Refusal, Seen, find_rolls, formulas, good, ill_news, parse_roll
from games.kit import encounter


def keep_up(play: Play) -> None:
    """After any move, for the sheets that it changed, or for all if it changed the fields."""
    if _fields_have_changed(play):
        _settle_all(play)
        return
    touched = (play.find(Sheet, id) for id in list(play.stored))
    for sheet in [sheet for sheet in touched if sheet and _has_changed(play, sheet)]:
        settle(play, sheet)


def _settle_all(play: Play) -> None:
    """What a new design does to the foes of fights long over is no news."""
    for sheet in play.all(Sheet):
        if sheet.owner or encounter.fighter_of(play, sheet):
            settle(play, sheet)
        else:
            work_out(play.the(Design), sheet)


def settle(play: Play, sheet: Sheet) -> None:
    was_down = sheet.is_down
    work_out(play.the(Design), sheet)
    _tell_if_down(play, sheet, was_down)


def see_if_down(play: Play, sheet: Sheet) -> None:
    """Straight after harm or healing. The rest of the sheet is settled as the move ends."""
    was_down, sheet.is_down = sheet.is_down, _is_down(play.the(Design), sheet)
    _tell_if_down(play, sheet, was_down)


def work_out(design: Design, sheet: Sheet) -> None:
    values = {value.id: value for value in sheet.values}
    _follow_renames(design, sheet, values)
    for value in sheet.values:
        # One whose field is gone stays like this.
        value.seen, value.number, value.most, value.problem = Seen.GM, None, None, ""
    for field in design.in_use:
        value = values.setdefault(field.id, Value(id=field.id))
        value.name, value.seen = field.name, field.sight
    sheet.values = list(values.values())

    names = design.nameable()
    numbers = dict.fromkeys(names, 0)
    for field in in_order(design):
        value = values[field.id]
        _fill(field, value, numbers)
        value.last = value.number
        numbers[field.name] = value.number or 0
        if names.get(field.most_name) is field:
            numbers[field.most_name] = value.most or 0
    sheet.is_down = _is_down(design, sheet)


def blank(design: Design, name: str = "", numbers: dict[str, int] | None = None) -> Sheet:
    """A new sheet, with any of these numbers by their fields' names."""
    sheet = Sheet(name=name)
    for field_name, number in (numbers or {}).items():
        if field := design.field(field_name):
            value = Value(id=field.id)
            put(field, value, number)
            sheet.values.append(value)
    work_out(design, sheet)
    return sheet


def put(field: SheetField, value: Value, number: int) -> None:
    """Set a number, or else overrule its formula, which for a gauge is the most that it holds."""
    if field.worked_from:
        value.fixed = number
    else:
        value.entered = number


def as_put(field: SheetField, value: Value) -> int:
    return (value.most if field.sort in GAUGES and field.most else value.number) or 0


def in_order(design: Design) -> list[SheetField]:
    """Each numeric field after those that it is worked out from."""
    names = design.nameable()
    spelt, fields = tuple(names), {field.name: field for field in design.numeric}
    needs = {
        name: [names[used].name for used in formulas.used_in(field.worked_from, spelt)]
        for name, field in fields.items()
    }
    try:
        return [fields[name] for name in TopologicalSorter(needs).static_order()]
    except CycleError as error:
        first, *rest = reversed(error.args[1])
        circle = ", which needs ".join(rest)
        raise Refusal(f"That goes in a circle: {first} needs {circle}.") from None


def _follow_renames(design: Design, sheet: Sheet, values: dict[str, Value]) -> None:
    """So that "Sword d8 + Iron" still rolls once Iron is called Grip."""
    renamed: dict[str, str] = {}
    for field in design.numeric:
        was = values[field.id].name if field.id in values else ""
        if was and was != field.name and field.seen_by != "gm":
            renamed |= {was: field.name, f"Max {was}": field.most_name}
    if not renamed:
        return
    numbers = sheet.numbers()
    lists = {field.id for field in design.fields if field.sort is Sort.LIST}
    for value in (one for one in sheet.values if one.id in lists):
        for roll in reversed(find_rolls(value.text, numbers)):
            spelt = formulas.replaced(value.text[roll.start : roll.end], numbers, renamed)
            value.text = value.text[: roll.start] + spelt + value.text[roll.end :]


def _fill(field: SheetField, value: Value, numbers: dict[str, int]) -> None:
    worked = value.fixed if field.worked_from else None
    if field.worked_from and worked is None:
        used = formulas.used_in(field.worked_from, tuple(numbers))
        worked, value.problem = _result(field.worked_from, *((n, numbers[n]) for n in used))
    if field.sort is Sort.DERIVED:
        value.number = worked or 0
    elif worked is not None:
        value.most = max(0, worked)
        unspent = value.most if field.sort is Sort.COUNTER else 0
        value.number = unspent if value.entered is None else max(0, min(value.entered, value.most))
    elif value.entered is None and value.last is None:
        # From now on it is this sheet's own, whatever new sheets start with.
        value.entered = value.number = field.start
    else:
        number = (value.last or 0) if value.entered is None else value.entered
        value.number = max(0, number) if field.sort in GAUGES else number


@lru_cache(maxsize=1024)
def _result(formula: str, *numbers: tuple[str, int]) -> tuple[int, str]:
    """What it comes to, or else 0 and the reason."""
    try:
        return parse_roll(formula, dict(numbers)).span[0], ""
    except Refusal as refusal:
        return 0, refusal.reason


def _is_down(design: Design, sheet: Sheet) -> bool:
    health = ((field, sheet.value(field)) for field in design.health)
    return any(value and value.most and not amounts.left(field, value) for field, value in health)


def _tell_if_down(play: Play, sheet: Sheet, was_down: bool) -> None:
    if sheet.is_down != was_down and not sheet.fate:
        news = (
            ill_news(sheet, f"{sheet} is down.") if sheet.is_down else good(f"{sheet} is back up.")
        )
        play.announce(
            "Harm and healing", sheet, news, milestone=sheet.is_down and bool(sheet.owner)
        )


def _has_changed(play: Play, record: Design | Sheet) -> bool:
    row = play.stored[record.id]
    return row is None or row.document != record.as_document()


def _fields_have_changed(play: Play) -> bool:
    if Design.only_id() not in play.stored:
        return False
    design, row = play.find(Design), play.stored[Design.only_id()]
    if design is None or row is None or row.id in play.unreadable:
        return bool(design) != bool(row)
    before = row.read() if _has_changed(play, design) else design
    return isinstance(before, Design) and before.fields != design.fields
