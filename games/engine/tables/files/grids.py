"""Tables in cells: which rows are titles and headings, and which column holds what."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from games.engine.refusals import Refusal
from games.engine.tables.files import cells
from games.engine.tables.files.cells import DATE, ROLL, ROLL_HEADING, Cells, is_header, is_roll
from games.engine.tables.files.drafts import DIE, Draft, DraftRow, Drafts, described, numbered

HIGH_HEADINGS = {"high", "max", "to", "end"}
LOOK_AHEAD = 12


@dataclass
class Layout:
    """Positions within a row."""

    roll: int | None
    high: int | None
    text: list[int]
    columns: dict[str, int]
    unused: list[str]

    @classmethod
    def of(cls, headings: Cells, rows: list[Cells], wanted: Sequence[str] | None) -> "Layout":
        names = dict(enumerate(heading.casefold() for heading in headings))
        columns = {
            c: at for at, name in names.items() if (c := cells.column_for(name, wanted or ()))
        }
        high = next((at for at, name in names.items() if _is_high(name)), None)
        width = max(map(len, [headings, *rows]))
        used = [at for at in range(width) if names.get(at) or any(_cell(r, at) for r in rows)]
        free = [at for at in used if at != high and at not in columns.values()]
        rolls = [at for at in free if sum(is_roll(_cell(r, at)) for r in rows) * 2 >= len(rows)]
        likeliest = (
            [at for at in rolls if ROLL_HEADING.fullmatch(names.get(at, ""))]
            or [at for at in rolls if at == used[0]]
            or [at for at in rolls if any(re.search(r"\d[-–]\d", _cell(r, at)) for r in rows)]
        )
        roll = likeliest[0] if likeliest else None
        _require_no_spoilt_ranges(names, rows)
        if roll is not None and high is None and not any(headings) and _ends_ranges(roll, rows):
            high = roll + 1
        text = [at for at in free if at not in {roll, high}]
        # Whatever order the columns come in, a name goes before its description.
        text.sort(key=lambda at: (names.get(at) not in cells.NAME_HEADINGS, at in rolls))
        if wanted is None:
            return cls(roll, high, [*text, *range(width, cells.MOST_CELLS)], columns, [])
        if not any(headings):
            return cls(roll, high, text[:1], dict(zip(wanted, text[1:], strict=False)), [])
        # The rules read a row's text, so nothing else is run into it.
        return cls(roll, high, text[:1], columns, [_cell(headings, at) for at in text[1:]])

    def read(self, row: Cells, after: list[DraftRow]) -> DraftRow | None:
        read = DraftRow(described("", *(row[at] for at in self.text if at < len(row))))
        if self.roll is not None:
            roll = "-".join(filter(None, [_cell(row, self.roll), _cell(row, self.high)]))
            if is_roll(roll) and DATE.fullmatch(roll):
                raise Refusal(
                    f"“{roll}” is a date: the spreadsheet has taken a range such as 1-4 for one. "
                    "Format that column as text, type the ranges again and save."
                )
            if not (match := ROLL.fullmatch(roll)):
                return None
            read = numbered(match, read.text, after)
        read.columns = {name: _cell(row, at) for name, at in self.columns.items()}
        return read


def read(rows: list[Cells], wanted: Sequence[str] | None, drafts: Drafts) -> None:
    """`wanted` is the columns of the table being replaced, or None for a new table."""
    layout, rows = None, _stacked(rows)
    for at, row in enumerate(rows):
        filled, ahead = [cell for cell in row if cell], rows[at + 1 : at + LOOK_AHEAD]
        if not filled:
            continue
        if _heads(row, ahead, layout, wanted or ()):
            layout = _under(row, ahead, wanted, drafts)
        elif _stands_alone(filled, layout):
            _title(filled[0], ahead, drafts)
            layout = None if row == filled and filled[0][0] == "#" and not drafts.rows else layout
        else:
            layout = layout or Layout.of([], [row, *_body(ahead, row)], wanted)
            if found := layout.read(row, drafts.rows):
                drafts.add(found)
            else:
                drafts.leave_out(" ".join(filled))


def _heads(row: Cells, ahead: list[Cells], layout: Layout | None, wanted: Sequence[str]) -> bool:
    if ahead[:1] == [[]]:
        return len(row) > 1
    if layout:
        return layout.roll is not None and is_header(row, wanted)
    above_numbers = bool(ahead) and any(map(is_roll, ahead[0])) and not any(map(is_roll, row))
    return is_header(row, wanted) or (above_numbers and sum(map(bool, row)) > 1)


def _under(
    headings: Cells, ahead: list[Cells], wanted: Sequence[str] | None, drafts: Drafts
) -> Layout:
    divided = ahead[:1] == [[]]
    if divided and drafts.rows:
        drafts.start(Draft())
    layout = Layout.of(headings, _body(ahead[divided:], headings), wanted)
    if die := re.search(rf"\b{DIE}[-+*x0-9dkhl]*", _cell(headings, layout.roll)):
        drafts.last.die = drafts.last.die or die[0]
    if not (is_header(headings, wanted or ()) or divided):
        drafts.remarks.append(f"Took “{' '.join(headings)[:60].strip()}” for the headings.")
    if any(layout.unused):
        drafts.remarks.append(
            f"The rules have no use for: {', '.join(filter(None, layout.unused))}."
        )
    return layout


def _is_high(heading: str) -> bool:
    return heading.removeprefix("roll ").removeprefix("range ") in HIGH_HEADINGS


def _ends_ranges(roll: int, rows: list[Cells]) -> bool:
    """Whether the next column holds each row's last number, as in "1,3,Rain" above "4,6,Sun"."""
    ends = [(_cell(row, roll + 1), _cell(after, roll)) for row, after in pairwise(rows)]
    return bool(ends) and all(
        e.isdecimal() and len(e) < 5 and str(int(e) + 1) == s for e, s in ends
    )


