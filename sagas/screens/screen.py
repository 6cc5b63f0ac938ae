"""One seat's screen in a browser: which tabs it has, and which it is on."""

from functools import cache, cached_property
from typing import NamedTuple

from django.http import HttpRequest

from games.engine import Game, Screen, Store, Tab
from games.engine.screens.screen import Address
from games.engine.state.visibility import Viewer
from sagas.screens.tabs import SHARED
from sagas.seats import Sitting
from sagas.storage.store import SavedStore

DISPLAY = (Tab("display", "Display"),)
# In a stream's address, this names the page that it takes over from.
HANDOVER = "_from"


class Outlook(NamedTuple):
    """What nearly every panel of a screen needs, and few moves change."""

    tabs: tuple[Tab, ...]
    # The seat's, and its characters'.
    ids: frozenset[str]


class SeatScreen(Screen):
    game: Game
    # Then what it shows may hold for no other browser, even at the same seat.
    saw_its_request = False

    def __init__(
        self,
        request: HttpRequest,
        sitting: Sitting,
        address: Address = Address(),  # noqa: B008 (a tuple)
        store: Store | None = None,
        outlook: Outlook | None = None,
    ) -> None:
        store = store or SavedStore(sitting.saga)
        query = {name: str(request.GET[name]) for name in request.GET if name != HANDOVER}
        super().__init__(sitting.game, store, sitting.seat, address, query)
        self._request = request
        self._sitting = sitting
        if outlook:
            self.tabs = outlook.tabs
            self.viewer = Viewer(sitting.seat, lambda: outlook.ids)

    @property
    def request(self) -> HttpRequest:
        self.saw_its_request = True
        return self._request

    @property
    def sitting(self) -> Sitting:
        self.viewer.was_personal = True
        return self._sitting

    @cached_property
    def tabs(self) -> tuple[Tab, ...]:
        in_bar = (tab for tab in self._own_tabs if not tab.under)
        return tuple(tab for tab in in_bar if tab.when is None or tab.when(self))

    def sections_of(self, name: str) -> list[Tab]:
        """For one of the game's own tabs that has sections: itself, and then those."""
        family = [tab for tab in self._own_tabs if name in (tab.name, tab.under)]
        return family if any(tab.under == name for tab in family) else []

    def more_tabs(self, *, in_bar: bool = False) -> list[Tab]:
        """The shared tabs that the game left out of its tab bar."""
        shown = {tab.name for tab in self._own_tabs}
        return [
            Tab(name, tab.label)
            for name, tab in SHARED.items()
            if tab.listed and tab.in_bar >= in_bar and name not in shown and self.has_tab(name)
        ]

    def has_tab(self, name: str) -> bool:
        if name in SHARED and name != "display" and self.viewer.role != "display":
            tab = SHARED[name]
            return (self.is_gm or not tab.gm_only) and (tab.when is None or bool(tab.when(self)))
        # The GM's fight is on the Table, which is where its own address leads.
        if not name or (name == "fight" and self.is_gm):
            return True
        return any(tab.name == name for tab in (*self._own_tabs, *self._sections))

    @cached_property
    def tab(self) -> Tab:
        name = self.address.tab
        if name in SHARED and self.has_tab(name):
            own = (tab for tab in (*self._own_tabs, *self.game.player_tabs) if tab.name == name)
            return next(own, Tab(name, SHARED[name].label))
        return next(
            (tab for tab in (*self.tabs, *self._sections) if tab.name == name), self.tabs[0]
        )

    @property
    def _own_tabs(self) -> tuple[Tab, ...]:
        return _tabs_of(self.game, self.viewer.role)

    @property
    def _sections(self) -> tuple[Tab, ...]:
        of_shared_tabs = (*self.game.prep, *self.game.people) if self.is_gm else ()
        return (*of_shared_tabs, *(tab for tab in self._own_tabs if tab.under))


@cache
def _tabs_of(game: Game, role: str) -> tuple[Tab, ...]:
    """With Prep and People after the GM's main tab, and Notes before a player's chronicle."""
    if role == "gm":
        tabs, every_game = list(game.gm_tabs), [Tab("prep", "Prep"), Tab("people", "People")]
        at = next(at for at, tab in enumerate(tabs, 1) if tab.when is None)
    elif role == "player":
        tabs, every_game = list(game.player_tabs), [Tab("notes", "Notes")]
        at = len(tabs) - (tabs[-1].name == "chronicle")
    else:
        return DISPLAY
    tabs[at:at] = [tab for tab in every_game if all(tab.name != own.name for own in tabs)]
    return tuple(tabs)
