"""What a game tells Haint about itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from games.calendar import Jump, Span
from games.common import CHAPTERS
from games.moves import Move
from games.play import Play
from games.records import Character, Prompt
from games.state import State
from games.tables import Table

if TYPE_CHECKING:
    from games.group import Group


def _nothing(*_: object) -> None:
    pass


class Tab(NamedTuple):
    """Drawn by `templates/<game>/<name>.html`, or else by `templates/tabs/<name>.html`."""

    name: str
    label: str
    when: Callable[[State], object] | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    package: str
    name: str
    pitch: str
    credit: str
    # The game's own words, as they read in mid-sentence: "God", "the Raconteur"; "Gothic".
    gm: str = "the GM"
    session: str = "Session"
    starts: datetime
    sheet: type[Character]
    # The first tab on offer is a seat's main screen.
    gm_tabs: Sequence[Tab]
    player_tabs: Sequence[Tab]
    # Plays a Saga into mid-game, for `haint demo`, the benchmark and the suite over all moves.
    demo: Callable[["Group"], None]
    # Adds one plausible NPC to a Saga, for the benchmark's large one.
    extra: Callable[["Group"], object]

    saga_begins: Callable[[Play], None] = _nothing
    session_begins: Callable[[Play], None] = _nothing
    # Daily rules, over each leg of a step or a jump. The clock already shows the leg's end.
    time_passes: Callable[[Play, Span], None] = _nothing
    time_arrives: Callable[[Play, Jump], None] = _nothing
    # Tells the GM, with `play.foresee`, what a jump would bring.
    time_ahead: Callable[[Play, Jump], None] = _nothing

    @property
    def gm_title(self) -> str:
        """As a name: "God", "The Raconteur"."""
        return self.gm[0].upper() + self.gm[1:]

    @property
    def gm_only(self) -> str:
        return f"{self.gm.removeprefix('the ')} only"

    @cached_property
    def module(self) -> ModuleType:
        return import_module(f"games.{self.package}")

    @cached_property
    def chapters(self) -> list[ModuleType]:
        """Every module of its package. The moves and tables in them are the game's."""
        found = walk_packages([str(self.folder)], f"games.{self.package}.")
        return [import_module(module.name) for module in found]

    @property
    def folder(self) -> Path:
        return Path(__file__).parent / self.package

    @cached_property
    def moves(self) -> dict[str, Move[...]]:
        moves: dict[str, Move[...]] = {}
        for move in self._declared(Move):
            if moves.setdefault(move.name, move) is not move:
                raise TypeError(f"{self.name} has two moves called {move.name}.")
        return moves

    @cached_property
    def tables(self) -> dict[str, Table[Any]]:
        return {table.key: table for table in self._declared(Table)}

    @cached_property
    def rerolls(self) -> list[Move[...]]:
        return [move for move in self.moves.values() if move.rerolls]

    def answers(self, prompt: Prompt) -> list[tuple[Move[...], str]]:
        """The moves that answer a prompt, each with the name of the input that takes it."""
        return [(move, name) for move, name, kind in self._answers if kind in type(prompt).__mro__]

    @cached_property
    def _answers(self) -> list[tuple[Move[...], str, type]]:
        return [
            (move, spec.name, spec.type)
            for move in self.moves.values()
            for spec in move.inputs.values()
            if spec.type is not Prompt and spec.is_a(Prompt)
        ]

    def _declared(self, kind: type) -> list[Any]:
        modules = (*self.chapters, *CHAPTERS)
        return [one for module in modules for one in vars(module).values() if isinstance(one, kind)]
