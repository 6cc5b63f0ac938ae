"""Running a move up to its first roll on what a seat can see, to show its cost and odds."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from games.engine.dice.cup import Empty, NeedsDice
from games.engine.digests import digest
from games.engine.moves.inputs import Raw, encode_all
from games.engine.moves.move import Move
from games.engine.moves.play import Forecast, Hooks, Play
from games.engine.moves.prompts import Prompt
from games.engine.records.documents import Record, Row
from games.engine.records.families import ANYONE, Clock, Seat
from games.engine.refusals import Refusal
from games.engine.state.state import State
from games.engine.state.store import Store

R = TypeVar("R", bound=Record)


@dataclass(init=False)
class Rehearsal:
    title: str
    button: str
    forecasts: list[Forecast]
    refusal: Refusal | None
    # Whether it stopped at dice that could be rolled at the table.
    rolls: bool

    def __init__(self, game: Hooks, store: Store, seat: Seat, move: Move[...], inputs: Raw) -> None:
        self._move = move
        self._play = play = Play(game, store, seat, Empty(), rehearsal=True)
        self._asked = ""
        self._finished = False
        self.refusal = None
        try:
            arguments = move.arguments(play, inputs)
            self._asked = digest(str(encode_all(arguments)))
            move.run(play, arguments)
            self._finished = True
        except NeedsDice:
            pass
        except Refusal as refusal:
            self.refusal = refusal
        self.title, self.button, self.forecasts = play.title, play.button, play.forecasts
        self.rolls = bool(play.cup.real)

    @property
    def terms(self) -> str:
        """Stands for these inputs and the cost and odds that they were given, if there were any."""
        if self.refusal or not self.forecasts:
            return ""
        return f"{self._asked}:{digest(self.button, str(self.forecasts))}"

    def outcome(self, shape: type[R]) -> R:
        """The Saga's one record of this kind as the move would leave it, or else as it stands."""
        play = self._play
        return (play if self._finished else State(play.game, play.store, play.seat)).the(shape)

    def has_changed_since(self, terms: str) -> bool:
        """Whether the very same inputs now come at another price."""
        return bool(self.terms) and terms != self.terms and terms.startswith(f"{self._asked}:")

    @property
    def is_secret(self) -> bool:
        """Whether it answers a move that was made in secret, and so will be secret too."""
        return self._play.audience is None and self._play.secret_among is not None

    @property
    def asks_someone(self) -> bool:
        """Whether it leaves a prompt for another seat's character."""
        asked = (record.owner for record, _ in self._play.added if isinstance(record, Prompt))
        return any(owner and not self._play.viewer.is_one_of([owner]) for owner in asked)

    @cached_property
    def can_be_secret(self) -> bool:
        """Whether hiding its entry would hide it: it is a roll, or changes nothing in sight."""
        play, move = self._play, self._move
        if move.final or move.hiding_flag or self.is_secret or play.audience is not None:
            return False
        if play.chose_its_audience:
            return False
        if not self._finished:
            return self.rolls and all(id != Clock.only_id() for id, _, _ in play.changes())
        return all(self._seen(before) == self._seen(after) for _, before, after in play.changes())

    def _seen(self, row: Row | None) -> Record | None:
        return row and self._play.viewer_for(ANYONE).record(row, to_change=True)