def _require_no_spoilt_ranges(names: dict[int, str], rows: list[Cells]) -> None:
    for at, name in names.items():
        if re.fullmatch(rf"{DIE}|roll|range", name):
            for cell in (_cell(row, at) for row in rows):
                if re.fullmatch(r"\d+\D\d+", cell) and not is_roll(cell):
                    raise Refusal(
                        f"“{cell[:20]}” is under “{name}”, but is not a number or a range. "
                        "If it looks right in your spreadsheet, save that as CSV UTF-8."
                    )


def _body(ahead: list[Cells], like: Cells) -> list[Cells]:
    """The rows up to the next title, prose or divider."""
    wide = sum(map(bool, like)) > 1
    body = list(takewhile(lambda row: row and not (wide and len(row) == 1), ahead))
    return body or [row for row in ahead if len(row) > 1]


def _stacked(rows: list[Cells]) -> list[Cells]:
    """Print sets a long table in two or more columns, side by side under the same headings."""
    for at, row in enumerate(rows[:LOOK_AHEAD]):
        starts = [n for n, cell in enumerate(row) if cell and cell == next(filter(None, row))]
        if len(starts) > 1 and ROLL_HEADING.fullmatch(row[starts[0]].casefold()):
            width, body = starts[1] - starts[0], [cells for cells in rows[at + 1 :] if cells]
            halves = [cells[start : start + width] for start in starts for cells in body]
            return [*rows[:at], row[starts[0] : starts[1]], *filter(any, halves)]
    return rows


def _stands_alone(filled: Cells, layout: Layout | None) -> bool:
    if len(filled) > 1 or is_roll(filled[0]):
        return False
    return layout is None or layout.roll is not None or filled[0].startswith("#")


def _title(text: str, ahead: list[Cells], drafts: Drafts) -> None:
    rows = drafts.rows
    following = ROLL.fullmatch(next(filter(None, ahead[0]), "")) if ahead else None
    goes_on = following and rows and (numbered(following, "", rows).low or 0) > (rows[-1].low or 0)
    if goes_on or not ahead or (drafts.last.name and not rows):
        drafts.leave_out(text)
    else:
        drafts.start(Draft.titled(text))


def _cell(row: Cells, at: int | None) -> str:
    return row[at] if at is not None and at < len(row) else ""
