"""What a move leaves behind: an entry to read, and a trace to undo it by."""

from datetime import datetime
from typing import Literal, NamedTuple

from pydantic import BaseModel

from games.dice import Die, Roll
from games.documents import Audience, Row

# Raise this with any migration of stored documents. Undo stops at entries of an older format.
FORMAT = 1


class Words(NamedTuple):
    text: str
    tone: Literal["plain", "good", "bad", "odd", "total", "quote", "aside"] = "plain"
    dice: tuple[Die, ...] = ()

    @classmethod
    def of(cls, piece: "Piece") -> "Words":
        if isinstance(piece, Roll):
            return cls("", dice=piece.dice)
        return cls(piece) if isinstance(piece, str) else piece


Piece = str | Roll | Words


def good(text: str) -> Words:
    return Words(text, "good")


def bad(text: str) -> Words:
    return Words(text, "bad")


def odd(text: str) -> Words:
    """Neither good nor bad, but worth a look: a half success, a monkey's paw."""
    return Words(text, "odd")


def total(number: int) -> Words:
    return Words(str(number).replace("-", "\N{MINUS SIGN}"), "total")


def quote(text: str) -> Words:
    return Words(text, "quote")


def aside(text: str) -> Words:
    """Arithmetic and other small print."""
    return Words(text, "aside")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class Line(BaseModel):
    words: list[Words]
    audience: Audience = None
    # Worth a place in the recap and on the timeline.
    milestone: bool = False

    def __str__(self) -> str:
        return " ".join(words.text for words in self.words if words.text)

    @property
    def with_dice(self) -> str:
        return " ".join(w.text or str([die.face for die in w.dice]) for w in self.words)


class Entry(BaseModel):
    id: str
    move: str
    seat: str
    by: str
    # The character who acted, if one did.
    actor: str = ""
    title: str
    lines: list[Line]
    audience: Audience = None
    at: datetime
    session: int
    rolled: bool = False
    real_dice: bool = False
    override: bool = False
    # The move that a reroll would run again: this entry's own, or the one that it rerolled.
    repeats: str = ""
    final: bool = False
    # Bookkeeping, which no screen shows.
    quiet: bool = False
    undone: bool = False
    pinned: bool = False

    @property
    def is_notable(self) -> bool:
        return not self.undone and (self.pinned or any(line.milestone for line in self.lines))

    @property
    def moments(self) -> list[str]:
        """What a recap or the timeline says of it."""
        if self.pinned:
            return [
                ": ".join(
                    filter(None, [self.title, " ".join(line.with_dice for line in self.lines)])
                )
            ]
        return [str(line) for line in self.lines if line.milestone]

    @property
    def has_secrets(self) -> bool:
        told = [line for line in self.lines if self.pinned or line.milestone]
        return self.audience is not None or any(line.audience is not None for line in told)

    @property
    def text(self) -> str:
        return " ".join([self.title, *map(str, self.lines)])


class Change(NamedTuple):
    id: str
    before: Row | None
    after: Row | None


class Attempt(BaseModel):
    """All that is needed to make a move again."""

    move: str
    seat: str
    inputs: dict[str, list[str]]
    dice: dict[str, list[int]] = {}
    waive: bool = False
    # For a reroll: what the first roll and the payments changed, as it stood before the rerun.
    start: dict[str, Row | None] = {}


class Trace(BaseModel):
    """The GM's side of an entry."""

    format: int = FORMAT
    attempt: Attempt
    changes: list[Change] = []
    # Every record that the move looked at.
    refers_to: list[str] = []
    # The entries that it struck out.
    undoes: list[str] = []
