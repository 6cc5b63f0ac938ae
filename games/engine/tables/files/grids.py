"""The ways to read tables in cells: which rows are titles, which headings and which entries."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from games.engine.refusals import Refusal
from games.engine.tables.files import cells, layouts, ranges
from games.engine.tables.files.cells import ROLL, ROLL_HEADING, Cells, is_header, is_roll
from games.engine.tables.files.guesses import DIE, Guess, RoughTable
from games.engine.tables.files.layouts import Layout, cell

LOOK_AHEAD = 40
NAMES = {"\t": "tabs", "|": "bars", ";": "semicolons", ",": "commas"}
# What a delimiter adds to a reading's weight, and what known headings add to that.
SPLIT, HEADED = 0.05, 0.15
MOST_LAYOUTS = 200
DIE_ALONE = re.compile(DIE)


def readings(text: str, delimiter: str, wanted: Sequence[str] | None) -> Iterator[Guess]:
    """`wanted` is the columns of the table being replaced, or None for a new table."""
    try:
        rows = _stacked(cells.split_by(text, delimiter))
        first = _Grid(rows, wanted, f"Split at {NAMES[delimiter]}")
    except Refusal as refusal:
        yield Guess(refusal=refusal)
        return
    yield first.guess
    for way in sorted(first.other_ways):
        try:
            yield _Grid(rows, wanted, first.guess.label, way).guess
        except Refusal:
            continue


class _Grid:
    """Reads by the likeliest layout, or in one of the `other_ways` that doing so came across."""

    def __init__(
        self, rows: list[Cells], wanted: Sequence[str] | None, label: str, way: str = ""
    ) -> None:
        self.wanted, self.way = wanted, way
        self.guess = Guess(label)
        self.other_ways: set[str] = set()
        self.layout: Layout | None = None
        self.is_markdown = False
        self.favours: list[float] = []
        for at, row in enumerate(rows):
            if any(row):
                self._read(row, rows[at + 1 : at + LOOK_AHEAD])
        self.guess.favour = SPLIT + sum(self.favours) / max(1, len(self.favours))

    def _read(self, row: Cells, ahead: list[Cells]) -> None:
        filled = [text for text in row if text]
        if len(filled) == 1 and self.guess.name_block(filled[0]):
            self.layout = None
        elif self._heads(row, ahead):
            self._under(row, ahead)
        elif self._stands_alone(row, filled):
            self._title(filled[0], ahead)
        else:
            self._add(row, self.layout or self._lay_out([], [row, *_body(ahead, row)]))

    def _heads(self, row: Cells, ahead: list[Cells]) -> bool:
        if ahead[:1] == [[]]:
            return len(row) > 1
        if self.layout:
            return self.layout.roll is not None and is_header(row, self.wanted or ())
        above_numbers = bool(ahead) and any(map(is_roll, ahead[0])) and not any(map(is_roll, row))
        return is_header(row, self.wanted or ()) or (above_numbers and sum(map(bool, row)) > 1)

    def _under(self, headings: Cells, ahead: list[Cells]) -> None:
        guess, divided = self.guess, ahead[:1] == [[]]
        self.is_markdown = divided
        if guess.rows and (divided or not (self.layout and self._goes_on(ahead))):
            guess.start(RoughTable())
        layout = self._lay_out(headings, _body(ahead[divided:], headings))
        if die := re.search(rf"\b{DIE}[-+*x0-9dkhl]*", cell(headings, layout.roll)):
            guess.last.die = guess.last.die or die[0]
        guess.last.name = guess.last.name or ("" if guess.last.apart else layout.name)
        if divided or is_header(headings, self.wanted or ()):
            self.favours[-1] += HEADED
        else:
            guess.remarks.append(f"Took “{' '.join(headings)[:60].strip()}” for the headings.")
        if layout.roll is None and (head := next(filter(DIE_ALONE.fullmatch, headings), None)):
            guess.remarks.append(f"“{head}” heads no numbers, so the rows are numbered in order.")
        if unused := ", ".join(filter(None, layout.unused)):
            guess.remarks.append(f"The rules have no use for: {unused}.")

    def _lay_out(self, headings: Cells, body: list[Cells]) -> Layout:
        if len(self.favours) == MOST_LAYOUTS:
            raise Refusal(f"That has over {MOST_LAYOUTS} rows of headings. Bring fewer at a time.")
        best, *others = layouts.likeliest(headings, body, self.wanted)
        self.layout = layout = others[0] if others and self.way == "numbers" else best
        self.other_ways |= {"numbers"} if others else set()
        self.favours.append(layout.favour)
        if self.way == "numbers":
            self.guess.label = _numbered_by(layout)
        if layout.apart is not None:
            self.other_ways.add("apart")
            self._decide_on_rolling_apart(layout, layout.apart)
        return layout

    def _decide_on_rolling_apart(self, layout: Layout, likelier: float) -> None:
        is_apart = (likelier > 0) != (self.way == "apart")
        self.favours[-1] -= abs(likelier) * (self.way == "apart")
        if is_apart and not self.guess.rows:
            self.guess.last.apart = list(layout.separate_headings())
        if self.way != "numbers":
            self.guess.label = "A roll for each column" if is_apart else "One roll for a whole row"

    def _add(self, row: Cells, layout: Layout) -> None:
        guess = self.guess
        layout.require_no_date(row)
        spans = layout.spans(row, guess.last.last_span)
        if spans is None:
            guess.leave_out(" ".join(filter(None, row)))
        elif guess.last.apart:
            places = zip(guess.last.apart, [*layout.text, *[None] * len(row)], strict=False)
            parts = dict.fromkeys(guess.last.apart, "") | {h: cell(row, at) for h, at in places}
            parts = {h: "" if layouts.NOTHING.fullmatch(one) else one for h, one in parts.items()}
            guess.add(" ".join(filter(None, parts.values())), spans, parts)
        else:
            columns = {name: cell(row, at) for name, at in layout.columns.items()}
            guess.add(layout.words(row), spans, columns)

    def _stands_alone(self, row: Cells, filled: Cells) -> bool:
        if len(filled) > 1 or is_roll(filled[0]):
            return False
        is_outside = (self.is_markdown and len(row) == 1) or filled[0].startswith("#")
        return self.layout is None or self.layout.roll is not None or is_outside

    def _title(self, text: str, ahead: list[Cells]) -> None:
        guess = self.guess
        is_prose = text[-1] == "." and text[0] != "#" and not RoughTable.titled(text).mentioned
        if self._goes_on(ahead) or not ahead or is_prose:
            guess.leave_out(text)
            return
        if guess.rows or (text[0] == "#" and not guess.last.die):
            guess.start(RoughTable(apart=[] if text[0] == "#" else guess.last.apart))
        guess.above_the_rows(text)
        if text[0] == "#":
            self.layout = None

    def _goes_on(self, ahead: list[Cells]) -> bool:
        """Whether the next row's numbers are still those of the table so far."""
        at, last = self.layout.roll if self.layout else None, self.guess.last.last_span
        found = ROLL.fullmatch(cell(ahead[0], at)[:40]) if ahead else None
        return bool(found and last and ranges.read(found["range"], last)[0].low > last.low)


