"""What a game tells Haint about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from types import ModuleType
from typing import Any, NamedTuple

from games.engine.moves.move import Move
from games.engine.moves.play import Hooks
from games.engine.moves.prompts import Prompt
from games.engine.records.documents import Record
from games.engine.records.families import Subject
from games.engine.screens import ui
from games.engine.screens.panels import Fields, Panel, Slot
from games.engine.screens.screen import Screen
from games.engine.state.state import State


def _nothing(*_: object) -> None:
    pass


def _own_package(saga: State) -> str:
    return saga.game.package


class Tab(NamedTuple):
    """With no `panel`, it is the tab of that name that every game has, such as "rules"."""

    name: str
    label: str
    when: Callable[[State], object] | None = None
    panel: Panel[Screen, []] | None = None
    # Another of the game's tabs. This is then a section of that one, with no place in the bar.
    under: str = ""


class Download(NamedTuple):
    name: str
    ending: str
    content_type: str
    text: str


class KitPart:
    """Something that a game takes from the kit, and names in `Game.kit`."""

    # Their moves, forms and kinds of record become the game's, unless it has its own of that name.
    modules: Sequence[ModuleType] = ()
    # Those of their moves that make no sense in this game.
    leaves_out: Sequence[Move[...]] = ()

    def shows(self, screen: Screen, tab: str, prompt: Prompt) -> bool:
        """Whether that tab has this prompt on it, so that it needs no banner there."""
        return False


@dataclass(frozen=True, eq=False, kw_only=True)
class Game(Hooks):
    pitch: str
    # For the home page, where the name or the pitch is too long.
    short_name: str = ""
    motto: str = ""
    credit: str
    # Lists of games run from the lowest to the highest.
    place: int = 100
    # The first tab on offer is a seat's main screen.
    gm_tabs: Sequence[Tab]
    player_tabs: Sequence[Tab]
    # Its own sections of the GM's Prep and People tabs, and its own panels on everyone's pages.
    prep: Sequence[Tab] = ()
    people: Sequence[Tab] = ()
    on_a_page: Sequence[Panel[Screen, [Subject]]] = ()
    # The game's own buttons at the top of the GM's screen, and those under "Time" there.
    gm_buttons: Callable[[Screen], ui.Content] = _nothing
    time_buttons: Callable[[Screen], ui.Content] = _nothing
    # One short line that stays in view on a player's phone, such as "HP 4/6" and "Impaired".
    vitals: Callable[[Screen, Any], ui.Content] = _nothing
    # A panel to stand in the middle of the TV's stage, for as long as this gives one.
    stage: Callable[[Screen], Slot | None] = _nothing
    # The package whose colours, type and horizon a Saga has.
    look: Callable[[State], str] = _own_package
    # Files for the GM, each at `link("download", name)`.
    downloads: Mapping[str, Callable[[State], Download]] = field(default_factory=dict)
    # Given a `games.common.Group`, plays a Saga into mid-game, for `haint demo` and the tests.
    demo: Callable[[Any], None]
    # Given a group, adds one plausible NPC, for the benchmark's large Saga.
    extra: Callable[[Any], object] | None = None

    # `games.catalog` fills in the rest as it loads the game.
    module: ModuleType | None = None
    moves: Mapping[str, Move[...]] = field(default_factory=dict)
    kinds: Mapping[str, type[Record]] = field(default_factory=dict)
    panels: Sequence[Panel[Any, ...]] = ()
    fields: Mapping[str, Fields] = field(default_factory=dict)

    @property
    def sections(self) -> Mapping[str, Sequence[Tab]]:
        return {"prep": self.prep, "people": self.people}

    @cached_property
    def rerolls(self) -> list[Move[...]]:
        return [move for move in self.moves.values() if move.rerolls]


@cache
def answers(game: Hooks, kind: type[Prompt]) -> list[tuple[Move[...], str]]:
    """The moves that answer a kind of prompt, each with the name of the input that takes it."""
    return [
        (move, spec.name)
        for move in game.moves.values()
        for spec in move.inputs.values()
        if spec.type is not Prompt and spec.is_a(Prompt) and issubclass(kind, spec.type)
    ]
