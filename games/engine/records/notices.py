"""What stays on a seat's screen until it is dealt with. Unlike a prompt, nothing waits for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from games.engine.records.asking import Locked
from games.engine.records.documents import Own
from games.engine.records.families import Fact


@dataclass(frozen=True)
class Health:
    """How a character stands. Haint tells their player when it gets worse."""

    # Harm lowers these, such as HP.
    left: Mapping[str, int] = field(default_factory=dict)
    # Harm raises these, such as Shock.
    taken: Mapping[str, int] = field(default_factory=dict)
    # Each name follows "You are", and has what it means.
    states: Mapping[str, str] = field(default_factory=dict)


class Shift(NamedTuple):
    name: str
    before: int
    after: int


class Notice(Fact, kind="Notice"):
    """Its `owner` is a seat. Its words stay in the entry, which decides who reads them."""

    is_private = True

    entry: Own[Locked[str]] = ""

    @property
    def about(self) -> str:
        """Putting one away also puts away the older ones about the same thing."""
        return self.id


class Harm(Notice, kind="Harm"):
    sheet: Own[Locked[str]] = ""
    shifts: Own[Locked[list[Shift]]] = []
    # Those that it brought on.
    states: Own[Locked[list[str]]] = []
    # Of a death: the seat's other characters at the time, so that a new one can be told from them.
    survivors: Own[Locked[list[str]]] = []

    @property
    def about(self) -> str:
        return self.sheet

    def has_healed(self, health: Health) -> bool:
        return not (
            any(state in health.states for state in self.states)
            or any(health.left.get(name, was) < was for name, was, _ in self.shifts)
            or any(health.taken.get(name, was) > was for name, was, _ in self.shifts)
        )


class Whisper(Notice, kind="Whisper"):
    # The seat that a reply goes to.
    sender: Own[Locked[str]] = ""
