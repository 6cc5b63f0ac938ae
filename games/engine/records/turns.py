"""Who acts when."""

from games.engine.records.asking import Locked
from games.engine.records.documents import Part


class Turn(Part):
    """`id` is a character's, or any word for a side. Everyone sees `name`."""

    id: Locked[str]
    name: str


class TurnOrder(Part):
    turns: Locked[list[Turn]] = []
    at: Locked[int] = 0
    round: int = 1

    @property
    def current(self) -> Turn | None:
        return self.turns[self.at] if self.turns else None

    def __contains__(self, id: str) -> bool:
        return any(turn.id == id for turn in self.turns)

    def is_turn_of(self, id: str) -> bool:
        return self.current is not None and self.current.id == id

    def advance(self) -> bool:
        """Pass the turn on, and tell whether that ended the round."""
        self.at += 1
        if self.at < len(self.turns):
            return False
        self.at = 0
        self.round += 1
        return True

    def drop(self, id: str) -> None:
        """Take someone out. If it was their turn it passes on, though never into a new round."""
        self.at -= sum(turn.id == id for turn in self.turns[: self.at])
        self.turns = [turn for turn in self.turns if turn.id != id]
        self.at = max(0, min(self.at, len(self.turns) - 1))
