"""The tabs that every game has, and what each needs beyond the Saga's state."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from sagas.screens.screen import Screen

Context = Callable[["Screen"], dict[str, Any]]


class SharedTab(NamedTuple):
    label: str
    gm_only: bool = False
    # Whether the menu lists it, when the game has not given it a place in the tab bar.
    listed: bool = True
    # Whether a wide screen's tab bar lists it too.
    in_bar: bool = True
    # The listed tab that it is reached from.
    under: str = ""
    context: Context = lambda screen: {}


SHARED = {
    "chronicle": SharedTab("Chronicle", listed=False),
    "sheet": SharedTab("Sheet", listed=False),
    "edit": SharedTab("Edit", listed=False),
    "calendar": SharedTab("Calendar"),
    "safety": SharedTab("Lines and veils", in_bar=False),
}


def shared(name: str, label: str, **options: Any) -> Callable[[Context], Context]:
    """Register a tab, drawn by `templates/tabs/<name>.html` with what this function returns."""

    def register(context: Context) -> Context:
        SHARED[name] = SharedTab(label, context=context, **options)
        return context

    return register
