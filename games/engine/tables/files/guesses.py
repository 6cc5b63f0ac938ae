"""Tables as one way of reading a file first finds them, before their dice are settled."""

import re
from dataclasses import dataclass, field

from games.engine.refusals import Refusal
from games.engine.tables.files.ranges import OPEN, RowSpan

DIE = r"(?i:[0-9]{0,2}d(?:[0-9]{1,4}|%|f\b)(?: ?\+ ?[0-9]{0,2}d[0-9]{1,3})?(?:[+-][0-9]{1,3})?)"
MENTIONED_DIE = re.compile(rf"(?<!\w){DIE}(?!\w)")
TITLED = re.compile(
    rf"(?:({DIE})(?:[\s:.\-–—]+|$))?(.*?)(?:\s*[(\[](?i:roll )?({DIE})[)\]]|[\s,:–—-]+({DIE}))?"
)
INSTRUCTION = re.compile(r"(?i)\W{0,3}(?:roll|choose|pick|throw|draw)\b")
# Obsidian names the table above with such a line.
BLOCK_ID = re.compile(r"\^([\w-]{1,100})")


@dataclass
class RoughRow:
    text: str
    span: RowSpan | None = None
    columns: dict[str, str] = field(default_factory=dict)


@dataclass
class RoughTable:
    name: str = ""
    die: str = ""
    rows: list[RoughRow] = field(default_factory=list)
    # Dice that the words round it mention, any of which may be its own.
    mentioned: list[str] = field(default_factory=list)
    block_id: str = ""
    # The headings of its columns, if each is rolled separately.
    apart: list[str] = field(default_factory=list)

    @classmethod
    def titled(cls, heading: str) -> "RoughTable":
        """From "d10 Weather", "## Weather (d10)" or just "Weather"."""
        plain = " ".join(heading[:1000].replace("**", "").strip("#*_=: \t").split())[:300]
        parts = TITLED.fullmatch(plain)
        assert parts
        die = parts[1] or parts[3] or parts[4] or ""
        return cls(parts[2], die, mentioned=MENTIONED_DIE.findall(plain))

    @property
    def last_span(self) -> RowSpan | None:
        return self.rows[-1].span if self.rows else None

    def spans(self) -> list[RowSpan]:
        """Only the lowest row is open downward and the highest upward: "3- Fog" is just 3."""
        spans = [row.span for row in self.rows if row.span]
        lowest = min((span.high for span in spans), default=0)
        highest = max((span.low for span in spans), default=0)
        return [
            RowSpan(
                high if low == -OPEN and (high > lowest or high == 1) else low,
                low if high == OPEN and low < highest else high,
            )
            for low, high in spans
        ]


@dataclass
class Guess:
    """One way to read a file: its tables, and what speaks for and against it."""

    # How the preview tells it from the other ways.
    label: str = ""
    # Added to its weight, for evidence that its numbers do not show, such as known headings.
    favour: float = 0
    # Counts the lines that it explains badly.
    doubts: float = 0
    tables: list[RoughTable] = field(default_factory=lambda: [RoughTable()])
    remarks: list[str] = field(default_factory=list)
    # Why it cannot be used, which the GM is told if it is still the likeliest.
    refusal: Refusal | None = None

    @property
    def last(self) -> RoughTable:
        return self.tables[-1]

    @property
    def rows(self) -> list[RoughRow]:
        return self.last.rows

    @property
    def found(self) -> list[RoughTable]:
        return [rough for rough in self.tables if rough.rows]

    def start(self, rough: RoughTable) -> None:
        self.tables.append(rough)

    def add(self, text: str, spans: list[RowSpan], columns: dict[str, str] | None = None) -> None:
        """Numbers that start again are the next table's."""
        rows = self.rows
        first, last = (rows[0].span, rows[-1].span) if rows else (None, None)
        is_open = bool(spans) and spans[0].low == -OPEN
        if spans and first and last and spans[0].low == first.low != last.low and not is_open:
            self.start(RoughTable(apart=self.last.apart))
        each: list[RowSpan | None] = [*spans] or [None]
        self.rows.extend(RoughRow(text, span, columns or {}) for span in each)

    def above_the_rows(self, line: str) -> None:
        """A title, a row of headings, or words on how to roll."""
        rough, heading = self.last, RoughTable.titled(line)
        rough.mentioned = [*rough.mentioned, *heading.mentioned][:10]
        says_to_roll = INSTRUCTION.match(line) and (rough.name or heading.mentioned)
        if says_to_roll or (heading.mentioned and line.endswith(".") and not heading.die):
            self.remarks.append(f"Took “{line[:60]}” for instructions.")
        elif rough.name and (rough.die or not heading.die):
            self.leave_out(line)
        else:
            # Under a title, "d6 Result" is a row of column headings.
            rough.name, rough.die = rough.name or heading.name, heading.die or rough.die

    def name_block(self, line: str) -> bool:
        """Whether the line was a block id, which ends the table above it."""
        found = BLOCK_ID.fullmatch(line)
        if found and self.rows:
            self.last.block_id = found[1]
            self.start(RoughTable())
        return bool(found)

    def leave_out(self, line: str) -> None:
        self.doubts += 1
        self.remarks.append(f"Left out a line with no number: “{line.strip('# ')[:60]}”.")


def described(name: str, *more: str) -> str:
    """Several cells, or a name and its description, as one row's text."""
    first, *rest = [" ".join(part.split()) for part in (name, *more) if part.strip()] or [""]
    return f"{first}: {' · '.join(rest)}" if rest else first
