"""An entry of the chronicle: what people read of a move."""

from datetime import datetime
from typing import Literal, NamedTuple

from pydantic import BaseModel

from games.engine.chronicle.words import Words
from games.engine.records.documents import UNCACHED, Audience
from games.engine.records.families import GM_SEAT

UNDO, SAY = "undo", "say"
# How a result comes out, if not all at once.
Reveal = Literal["", "scratch", "one by one"]


class Line(BaseModel):
    words: list[Words]
    audience: Audience = None
    # Worth a place in the recap and on the timeline.
    milestone: bool = False
    # Heard even by those from whom the rest of the entry is kept.
    aloud: bool = False
    # Inside a jump, the day that it happened on, if that is not the entry's.
    at: datetime | None = None

    @property
    def shows_dice(self) -> bool:
        return any(words.dice for words in self.words)

    def __str__(self) -> str:
        return " ".join(words.text for words in self.words if words.text)

    @property
    def with_dice(self) -> str:
        return " ".join(w.text or str([die.face for die in w.dice]) for w in self.words)


class Moment(NamedTuple):
    at: datetime
    text: str


class Entry(BaseModel):
    model_config = UNCACHED

    id: str
    move: str
    seat: str
    by: str
    # The character who acted, if one did.
    actor: str = ""
    title: str
    lines: list[Line]
    audience: Audience = None
    # What it is called for those who hear only the lines said aloud.
    public_title: str = ""
    at: datetime
    session: int
    rolled: bool = False
    real_dice: bool = False
    reveal: Reveal = ""
    override: bool = False
    # The move that a reroll would run again: this entry's own, or the one that it rerolled.
    repeats: str = ""
    final: bool = False
    # Bookkeeping, which no screen shows.
    quiet: bool = False
    undone: bool = False
    pinned: bool = False
    # Of a whisper: whoever it was for has put it away.
    is_read: bool = False

    @property
    def stands(self) -> bool:
        """Whether there is anything of it left to undo."""
        return not (self.undone or self.final)

    @property
    def is_undo(self) -> bool:
        return self.move == UNDO

    @property
    def is_a_note(self) -> bool:
        return self.move == SAY and not self.rolled

    @property
    def is_notable(self) -> bool:
        """Whether a recap may want it."""
        has_a_milestone = any(line.milestone for line in self.lines)
        return not self.undone and (self.pinned or self.is_a_note or has_a_milestone)

    @property
    def moments(self) -> list[Moment]:
        """What a recap or the timeline says of it."""
        if self.pinned:
            said = " ".join(line.with_dice for line in self.lines)
            return [Moment(self.at, ": ".join(filter(None, [self.title, said])))]
        return [Moment(line.at or self.at, str(line)) for line in self.lines if line.milestone]

    @property
    def has_secrets(self) -> bool:
        return any(
            line.audience is not None or (self.audience is not None and not line.aloud)
            for line in self.lines
            if self.pinned or line.milestone
        )

    @property
    def text(self) -> str:
        return " ".join([self.title, *map(str, self.lines)])

    @property
    def said(self) -> str:
        return "\n".join(map(str, self.lines))

    def overheard(self) -> "Entry":
        """Just what was said aloud, with no sign of who made the move or how."""
        return Entry(
            id=self.id,
            move="",
            seat=GM_SEAT,
            by="",
            title=self.public_title,
            lines=[line for line in self.lines if line.aloud],
            at=self.at,
            session=self.session,
            undone=self.undone,
            pinned=self.pinned,
        )
