"""The part of a game that reading a Saga needs. `games.engine.game.Game` adds the rest."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from games.engine.records.families import Character
from games.engine.tables.table import Table

T = TypeVar("T")


class Wording(NamedTuple):
    """What a Saga calls its GM and its sessions, as they read in mid-sentence."""

    gm: str
    session: str

    @property
    def gm_title(self) -> str:
        """As a name: "God", "The Raconteur"."""
        return self.gm[0].upper() + self.gm[1:]

    def in_a_sentence(self, name: str) -> str:
        """A seat's name. The GM's is a title, unless they have given their own."""
        return self.gm if name == self.gm_title else name

    @property
    def gm_only(self) -> str:
        return f"{self.gm.removeprefix('the ')} only"


@dataclass(frozen=True, eq=False, kw_only=True)
class Setting:
    # The name of its entry point. Each Saga stores this, so it must never change.
    package: str
    name: str
    # The game's own words, as they read in mid-sentence: "God", "the Raconteur"; "Gothic".
    gm: str = "the GM"
    session: str = "Session"
    # Given the Saga, for a game in which each chooses its own. Read `saga.wording` for either.
    own_wording: Callable[[Any], Wording] | None = None
    starts: datetime
    sheet: type[Character]
    # What it takes from the kit, such as its `FightRules`.
    kit: tuple[object, ...] = ()
    # These two are found as it loads.
    folder: Path = Path()
    tables: Mapping[str, Table[Any]] = field(default_factory=dict)
    # The packages whose look a Saga could borrow.
    looks: tuple[str, ...] = ()

    def using(self, kind: type[T]) -> Sequence[T]:
        if kind not in self._parts:
            self._parts[kind] = [one for one in self.kit if isinstance(one, kind)]
        return self._parts[kind]

    @cached_property
    def _parts(self) -> dict[type, list[Any]]:
        return {}
