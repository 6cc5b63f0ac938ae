"""A GM and players making moves from Python, as demos and tests do."""

import random
from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4

from games.common.seats import begin_saga, take_seat
from games.engine import (
    FIRST_GM,
    GM_SEAT,
    HAINT,
    SERVER,
    Cup,
    Entry,
    Game,
    MemoryStore,
    Move,
    Outcome,
    Record,
    Refusal,
    Rehearsal,
    Seat,
    State,
    Store,
    Tap,
    encode_all,
    referee,
)

R = TypeVar("R", bound=Record)


class Group:
    """Plays in memory. `SavedGroup` plays the same way into the database."""

    def __init__(self, game: Game, source: random.Random = SERVER) -> None:
        self.game = game
        self.source = source
        self.memory = MemoryStore()
        self.last: Outcome
        self.recent: deque[Entry] = deque(maxlen=3)

    @property
    def store(self) -> Store:
        return self.memory

    @property
    def saga(self) -> State:
        """The Saga as the GM sees it now."""
        return self.seen_by(None)

    def seen_by(self, seat: Seat | None) -> State:
        return State(self.game, self.store, seat or FIRST_GM)

    def fresh(self, record: R) -> R:
        return self.saga.get(type(record), record.id)

    def begin(self, name: str) -> None:
        self.make(begin_saga, name=name)

    def seat(self, name: str) -> Seat:
        self.make(take_seat, name=name)
        return self.made(Seat)[0]

    def made(self, kind: type[R]) -> list[R]:
        """The records of this kind that the last move added."""
        added = (self.saga.find(kind, id) for id, before, _ in self.last.changes if not before)
        return sorted(filter(None, added), key=lambda record: record.rank)

    def make(
        self,
        move: Move[...],
        by: Record | None = None,
        /,
        *,
        dice: Mapping[str, Sequence[int]] | Cup | None = None,
        secretly: bool = False,
        waive: bool = False,
        **inputs: Any,
    ) -> Outcome:
        """Make a move as a seat, as a character's player, or with no `by` as the GM."""
        tap = Tap(
            move,
            encode_all(move.checked(inputs)),
            key=self.new_key(),
            cup=dice if isinstance(dice, Cup) else Cup(dice, real=False, source=self.source),
            secret=secretly,
            waive=waive,
            by_haint=move.by is HAINT,
        )
        try:
            self.last = self.send(self.seat_of(by), tap)
        except Refusal as refusal:
            refusal.add_note(f"In {move.name}" + f", at {refusal.field}" * bool(refusal.field))
            raise
        self.recent.append(self.last.entry)
        return self.last

    def rehearse(self, move: Move[...], by: Record | None = None, /, **inputs: Any) -> Rehearsal:
        return Rehearsal(self.game, self.store, self.seat_of(by), move, encode_all(inputs))

    def picture(self, path: Path) -> str:
        """Store a picture, and give its ref. Only a demo that people will look at keeps any."""
        return ""

    def new_key(self) -> str:
        return uuid4().hex

    def send(self, seat: Seat, tap: Tap) -> Outcome:
        outcome = referee.make(self.game, self.memory, seat, tap, len(self.memory.entries) + 1)
        self.memory.save(outcome)
        return outcome

    def seat_of(self, by: Record | None) -> Seat:
        if isinstance(by, Seat):
            return by
        return self.saga.find(Seat, by.owner or GM_SEAT if by else GM_SEAT) or FIRST_GM
