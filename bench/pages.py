"""The address of every page of a Saga, and how many queries one takes."""

from typing import Any

from django.db import connection, reset_queries, transaction
from django.test import Client, RequestFactory
from django.test.utils import CaptureQueriesContext

from bench import sagas
from games.engine import Seat
from sagas.screens.screen import SeatScreen
from sagas.screens.tabs import SHARED
from sagas.seats import Sitting

SEARCHES = (
    "search?q=the",
    "search?q=xyzzy",
    "search?q=s+t",
    "search?session=session-1",
    "find?q=e",
    "find?q=the+mill",
    "complete?q=a",
    "people?q=a",
    "pages?q=a",
)


def addresses(saga: sagas.Saved) -> dict[str, str]:
    """By names such as "gm calendar", for the GM and for the first player."""
    sheet = saga.party[0]
    found: dict[str, str] = {}
    for who, seat in ("gm", saga.group.seat_of(None)), ("player", saga.group.seat_of(sheet)):
        screen = _screen(saga, seat)
        game = screen.game
        own = [*game.gm_tabs, *game.prep, *game.people, *game.player_tabs]
        tabs = [name for name in [*(tab.name for tab in own), *SHARED] if screen.has_tab(name)]
        paths = {"main": "", **{path: path for path in [*tabs, *SEARCHES]}}
        paths |= {name: f"{name}/{sheet.id}" for name in ("sheet", "edit", "about")}
        paths["search for a person"] = f"search?person={sheet.id}"
        found |= {f"{who} {name}": screen.sitting.url + path for name, path in paths.items()}
    return found


def everyday(saga: sagas.Saved) -> set[str]:
    """The names of the pages that must not slow down as a Saga grows."""
    game = saga.group.game
    always = (tab.name for tab in game.gm_tabs if tab.when is None)
    return {"gm main", f"gm {next(always)}", "gm sheet", "player main", "player sheet"}


def queries(method: str, url: str, *data: Any) -> int:
    """Counted in this process, on the same database, and rolled back."""
    client = Client()
    client.cookies.load(sagas.cookie(url))
    reset_queries()  # Django's log of them has a limit, past which it counts no more.
    with transaction.atomic():
        with CaptureQueriesContext(connection) as made:
            getattr(client, method)(url, *data)
        transaction.set_rollback(True)
    return len(made)


def _screen(saga: sagas.Saved, seat: Seat) -> SeatScreen:
    return SeatScreen(RequestFactory().get("/"), Sitting(saga.id, saga.group.game, seat, 0))