def _numbered_by(layout: Layout) -> str:
    if layout.roll is None:
        return "Each line is a row, and its numbers are part of its text"
    places = [at for at in (layout.roll, layout.high) if at is not None]
    names = (cell(layout.headings, at)[:40] or f"column {at + 1}" for at in places)
    return f"Numbered by {' and '.join(names)}"


def _body(ahead: list[Cells], like: Cells) -> list[Cells]:
    """The rows up to the next title, prose, headings or divider."""
    wide = len(like) > 1
    body = list(takewhile(lambda row: row and not (wide and len(row) == 1), ahead))
    if ahead[len(body) : len(body) + 1] == [[]]:
        body = body[:-1]
    return body or [row for row in ahead if len(row) > 1]


def _stacked(rows: list[Cells]) -> list[Cells]:
    """Print sets a long table in columns, or two tables side by side, each with its numbers."""
    done: list[Cells] = []
    at = 0
    while at < len(rows):
        row, at = rows[at], at + 1
        first = next(filter(None, row), "")
        starts = [n for n, text in enumerate(row) if text == first or DIE_ALONE.fullmatch(text)]
        if not (starts[1:] and len(first) < 40 and ROLL_HEADING.fullmatch(first.casefold())):
            done.append(row)
            continue
        at += rows[at : at + 1] == [[]]
        body = list(takewhile(lambda one: len(one) > 1, (rows[n] for n in range(at, len(rows)))))
        at += len(body)
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            done += [row[start:end], *filter(any, (one[start:end] for one in body))]
    return done
