"""Changing a sheet by hand: a player their own, and the GM any."""

from collections.abc import Callable
from typing import Annotated

from games.any_game.model.design import GAUGES, Design, SheetField, Sort
from games.any_game.model.sheet import Sheet
from games.any_game.sheets import amounts, working
from games.any_game.sheets.amounts import seeing, value_of
from games.any_game.sheets.numbers import (
    LARGEST,
    FieldIds,
    Numbers,
    changed,
    may_change,
    settable_on,
)
from games.engine import (
    LONGEST_LINE,
    PLAYERS,
    Ask,
    Mine,
    Play,
    Prose,
    Refusal,
    State,
    aside,
    digest,
    move,
    require_unchanged,
)

MOST_LINES = 200


def _of_sort(*sorts: Sort) -> Callable[[State], list[SheetField]]:
    def fields(play: State) -> list[SheetField]:
        return [
            one for one in play.the(Design).in_use if one.sort in sorts and may_change(play, one)
        ]

    return fields


Countable = Annotated[SheetField, Ask("Which", options=_of_sort(Sort.NUMBER, *GAUGES))]
Amount = Annotated[int, Ask(low=-LARGEST, high=LARGEST)]


@move("Adjust", by=PLAYERS, small=True)
def step_number(play: Play, sheet: Mine[Sheet], field: Countable, by: Amount) -> None:
    """A difference, so that two people's taps both count."""
    _set_number(play, sheet, field, (value_of(sheet, field).number or 0) + by)


@move("Set", by=PLAYERS, small=True)
def set_number(
    play: Play,
    sheet: Mine[Sheet],
    field: Countable,
    number: Annotated[
        Amount, Ask("Now", initial=lambda sheet, field: value_of(sheet, field).number)
    ],
) -> None:
    _set_number(play, sheet, field, number)


def _set_number(play: Play, sheet: Sheet, field: SheetField, number: int) -> None:
    most = value_of(sheet, field).most
    low, high = 0 if field.sort in GAUGES else -LARGEST, LARGEST if most is None else most
    if not low <= number <= high:
        raise Refusal(f"{field} runs from {low:,} to {high:,}.", field="number")
    amounts.set_to(play, sheet, field, number, named=False)
    _sign(play, sheet, field)


@move("Change the numbers", by=PLAYERS, small=True)
def set_numbers(
    play: Play, sheet: Mine[Sheet], fields: FieldIds = [], numbers: Numbers = []
) -> None:
    allowed = settable_on(play, sheet)
    for field, number in [*changed(sheet, allowed, fields, numbers)]:
        value = value_of(sheet, field)
        play.changed(label_of(field), working.as_put(field, value), number, to=seeing(sheet, field))
        working.put(field, value, number)
    play.title, play.button = sheet.name, "Save"
    play.override = play.is_gm and bool(sheet.owner)
    is_open = any(line.audience is None for line in play.lines)
    to_its_player = any(line.audience for line in play.lines)
    play.keep_between(None if is_open else [sheet] if to_its_player else ())


def label_of(field: SheetField) -> str:
    """For the number that `working.put` sets."""
    return field.most_name if field.sort in GAUGES and field.worked_from else field.name


def _text(sheet: Sheet, field: SheetField) -> str:
    return value_of(sheet, field).text


@move("Edit", by=PLAYERS, small=True)
def set_text(
    play: Play,
    sheet: Mine[Sheet],
    field: Annotated[SheetField, Ask("Which", options=_of_sort(Sort.TEXT, Sort.LIST))],
    text: Annotated[Prose, Ask(initial=_text)] = "",
    was: Annotated[
        str, Ask(hidden=True, initial=lambda sheet, field: digest(_text(sheet, field)))
    ] = "",
) -> None:
    value = value_of(sheet, field)
    if text != value.text:
        require_unchanged(was, digest(value.text), value.text, field="text")
    before, value.text = value.lines, text
    if field.sort is Sort.LIST:
        _tell_of_lines(play, field, before, value.lines)
    else:
        play.say(f"{field} rewritten")
    _sign(play, sheet, field)


def tags_on_offer(sheet: Sheet, field: SheetField) -> dict[str, str]:
    return {tag: tag for tag in (*field.tags, *value_of(sheet, field).lines)}


@move("Change", by=PLAYERS, small=True)
def set_tags(
    play: Play,
    sheet: Mine[Sheet],
    field: Annotated[SheetField, Ask("Which", options=_of_sort(Sort.TAGS))],
    tags: Annotated[
        list[str],
        Ask(options=tags_on_offer, initial=lambda sheet, field: value_of(sheet, field).lines),
    ] = [],
    another: Annotated[str, Ask("Another, in your own words")] = "",
) -> None:
    value = value_of(sheet, field)
    before, value.text = value.lines, "\n".join(dict.fromkeys(filter(None, [*tags, another])))
    _tell_of_lines(play, field, before, value.lines)
    _sign(play, sheet, field)


def _tell_of_lines(play: Play, field: SheetField, before: list[str], after: list[str]) -> None:
    if len(after) > MOST_LINES:
        raise Refusal(f"{field} holds {MOST_LINES} at most.")
    added = ", ".join(line for line in after if line not in before)
    removed = ", ".join(line for line in before if line not in after)
    news = "; ".join(filter(None, [added and f"added {added}", removed and f"removed {removed}"]))
    play.say(f"{field}: {news}" if 0 < len(news) <= LONGEST_LINE else f"{field} rewritten")


def _sign(play: Play, sheet: Sheet, field: SheetField) -> None:
    play.keep_between(seeing(sheet, field))
    play.title, play.button = sheet.name, "Save"
    play.override = play.is_gm and bool(sheet.owner)
    if play.lines:
        play.lines[-1].words.append(aside(f"by {play.wording.in_a_sentence(play.seat.name)}"))
