"""Which column of a table holds what."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from games.engine.refusals import Refusal
from games.engine.tables.files import cells, ranges, weighing
from games.engine.tables.files.cells import DATE, ROLL, ROLL_HEADING, Cells, is_roll
from games.engine.tables.files.guesses import DIE, RoughRow, RoughTable, described
from games.engine.tables.files.ranges import RowSpan
from games.engine.tables.inline import DICE

MOST_WEIGHED = 5
HIGH_HEADING = re.compile(r"(?:roll |range )?(?:high|max|to|end)")
AMOUNT = re.compile(rf"{DICE}|[-+]?[0-9][0-9.,%–-]*")
NOTHING = re.compile(r"[-–—]*")
NAME_PART = re.compile(r"\b(?:first|last|given|surname|prefix|suffix|adjective|noun|part)\b")
GENERIC_HEADINGS = {*cells.NAME_HEADINGS, "description", "effect", "notes", "details"}


@dataclass
class Layout:
    """Positions within a row."""

    headings: Cells
    roll: int | None
    high: int | None
    # What its headings say for it, or against.
    favour: float
    text: list[int] = field(default_factory=list)
    columns: dict[str, int] = field(default_factory=dict)
    unused: list[str] = field(default_factory=list)
    # Whether no column is always filled, so that a cell means little without its heading.
    is_sparse: bool = False
    # How much likelier it is that each column is rolled separately, or None if it cannot be.
    apart: float | None = None

    @property
    def name(self) -> str:
        """The heading of its main column, unless any table might have that one."""
        heading = cell(self.headings, self.text[0]) if self.text else ""
        is_one_of_many = self.is_sparse or (self.apart or 0) > 0
        return "" if is_one_of_many or heading.casefold() in GENERIC_HEADINGS else heading[:300]

    def spans(self, row: Cells, after: RowSpan | None) -> list[RowSpan] | None:
        """None if it should have numbers and has none."""
        if self.roll is None:
            return []
        roll = " to ".join(filter(None, [cell(row, self.roll), cell(row, self.high)]))
        found = ROLL.fullmatch(roll) if len(roll) < 40 else None
        return ranges.read(found["range"], after) if found else None

    def words(self, row: Cells) -> str:
        filled = [at for at in self.text if cell(row, at)]
        filled = [at for at in filled if not NOTHING.fullmatch(row[at])] or filled[:1]
        if not self.text[1:] or not any(self.headings):
            return described("", *(row[at] for at in filled), *self._beyond(row))
        if self.is_sparse:
            return " · ".join(described(cell(self.headings, at), row[at]) for at in filled)
        return described("", *(self._labelled(row, at) for at in filled), *self._beyond(row))

    def require_no_date(self, row: Cells) -> None:
        if is_roll(roll := cell(row, self.roll)) and DATE.fullmatch(roll):
            raise Refusal(
                f"“{roll}” is a date: the spreadsheet has taken a range such as 1-4 for one. "
                "Format that column as text, type the ranges again and save."
            )

    def separate_headings(self) -> dict[str, int]:
        named = {cell(self.headings, at)[:100]: at for at in self.text}
        are_distinct = len(named) == len(self.text) and all(named)
        return named if are_distinct else {f"Part {n}": at for n, at in enumerate(self.text, 1)}

    def _labelled(self, row: Cells, at: int) -> str:
        heading = cell(self.headings, at)
        is_bare = AMOUNT.fullmatch(row[at]) and heading.casefold() not in GENERIC_HEADINGS
        return f"{heading} {row[at]}" if is_bare else row[at]

    def _beyond(self, row: Cells) -> Cells:
        """Cells past the last column, which an unquoted comma makes."""
        known = [*self.text, *self.columns.values(), self.roll or 0, self.high or 0]
        return [] if self.columns or self.unused else row[max(known) + 1 :]


def likeliest(headings: Cells, rows: list[Cells], wanted: Sequence[str] | None) -> list[Layout]:
    """`wanted` is the columns of the table being replaced, or None for a new table."""
    names = dict(enumerate(heading.casefold() for heading in headings))
    _require_no_spoilt_ranges(names, rows)
    columns = {c: at for at, name in names.items() if (c := cells.column_for(name, wanted or ()))}
    width = max(map(len, [headings, *rows]))
    used = [at for at in range(width) if names.get(at) or any(cell(row, at) for row in rows)]
    free = [at for at in used if at not in columns.values()]
    layouts = sorted(_possible(headings, rows, free), key=lambda one: -_weight(one, rows))[:2]
    for layout in layouts:
        text = [at for at in free if at not in {layout.roll, layout.high}]
        # Whatever order the columns come in, a name goes before its description and its numbers.
        text.sort(key=lambda at: (names.get(at) not in cells.NAME_HEADINGS, _is_amounts(rows, at)))
        if wanted is None:
            _share_out(layout, text, rows)
        elif any(headings):
            # The rules read a row's text, so nothing else is run into it.
            layout.text, layout.columns = text[:1], columns
            layout.unused = [cell(headings, at) for at in text[1:]]
        else:
            layout.text, layout.columns = text[:1], dict(zip(wanted, text[1:], strict=False))
    return layouts


def cell(row: Cells, at: int | None) -> str:
    return row[at] if at is not None and at < len(row) else ""


def _possible(headings: Cells, rows: list[Cells], free: list[int]) -> Iterator[Layout]:
    names = {at: cell(headings, at).casefold() for at in free}
    numeric = [at for at in free if _has_rolls(rows, at)]
    headed = [at for at in numeric if ROLL_HEADING.fullmatch(names[at])]
    rolls = [*headed, *(at for at in numeric if at not in headed)][:MOST_WEIGHED]
    for roll in rolls:
        has_ranges = any(re.search(r"\d[-–]\d", cell(row, roll)) for row in rows)
        if roll in headed:
            # "Min" may head how many come as well as where a range starts.
            favour = 0.1 if names[roll] == "min" else 0.3
        else:
            favour = 0 if roll == free[0] or has_ranges else -0.5 if names[roll] else -0.1
        if names[roll] != "min" or "max" not in names.values():
            yield Layout(headings, roll, None, favour)
        for high in rolls:
            is_headed = high != roll and HIGH_HEADING.fullmatch(names[high])
            if is_headed or (high == roll + 1 and not names[high]):
                yield Layout(headings, roll, high, favour + 0.01)
    if all(names[at] == "min" for at in headed):
        yield Layout(headings, None, None, 0)


def _weight(layout: Layout, rows: list[Cells]) -> float:
    rough = RoughTable()
    for row in rows:
        rough.rows += [RoughRow("", span) for span in layout.spans(row, rough.last_span) or []]
    return layout.favour + (weighing.of_spans(rough.spans()) if rough.rows else weighing.NEUTRAL)


def _has_rolls(rows: list[Cells], at: int) -> bool:
    return 2 * sum(is_roll(cell(row, at)) for row in rows) >= len(rows)


def _is_amounts(rows: list[Cells], at: int) -> bool:
    return 2 * sum(bool(AMOUNT.fullmatch(cell(row, at))) for row in rows) >= len(rows)


def _share_out(layout: Layout, text: list[int], rows: list[Cells]) -> None:
    layout.text = text
    names = [cell(layout.headings, at).casefold() for at in text]
    gaps = [any(NOTHING.fullmatch(cell(row, at)) for row in rows) for at in text]
    amounts = [any(AMOUNT.fullmatch(cell(row, at)) for row in rows) for at in text]
    layout.is_sparse = len(text) > 1 and (all(gaps) or all(amounts)) and all(names)
    if cell(layout.headings, layout.roll).casefold().endswith(" each"):
        layout.apart = 1
    elif len(text) > 1 and not (any(amounts) or all(gaps) or {*names[1:]} & GENERIC_HEADINGS):
        layout.apart = 0.05 if any(map(NAME_PART.search, names)) else -0.05
    if (layout.apart or 0) > 0:
        layout.text = sorted(text)


def _require_no_spoilt_ranges(names: dict[int, str], rows: list[Cells]) -> None:
    for at, name in names.items():
        if re.fullmatch(rf"{DIE}|roll|range", name):
            for text in (cell(row, at) for row in rows):
                if re.fullmatch(r"\d{1,9}\D\d{1,9}", text) and not is_roll(text):
                    raise Refusal(
                        f"“{text}” is under “{name}”, but is not a number or a range. "
                        "If it looks right in your spreadsheet, save that as CSV UTF-8."
                    )
