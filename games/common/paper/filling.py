"""Reading what was written in each box, and putting it on a sheet by the rules."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from games.common.editing import MOST_ITEMS
from games.common.paper.layout import Lines, paper_of
from games.common.paper.lines import PastedLine
from games.engine import Character, Field, Item, Play, Refusal, Seat, State

LONGEST_LIST = 100_000


class Blank(NamedTuple):
    field: Field
    label: str
    written: str
    # None where nothing is written, or it cannot be read.
    value: Any = None
    error: str = ""
    is_the_gms_to_give: bool = False


def read(saga: State, written: Mapping[str, str]) -> dict[str, list[Blank]]:
    """Each section's boxes."""
    paper = paper_of(saga)
    blank = paper.blank(saga)
    blank.owner = "seat-player"
    their_own = {field.path for field in paper.fields(saga, blank, for_the_gm=False)}

    def box(field: Field) -> Blank:
        text = written.get(field.path, "").strip()
        is_given = field.path in paper.gm_gives or field.path not in their_own
        found = Blank(field, paper.label_of(field), text, is_the_gms_to_give=is_given)
        try:
            return found._replace(value=_value(saga, field, text) if text else None)
        except Refusal as refusal:
            return found._replace(error=refusal.reason)

    return {title: [*map(box, fields)] for title, fields in paper.laid_out(saga, blank)}


def fill(play: Play, seat: Seat, boxes: list[Blank]) -> Character:
    """Add the character. Each field meets the rules that a hand edit of it would."""
    paper = paper_of(play)
    for box in boxes:
        if box.error or (box.field.path in paper.required and box.value is None):
            raise Refusal(f"{box.label}: {box.error or 'This cannot be empty.'}")
    sheet = paper.blank(play)
    sheet.owner = seat.id
    play.add(sheet)
    said = len(play.lines)
    for box in boxes:
        is_full = box.value is None and paper.when_full.get(box.field.path)
        value = is_full(sheet) if is_full else box.value
        try:
            _set(play, sheet, box, value)
        except Refusal as refusal:
            refusal.reason, refusal.field = f"{box.label}: {refusal.reason}", ""
            raise
    namesakes = [
        one for one in play.party(Character) if one.name.casefold() == sheet.name.casefold()
    ]
    play.require(namesakes == [sheet] or not namesakes, f"The party has a {sheet} already.")
    paper.arrive(play, sheet)
    # None of it happened tonight, so nobody is told that their HP went from 1 to 9.
    del play.lines[said:]
    return sheet


def _set(play: Play, sheet: Character, box: Blank, value: Any) -> None:
    fields = paper_of(play).fields(play, sheet, for_the_gm=True)
    field = next(one for one in fields if one.path == box.field.path)
    before = field.value
    if value is None or value == before:
        return
    field.set([*before, *(one.model_copy() for one in value)] if field.is_list else value)
    # A player's sheet is only being tried out. These wait for the GM, who lets it in.
    if play.is_gm or not box.is_the_gms_to_give:
        play.edited(sheet, field.path, before)


def _value(saga: State, field: Field, text: str) -> Any:
    if not field.is_list:
        sent = text.split("\n") if field.spec.many else [text]
        return replace(field.spec, ask=replace(field.spec.ask, gm=False)).read(sent, {"play": saga})
    if len(text) > LONGEST_LIST:
        raise Refusal(f"Keep a list to {LONGEST_LIST:,} characters.")
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if len(lines) > MOST_ITEMS:
        raise Refusal(f"A list holds {MOST_ITEMS} at most.")
    return [_item(saga, field, line) for line in lines]


def _item(saga: State, field: Field, text: str) -> Item:
    example, read = paper_of(saga).lists.get(field.path, Lines())
    try:
        return read(saga, PastedLine(text)) if read else PastedLine(text).item(field.spec.type)
    except Refusal as refusal:
        like = f" Write it like “{example.splitlines()[0]}”." if example else ""
        raise Refusal(f"“{text[:40]}”: {refusal.reason}{like}") from None
