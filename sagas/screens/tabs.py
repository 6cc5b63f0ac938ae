"""The tabs that every game has."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from games.engine import Panel, Screen

P = TypeVar("P", bound=Panel[Any, []])


class SharedTab(NamedTuple):
    label: str
    # With None, the game draws it.
    panel: Panel[Any, []] | None = None
    gm_only: bool = False
    # Whether the menu lists it, when the game has not given it a place in the tab bar.
    listed: bool = True
    # Whether a wide screen's tab bar lists it too.
    in_bar: bool = True
    # The listed tab that it is reached from.
    under: str | Callable[[Screen], str] = ""
    # Its place in the row of that tab's sections. The tab itself may go by another name there.
    section: int = 0
    first_section: str = ""
    when: Callable[[Screen], object] | None = None


SHARED = {"sheet": SharedTab("Sheet", listed=False)}


def shared(name: str, label: str, **options: Any) -> Callable[[P], P]:
    """Make a panel into a tab."""

    def register(panel: P) -> P:
        SHARED[name] = SharedTab(label, panel, **options)
        return panel

    return register
